//! Searching for moves, off the async threads and within bounds.
//!
//! Work that takes a moment and work that takes a second wait in different lines, and the second
//! kind leaves a core free, so a thinking bot holds up no other game.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::{Adviser, Budget, Outlook, Strategy};
use slovoteka_erudit::{BotLevel, Move, RuleSet};
use tokio::sync::{OnceCell, Semaphore};

use crate::error::{Error, Result};
use crate::lists::Words;

/// Each holds the word graphs of one rule set and list, which take megabytes.
const MAX_ADVISERS: usize = 6;
const BUILDERS: usize = 2;
/// From the moment that the top level's turn comes, waiting in line included.
const THINKING_TIME: Duration = Duration::from_millis(1_200);
const MAX_SIMULATIONS: u32 = 30_000;

struct Prepared {
    rules: RuleSet,
    words: Weak<Words>,
    adviser: Arc<OnceCell<Arc<Adviser>>>,
}

/// A line for a few threads.
struct Pool(Arc<Semaphore>);

impl Pool {
    fn new(threads: usize) -> Self {
        Self(Arc::new(Semaphore::new(threads.max(1))))
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let place = self.0.clone().acquire_owned().await.map_err(|_| Error::Internal)?;
        // The place goes with the work, which runs on even if its caller hangs up.
        Ok(tokio::task::spawn_blocking(move || (work(), place).0).await?)
    }
}

pub(crate) struct Thinkers {
    /// The most recently used last.
    prepared: Mutex<Vec<Prepared>>,
    building: Pool,
    quick: Pool,
    slow: Pool,
    deep: Pool,
    /// How many top-level bots wait for the deep pool.
    waiting: Arc<AtomicU32>,
}

impl Thinkers {
    pub(crate) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            prepared: Mutex::default(),
            building: Pool::new(BUILDERS),
            quick: Pool::new(cores),
            slow: Pool::new(cores / 2),
            deep: Pool::new(cores - 1),
            waiting: Arc::default(),
        }
    }

    /// The adviser for `rules` and `words`, which is built on first need.
    pub(crate) async fn adviser(
        &self,
        rules: &RuleSet,
        words: &Arc<Words>,
    ) -> Result<Arc<Adviser>> {
        let build = async || {
            let (rules, words) = (rules.clone(), words.clone());
            let built = self.building.run(move || {
                let adviser = Adviser::new(&rules, words.list());
                adviser.prepare_bots();
                Arc::new(adviser)
            });
            built.await
        };
        self.slot(rules, words).get_or_try_init(build).await.cloned()
    }

    fn slot(&self, rules: &RuleSet, words: &Arc<Words>) -> Arc<OnceCell<Arc<Adviser>>> {
        let (mut prepared, words) = (self.prepared.lock(), Arc::downgrade(words));
        prepared.retain(|own| own.words.strong_count() > 0);
        let found = prepared.iter().position(|own| own.words.ptr_eq(&words) && own.rules == *rules);
        let latest = match found {
            Some(index) => prepared.remove(index),
            None => Prepared { rules: rules.clone(), words, adviser: Arc::default() },
        };
        if prepared.len() == MAX_ADVISERS {
            prepared.remove(0);
        }
        prepared.push_mut(latest).adviser.clone()
    }

    /// Runs a search of one position.
    pub(crate) async fn quickly<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.quick.run(work).await
    }

    /// Runs a longer search, such as that of a whole game.
    pub(crate) async fn slowly<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.slow.run(work).await
    }

    /// The turn of a bot.
    pub(crate) async fn choose(
        &self,
        adviser: Arc<Adviser>,
        level: BotLevel,
        outlook: Outlook,
        mut rng: ChaCha8Rng,
    ) -> Result<Move> {
        let budget = || Budget::simulations(MAX_SIMULATIONS);
        let strategy = Strategy::Level(level);
        if level < BotLevel::TOP {
            return self
                .quickly(move || adviser.choose(strategy, &outlook, budget(), &mut rng))
                .await;
        }
        let (due, waiting) = (Instant::now() + THINKING_TIME, self.waiting.clone());
        waiting.fetch_add(1, Ordering::Relaxed);
        let thought = self.deep.run(move || {
            waiting.fetch_sub(1, Ordering::Relaxed);
            let started = Instant::now();
            // Shared with those who wait, so that a crowd thinks less and not later.
            let time_spent = || {
                let share =
                    due.saturating_duration_since(started) / (1 + waiting.load(Ordering::Relaxed));
                started.elapsed().div_duration_f32(share.max(Duration::from_nanos(1)))
            };
            adviser.choose(strategy, &outlook, budget().within(&time_spent), &mut rng)
        });
        thought.await
    }
}
