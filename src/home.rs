//! The terminal as the service's home. It starts no thread, and opens no database unless told to.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant, SystemTime};

use futures_util::future::BoxFuture;
use slovoteka_service::search::{Finding, Job, Searcher};
use slovoteka_service::{Error, Home};
use slovoteka_store::Store;

pub(crate) use futures_executor::block_on as wait_for;

struct TerminalHome {
    store: Option<Store>,
    searcher: Searcher,
}

pub(crate) fn new(store: Option<Store>) -> Arc<dyn Home> {
    Arc::new(TerminalHome { store, searcher: Searcher::new(uptime, |_, work| work()) })
}

fn uptime() -> Duration {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed()
}

impl Home for TerminalHome {
    fn now(&self) -> Duration {
        uptime()
    }

    fn calendar_time(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        Box::pin(async move { std::thread::sleep(time) })
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        std::thread::spawn(move || wait_for(task));
    }

    fn search(&self, job: Job) -> BoxFuture<'_, Result<Finding, Error>> {
        Box::pin(self.searcher.search(job))
    }

    fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        rand::fill(bytes);
    }
}
