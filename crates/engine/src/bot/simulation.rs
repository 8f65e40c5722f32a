//! Weighing turns by playing on from each.
//!
//! All of them meet the same guesses at the hidden tiles, so that luck cancels out of their
//! differences.

use rand::Rng;

use super::study::Study;
use super::{Budget, Playout};
use crate::Vocabulary;
use crate::calibration::logistic;
use crate::turn::{Plan, Reach};

pub(super) const CANDIDATES: usize = 16;
pub(super) const GUESSES_AT_ONCE: usize = 12;
/// A turn is dropped when it trails the leader by this many standard errors.
const CLEAR_GAP: f32 = 2.8;
const LEAST_GUESSES: usize = 36;
/// With no more than this many racks' worth in the bag, games are played to their end.
const LATE_RACKS: usize = 1;
const MAX_TURNS: usize = 16;
/// How far a real ending strays from the one that was played here, as a share of a turn's points.
const DOUBT_OF_AN_ENDING: f32 = 0.15;
/// What a point adds to the chance of winning, so that a decided game is still played well.
const POINT_WORTH: f32 = 0.0004;

/// A turn, and how it has done under each guess so far.
#[derive(Clone)]
pub(super) struct Trial {
    pub(super) plan: Plan,
    /// The chance of winning, and a little for the lead.
    outcomes: Vec<f32>,
    total: f64,
    chances: f64,
    reply_points: i64,
    /// How many replies covered a square that doubles a word, and one that triples it.
    reply_premiums: [u32; 2],
}

impl Trial {
    pub(super) fn new(plan: Plan) -> Self {
        let (outcomes, total, chances, reply_points, reply_premiums) = Default::default();
        Self { plan, outcomes, total, chances, reply_points, reply_premiums }
    }

    pub(super) fn guesses(&self) -> usize {
        self.outcomes.len()
    }

    fn mean(&self, sum: f64) -> f32 {
        (sum / self.guesses().max(1) as f64) as f32
    }

    pub(super) fn chance(&self) -> f32 {
        self.mean(self.chances)
    }

    /// What the next player scores on average.
    pub(super) fn reply(&self) -> f32 {
        self.mean(self.reply_points as f64)
    }

    /// The share of the replies that multiply a word by `factor`, which is 2 or 3.
    pub(super) fn replies_on(&self, factor: u8) -> f32 {
        self.mean(self.reply_premiums[usize::from(factor - 2)].into())
    }

    /// Whether it is behind `leader` by more than so many standard `errors`.
    pub(super) fn trails(&self, leader: &Self, errors: f32) -> bool {
        let gaps = leader.outcomes.iter().zip(&self.outcomes).map(|(first, own)| first - own);
        let (sum, squares) =
            gaps.fold((0.0, 0.0), |(sum, squares), gap| (sum + gap, squares + gap * gap));
        let variance: f32 = squares - sum * sum / self.guesses() as f32;
        sum > errors * variance.max(0.0).sqrt()
    }
}

/// Puts the leader first, and drops the hopeless, unless they are `spared`.
pub(super) fn weed(trials: &mut Vec<Trial>, spared: Option<&Plan>) {
    trials.sort_by(|a, b| b.total.total_cmp(&a.total));
    let leader = trials[0].clone();
    if leader.guesses() >= LEAST_GUESSES {
        trials.retain(|it| {
            !it.trails(&leader, CLEAR_GAP) || spared.is_some_and(|own| own.is(&it.plan))
        });
    }
}

impl Study<'_> {
    /// The top level's turn. The field narrows as the budget runs.
    pub(super) fn look_ahead(&mut self, budget: &Budget, rng: &mut impl Rng) -> Plan {
        let plans = self.likeliest(Vocabulary::All, CANDIDATES);
        let (mut trials, mut done) = (Vec::from_iter(plans.into_iter().map(Trial::new)), 0);
        while trials.len() > 1 && budget.spent(done) < 1.0 {
            self.guess_once(&mut trials, rng);
            done += trials.len() as u64;
            if trials[0].guesses().is_multiple_of(GUESSES_AT_ONCE) {
                weed(&mut trials, None);
                let progress = (budget.spent(done) - 0.1).max(0.0) / 0.8;
                let room = CANDIDATES as f32 * (2.0 / CANDIDATES as f32).powf(progress);
                trials.truncate((room.ceil() as usize).max(2));
            }
        }
        // Too few guesses tell less than the order that the turns came in.
        if trials[0].guesses() >= GUESSES_AT_ONCE {
            weed(&mut trials, None);
        }
        trials[0].plan
    }

    /// `plans`, each with its chance of winning, best first. None is dropped on the way, so that
    /// their chances can be compared.
    pub(super) fn chances(
        &mut self,
        plans: &[Plan],
        budget: &Budget,
        rng: &mut impl Rng,
    ) -> Vec<(Plan, f32)> {
        let (mut trials, mut done) = (Vec::from_iter(plans.iter().copied().map(Trial::new)), 0);
        while done == 0 || (budget.spent(done) < 1.0 && !self.outlook.is_endgame()) {
            self.guess_once(&mut trials, rng);
            done += plans.len().max(1) as u64;
        }
        // Chances that look alike, as in a decided game, go by the lead.
        let rounded = |trial: &Trial| (100.0 * trial.chance()).round() / 100.0;
        trials.sort_by(|a, b| rounded(b).total_cmp(&rounded(a)).then(b.total.total_cmp(&a.total)));
        trials.iter().map(|trial| (trial.plan, rounded(trial))).collect()
    }

    /// Plays on from each of `trials` under one more guess.
    pub(super) fn guess_once(&mut self, trials: &mut [Trial], rng: &mut impl Rng) {
        let (engine, outlook) = (&self.adviser.engine, self.outlook);
        let is_late = outlook.bag.is_some_and(|bag| bag <= LATE_RACKS * engine.rules.rack_size());
        let turns = if is_late { MAX_TURNS } else { outlook.seats.len() };
        let mut guess = outlook.pool(engine);
        outlook.shuffle(engine, &mut guess, turns + 1, rng);
        let start = Playout::new(engine, outlook, &guess);
        trials.iter_mut().for_each(|trial| self.play_on(start.clone(), trial, turns));
    }

    fn play_on(&mut self, mut game: Playout, trial: &mut Trial, turns: usize) {
        let mut promises = game.scores.map(|_| 0.0);
        game.apply(&trial.plan);
        for turn in 0..turns {
            if game.is_over {
                break;
            }
            let plan = game.best_turn(&mut self.planner, &self.forecast, Reach::GLANCE);
            if turn == 0 {
                trial.reply_points += plan.score;
                let premiums =
                    plan.fresh().iter().map(|it| self.adviser.rules().premium(it.square));
                if let Some(factor @ 2..=3) = premiums.map(|it| it.word_factor()).max() {
                    trial.reply_premiums[usize::from(factor - 2)] += 1;
                }
            }
            promises[game.to_move] = plan.promise;
            game.apply(&plan);
        }
        let standing = |seat: usize| {
            game.scores[seat] as f32 + if game.is_over { 0.0 } else { promises[seat] }
        };
        let lead = standing(0) - (1..game.seats()).map(standing).fold(f32::MIN, f32::max);
        let pace = self.pace();
        let chance = if game.is_over {
            logistic(lead / (DOUBT_OF_AN_ENDING * pace.points))
        } else {
            pace.chance(lead, game.distance().in_turns(pace))
        };
        let outcome = chance + POINT_WORTH * lead;
        trial.outcomes.push(outcome);
        trial.total += f64::from(outcome);
        trial.chances += f64::from(chance);
    }
}
