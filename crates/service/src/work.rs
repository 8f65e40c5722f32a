//! Work that blocks.

use tokio::sync::oneshot;

use crate::error::{Code, Result};

/// Work for a thread that may block.
pub type Work = Box<dyn FnOnce() + Send>;

/// The line that work waits in, so that a long wait in one holds up nothing in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lane {
    /// Reading a word list, or counting over one.
    Lists,
    /// Building word graphs.
    Graphs,
    /// A search of one position.
    Quick,
    /// A longer search, such as that of a whole game.
    Slow,
    /// The top bot's thinking.
    Deep,
    /// Learning, which nobody waits for.
    Idle,
}

/// What `work` comes to once `run` has run it. If the caller hangs up first, it is skipped.
pub(crate) async fn awaited<T: Send + 'static>(
    run: impl FnOnce(Work),
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (reply, outcome) = oneshot::channel();
    run(Box::new(move || {
        if !reply.is_closed() {
            drop(reply.send(work()));
        }
    }));
    Ok(outcome.await.map_err(|_| Code::Internal)?)
}
