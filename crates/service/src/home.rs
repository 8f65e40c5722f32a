//! What differs between the places where the service runs.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use slovoteka_lexicon::builtin::Data;
use slovoteka_store::{Store, StoreError};
use tokio::sync::oneshot;

use crate::error::{Code, Error, Result};
use crate::search::{Finding, Job, Search};
use crate::words::Words;
use crate::work::{self, Lane, Work};

/// The server, the terminal, a browser's worker or a test.
pub trait Home: Send + Sync + 'static {
    /// The time since some fixed moment. It never goes back.
    fn now(&self) -> Duration;

    /// The time since 1970, by the calendar.
    fn calendar_time(&self) -> Duration;

    /// Resolves once `time` has passed.
    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()>;

    /// Runs `task` to its end, whatever becomes of the caller.
    fn spawn(&self, task: BoxFuture<'static, ()>);

    /// Runs work that blocks. A home with no threads does it on the spot.
    fn run(&self, _lane: Lane, work: Work) {
        work();
    }

    /// Hands `job` to a [`Searcher`](crate::search::Searcher), here or elsewhere.
    fn search(&self, job: Job) -> BoxFuture<'_, Result<Finding>>;

    /// The database, if there is one.
    fn store(&self) -> Option<&Store>;

    /// Supplies built-in `data` that is not compiled in.
    fn load(&self, _data: Data) -> BoxFuture<'_, Result<()>> {
        Box::pin(async { Err(Code::Internal.into()) })
    }

    /// Fills `bytes` so that nobody can guess them.
    fn fill_random(&self, bytes: &mut [u8]);
}

impl dyn Home {
    pub(crate) fn stored(&self) -> Result<&Store> {
        self.store().ok_or_else(|| StoreError::Unavailable("there is no database".into()).into())
    }

    pub(crate) async fn need(&self, data: Data) -> Result<()> {
        if data.is_present() { Ok(()) } else { self.load(data).await }
    }

    pub(crate) async fn compute<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        work::awaited(|work| self.run(lane, work), work).await
    }

    /// What `search` finds among `words`.
    pub(crate) async fn find<T>(&self, words: &Arc<Words>, search: Search) -> Result<T>
    where
        T: TryFrom<Finding, Error = Error>,
    {
        self.search(Job::new(words.clone(), search)).await?.try_into()
    }

    /// Awaits `task` in a way that a caller who hangs up cannot stop halfway.
    pub(crate) async fn finish<T: Send + 'static>(
        &self,
        task: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        self.spawn(Box::pin(async move { drop(reply.send(task.await)) }));
        outcome.await.map_err(|_| Code::Internal)?
    }
}
