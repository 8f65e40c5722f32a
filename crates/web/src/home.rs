//! The server as the service's home: Tokio's clock and tasks, and bounded pools of threads.

use std::num::NonZero;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant, SystemTime};

use futures_util::future::BoxFuture;
use slovoteka_service::search::{Finding, Job, Searcher};
use slovoteka_service::{Error, Home, Lane, Work};
use slovoteka_store::Store;
use tokio::sync::Semaphore;

const GRAPH_BUILDERS: usize = 2;
const LIST_READERS: usize = 8;

/// A line for each lane. The long ones leave a core free, so a thinking bot holds up no other game.
struct Pools {
    lists: Arc<Semaphore>,
    graphs: Arc<Semaphore>,
    quick: Arc<Semaphore>,
    slow: Arc<Semaphore>,
    deep: Arc<Semaphore>,
    idle: Arc<Semaphore>,
}

impl Pools {
    fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let pool = |threads: usize| Arc::new(Semaphore::new(threads.max(1)));
        Self {
            lists: pool(LIST_READERS),
            graphs: pool(GRAPH_BUILDERS),
            quick: pool(cores),
            slow: pool(cores / 2),
            deep: pool(cores - 1),
            idle: pool(1),
        }
    }

    fn run(&self, lane: Lane, work: Work) {
        let pool = match lane {
            Lane::Lists => &self.lists,
            Lane::Graphs => &self.graphs,
            Lane::Quick => &self.quick,
            Lane::Deep => &self.deep,
            Lane::Idle => &self.idle,
            _ => &self.slow,
        };
        let turn = pool.clone().acquire_owned();
        tokio::spawn(async move {
            let place = turn.await;
            tokio::task::spawn_blocking(move || (work(), drop(place)));
        });
    }
}

pub(crate) struct ServerHome {
    store: Store,
    pools: Arc<Pools>,
    searcher: Searcher,
}

impl ServerHome {
    pub(crate) fn new(store: Store) -> Self {
        let pools = Arc::new(Pools::new());
        let shared = pools.clone();
        let searcher = Searcher::new(uptime, move |lane, work| shared.run(lane, work));
        Self { store, pools, searcher }
    }
}

fn uptime() -> Duration {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed()
}

impl Home for ServerHome {
    fn now(&self) -> Duration {
        uptime()
    }

    fn calendar_time(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        Box::pin(tokio::time::sleep(time))
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        tokio::spawn(task);
    }

    fn run(&self, lane: Lane, work: Work) {
        self.pools.run(lane, work);
    }

    fn search(&self, job: Job) -> BoxFuture<'_, Result<Finding, Error>> {
        Box::pin(self.searcher.search(job))
    }

    fn store(&self) -> Option<&Store> {
        Some(&self.store)
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        getrandom::fill(bytes).expect("the system has a random generator");
    }
}
