use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slovoteka_store::Store;
use tokio::time::Instant;

use crate::search::{Finding, Job, Searcher};
use crate::{Error, Home};

/// 25 December 2026, at noon.
const START: Duration = Duration::from_secs(1_798_200_000);

/// A home whose every job and finding travels as JSON, as it does between a browser's workers.
pub(crate) struct TestHome {
    started: Instant,
    store: Store,
    searcher: Searcher,
    random: Mutex<ChaCha8Rng>,
}

impl TestHome {
    pub(crate) fn new() -> Arc<Self> {
        let started = Instant::now();
        Arc::new(Self {
            started,
            store: Store::in_memory(move || START + started.elapsed()).unwrap(),
            searcher: Searcher::new(|| Duration::ZERO, |_, work| work()),
            random: Mutex::new(ChaCha8Rng::seed_from_u64(0)),
        })
    }
}

fn sent<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

impl Home for TestHome {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn calendar_time(&self) -> Duration {
        START + self.now()
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        Box::pin(tokio::time::sleep(time))
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        tokio::spawn(task);
    }

    fn search(&self, job: Job) -> BoxFuture<'_, Result<Finding, Error>> {
        Box::pin(async move { Ok(sent(&self.searcher.search(sent(&job)).await?)) })
    }

    fn store(&self) -> Option<&Store> {
        Some(&self.store)
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        self.random.lock().fill_bytes(bytes);
    }
}
