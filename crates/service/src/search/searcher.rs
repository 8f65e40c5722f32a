//! Running jobs, and keeping the word graphs that they need.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::{Adviser, Budget, Engine, Outlook, Strategy};
use slovoteka_erudit::cgp::Position;
use slovoteka_erudit::{BotLevel, RuleSet};
use tokio::sync::OnceCell;

use super::recipe::{List, Recipe};
use super::{Finding, Job, Search, words};
use crate::error::{Code, Result};
use crate::words::Words;
use crate::work::{self, Lane, Work};

const MAX_ADVISERS: usize = 100;
/// The word graphs of one list and alphabet take megabytes, and serve many rule sets.
const MAX_GRAPHS: usize = 6;
/// From the moment that the top level's turn comes, waiting in line included.
const THINKING_TIME: Duration = Duration::from_millis(1_200);
const MAX_SIMULATIONS: u32 = 30_000;
/// The levels below it play without knowing what kept tiles are worth.
const LEAST_LEVEL_WITH_LEAVES: u8 = 4;

struct Prepared {
    rules: RuleSet,
    words: Weak<Words>,
    /// The first adviser on its word graphs.
    graphs: Arc<OnceCell<Arc<Adviser>>>,
    adviser: OnceCell<Arc<Adviser>>,
    leaves: OnceCell<()>,
}

/// Runs the jobs of one home.
pub struct Searcher {
    now: fn() -> Duration,
    run: Box<dyn Fn(Lane, Work) + Send + Sync>,
    /// The most recently used last.
    prepared: Mutex<Vec<Arc<Prepared>>>,
    /// The last list that came from elsewhere.
    received: Mutex<Option<(Recipe, Arc<Words>)>>,
    /// How many top-level bots wait for their lane.
    waiting: Arc<AtomicU32>,
}

/// A place among the waiting, which is given up when it is dropped.
struct Waiting(Arc<AtomicU32>);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Searcher {
    /// `now` and `run` are as in a [`Home`](crate::Home).
    pub fn new(now: fn() -> Duration, run: impl Fn(Lane, Work) + Send + Sync + 'static) -> Self {
        let (prepared, received, waiting) = Default::default();
        Self { now, run: Box::new(run), prepared, received, waiting }
    }

    /// Does the search.
    pub async fn search(&self, job: Job) -> Result<Finding> {
        let (words, now) = (self.words(job.list)?, self.now);
        match job.search {
            Search::Prepare(rules) => self.adviser(&rules, &words, true).await.map(|_| ().into()),
            Search::Move { rules, level, outlook, seed, stream } => {
                let needs_leaves = level.number() >= LEAST_LEVEL_WITH_LEAVES;
                let mut rng = ChaCha8Rng::seed_from_u64(seed);
                rng.set_stream(stream);
                self.choose(self.adviser(&rules, &words, needs_leaves).await?, level, outlook, rng)
                    .await
            }
            Search::Hint(rules, Position { board, rack }) => {
                let adviser = self.adviser(&rules, &words, false).await?;
                self.find(Lane::Quick, move || Vec::from_iter(adviser.hint(&board, &rack))).await
            }
            Search::BestPlays { rules, position: Position { board, rack }, vocabulary, count } => {
                let adviser = self.adviser(&rules, &words, false).await?;
                // Anyone may send a rack of blanks, which must not hold up the bots of real games.
                let search = move || adviser.best_plays(&board, &rack, vocabulary, count);
                self.find(Lane::Slow, search).await
            }
            Search::Review(transcript, time) => {
                let adviser = self.adviser(&transcript.rules, &words, false).await?;
                let search = move || {
                    let due = time.map_or(Duration::MAX, |time| now() + time);
                    adviser.review(&transcript, words.list(), || now() < due)
                };
                self.find(Lane::Slow, search).await
            }
            Search::Words(query) => {
                let (search, offset) = (query.search()?, query.offset());
                self.find(Lane::Slow, move || words::page(&search, offset, words.list())).await
            }
            Search::Solve(clues) => {
                self.find(Lane::Slow, move || words::solve(&clues, words.list())).await
            }
            Search::Remarks(round) => {
                self.find(Lane::Slow, move || words::remarks(&round, words.plain_list())).await
            }
        }
    }

    fn words(&self, list: List) -> Result<Arc<Words>> {
        let recipe = match list {
            List::Here(words) => return Ok(words),
            List::Sent(recipe) => recipe,
        };
        let mut received = self.received.lock();
        if let Some((_, words)) = received.as_ref().filter(|(last, _)| *last == recipe) {
            return Ok(words.clone());
        }
        let words = Arc::new(recipe.make().ok_or(Code::Internal)?);
        Ok(received.insert((recipe, words)).1.clone())
    }

    async fn compute<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        work::awaited(|work| (self.run)(lane, work), work).await
    }

    async fn find<T: Into<Finding>>(
        &self,
        lane: Lane,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Finding> {
        self.compute(lane, move || search().into()).await
    }

    /// The adviser for `rules` and `words`, which is built on first need.
    async fn adviser(
        &self,
        rules: &RuleSet,
        words: &Arc<Words>,
        with_leaves: bool,
    ) -> Result<Arc<Adviser>> {
        let prepared = self.prepared(rules, words);
        let build = || {
            let (rules, words) = (rules.clone(), words.clone());
            self.compute(Lane::Graphs, move || Arc::new(Adviser::new(&rules, words.list())))
        };
        let share = async || -> Result<_> {
            let first = prepared.graphs.get_or_try_init(build).await?;
            let own = first.for_rules(rules).filter(|_| first.rules() != rules);
            Ok(own.map_or_else(|| first.clone(), Arc::new))
        };
        let adviser = prepared.adviser.get_or_try_init(share).await?;
        if with_leaves {
            let learner = adviser.clone();
            let learn = || self.compute(Lane::Graphs, move || learner.prepare_bots());
            prepared.leaves.get_or_try_init(learn).await?;
        }
        Ok(adviser.clone())
    }

    fn prepared(&self, rules: &RuleSet, words: &Arc<Words>) -> Arc<Prepared> {
        let (mut prepared, words) = (self.prepared.lock(), Arc::downgrade(words));
        prepared.retain(|own| own.words.strong_count() > 0);
        let found = prepared.iter().position(|own| own.words.ptr_eq(&words) && own.rules == *rules);
        let latest = found.map(|index| prepared.remove(index)).unwrap_or_else(|| {
            let is_kin = |own: &&Arc<Prepared>| {
                own.words.ptr_eq(&words) && Engine::can_share(&own.rules, rules)
            };
            let graphs =
                prepared.iter().find(is_kin).map(|kin| kin.graphs.clone()).unwrap_or_default();
            let (adviser, leaves) = Default::default();
            Arc::new(Prepared { rules: rules.clone(), words, graphs, adviser, leaves })
        });
        prepared.push(latest.clone());
        let graphs = |all: &[Arc<Prepared>]| {
            HashSet::<_>::from_iter(all.iter().map(|it| Arc::as_ptr(&it.graphs))).len()
        };
        while prepared.len() > MAX_GRAPHS
            && (prepared.len() > MAX_ADVISERS || graphs(&prepared) > MAX_GRAPHS)
        {
            prepared.remove(0);
        }
        latest
    }

    async fn choose(
        &self,
        adviser: Arc<Adviser>,
        level: BotLevel,
        outlook: Outlook,
        mut rng: ChaCha8Rng,
    ) -> Result<Finding> {
        let (strategy, budget) = (Strategy::Level(level), || Budget::simulations(MAX_SIMULATIONS));
        if level < BotLevel::TOP {
            let search = move || adviser.choose(strategy, &outlook, budget(), &mut rng);
            return self.find(Lane::Quick, search).await;
        }
        let (now, waiting) = (self.now, self.waiting.clone());
        let (due, place) = (now() + THINKING_TIME, Waiting(waiting.clone()));
        waiting.fetch_add(1, Ordering::Relaxed);
        let search = move || {
            drop(place);
            let started = now();
            // Shared with those who wait, so that a crowd thinks less and not later.
            let time_spent = || {
                let share = due.saturating_sub(started) / (1 + waiting.load(Ordering::Relaxed));
                (now() - started).div_duration_f32(share.max(Duration::from_nanos(1)))
            };
            adviser.choose(strategy, &outlook, budget().within(&time_spent), &mut rng)
        };
        self.find(Lane::Deep, search).await
    }
}
