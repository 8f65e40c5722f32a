//! Running jobs.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::{Adviser, Budget, Outlook, Strategy};
use slovoteka_erudit::cgp::Position;
use slovoteka_erudit::{BotLevel, RuleSet};

use super::advisers::Advisers;
use super::recipe::{List, Recipe};
use super::{Finding, Job, Search, words};
use crate::error::{Code, Result};
use crate::words::Words;
use crate::work::{self, Lane, Work};

/// From the moment that the top level's turn comes, waiting in line included.
const THINKING_TIME: Duration = Duration::from_millis(1_200);
const MAX_SIMULATIONS: u32 = 30_000;
/// What the coach spends on a position. Its times only bound unusual rules and slow devices.
const COACH_SIMULATIONS: u32 = 1_500;
const WAITING_TIME: Duration = Duration::from_secs(1);
const JUDGING_TIME: Duration = Duration::from_secs(2);

/// Runs the jobs of one home.
pub struct Searcher {
    now: fn() -> Duration,
    run: Box<dyn Fn(Lane, Work) + Send + Sync>,
    advisers: Advisers,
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
        let (advisers, received, waiting) = Default::default();
        Self { now, run: Box::new(run), advisers, received, waiting }
    }

    /// Does the search.
    pub async fn search(&self, job: Job) -> Result<Finding> {
        let (words, now) = (self.words(job.list)?, self.now);
        match job.search {
            Search::Prepare(rules) => self.adviser(&rules, &words).await.map(|_| ().into()),
            Search::Learn(rules) => {
                let adviser = self.adviser(&rules, &words).await?;
                self.find(Lane::Idle, move || adviser.learn_a_little()).await
            }
            Search::Recall(rules, learnt) => {
                self.adviser(&rules, &words).await?.recall(&learnt);
                Ok(().into())
            }
            Search::Move { rules, strategy, is_for_family, outlook, seed, stream } => {
                let mut rng = ChaCha8Rng::seed_from_u64(seed);
                rng.set_stream(stream);
                let mut adviser = self.adviser(&rules, &words).await?;
                if is_for_family {
                    let build = move || adviser.for_family(words.list());
                    adviser = self.compute(Lane::Quick, build).await?;
                }
                self.choose(adviser, strategy, outlook, rng).await
            }
            Search::Advise(rules, outlook) => {
                let adviser = self.adviser(&rules, &words).await?;
                let advise =
                    move |budget: Budget, rng: &mut _| adviser.advise(&outlook, budget, rng);
                self.find(Lane::Quick, move || coach(now, WAITING_TIME, advise)).await
            }
            Search::Judge { rules, outlook, made, vocabulary } => {
                let adviser = self.adviser(&rules, &words).await?;
                let judge = move |budget: Budget, rng: &mut _| {
                    adviser.judge(&outlook, &made, vocabulary, budget, rng)
                };
                self.find(Lane::Slow, move || coach(now, JUDGING_TIME, judge)).await
            }
            Search::Rank { rules, outlook, vocabulary, count, is_by_chance } => {
                let adviser = self.adviser(&rules, &words).await?;
                let rank = move |budget: Budget, rng: &mut _| {
                    adviser.shortlist(
                        &outlook,
                        vocabulary,
                        count,
                        is_by_chance.then_some(budget),
                        rng,
                    )
                };
                self.find(Lane::Slow, move || coach(now, WAITING_TIME, rank)).await
            }
            Search::Puzzle(rules, seed) => {
                let adviser = self.adviser(&rules, &words).await?;
                self.find(Lane::Slow, move || adviser.puzzle(seed)).await
            }
            Search::BestPlays { rules, position: Position { board, rack }, vocabulary, count } => {
                let adviser = self.adviser(&rules, &words).await?;
                // Anyone may send a rack of blanks, which must not hold up the bots of real games.
                let search = move || adviser.best_plays(&board, &rack, vocabulary, count);
                self.find(Lane::Slow, search).await
            }
            Search::Review(transcript, time) => {
                let adviser = self.adviser(&transcript.rules, &words).await?;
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

    async fn adviser(&self, rules: &RuleSet, words: &Arc<Words>) -> Result<Arc<Adviser>> {
        let build = || {
            let (rules, words) = (rules.clone(), words.clone());
            self.compute(Lane::Graphs, move || Arc::new(Adviser::new(&rules, words.list())))
        };
        self.advisers.get(rules, words, build).await
    }

    async fn choose(
        &self,
        adviser: Arc<Adviser>,
        strategy: Strategy,
        outlook: Outlook,
        mut rng: ChaCha8Rng,
    ) -> Result<Finding> {
        let budget = || Budget::simulations(MAX_SIMULATIONS);
        if strategy != Strategy::Level(BotLevel::TOP) {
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

/// Runs one of the coach's searches. They share a seed, so a position is always judged alike.
fn coach<T>(
    now: fn() -> Duration,
    time: Duration,
    search: impl FnOnce(Budget, &mut ChaCha8Rng) -> T,
) -> T {
    let started = now();
    let time_spent = || (now() - started).div_duration_f32(time);
    search(
        Budget::simulations(COACH_SIMULATIONS).within(&time_spent),
        &mut ChaCha8Rng::seed_from_u64(0),
    )
}
