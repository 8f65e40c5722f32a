//! Choosing among the likeliest turns by playing on from each.
//!
//! All of them meet the same guesses at the hidden tiles, so that luck cancels out of their
//! differences. Those that fall clearly behind are dropped, and the field narrows as the budget runs.

use rand::Rng;

use super::{Budget, Outlook, Playout};
use crate::Engine;
use crate::leaves::Forecast;
use crate::turn::{Plan, Planner, Reach};

pub(super) const CANDIDATES: usize = 16;
const GUESSES_AT_ONCE: usize = 12;
/// A turn is dropped when it trails the leader by this many standard errors.
const CLEAR_GAP: f32 = 2.8;
const LEAST_GUESSES: usize = 36;
/// With no more than this many racks' worth in the bag, games are played to their end.
const LATE_RACKS: usize = 1;
const MAX_TURNS: usize = 16;
/// How far an endless game is taken to be from its end.
const ENDLESS_TURNS_LEFT: f32 = 16.0;
const TILES_A_TURN: f32 = 4.0;
/// What a point adds to the chance of winning, so that a decided game is still played well.
const POINT_WORTH: f32 = 0.0004;

struct Trial {
    plan: Plan,
    outcomes: Vec<f32>,
    total: f32,
}

pub(super) fn choose(
    planner: &mut Planner,
    forecast: &Forecast,
    outlook: &Outlook,
    budget: &Budget,
    rng: &mut impl Rng,
) -> Plan {
    let engine = planner.engine;
    let mut guess = outlook.pool(engine);
    let plans =
        Playout::new(engine, outlook, &guess).turns(planner, forecast, Reach::thorough(CANDIDATES));
    let mut trials: Vec<_> =
        plans.into_iter().map(|plan| Trial { plan, outcomes: Vec::new(), total: 0.0 }).collect();
    let turns = horizon(outlook, engine);
    let (evaluator, mut done) = (Evaluator::new(planner), 0);

    while trials.len() > 1 && budget.spent(done) < 1.0 {
        outlook.shuffle(engine, &mut guess, turns + 1, rng);
        let start = Playout::new(engine, outlook, &guess);
        for trial in &mut trials {
            let (chance, lead) =
                evaluator.play_on(planner, forecast, start.clone(), &trial.plan, turns);
            let outcome = chance + POINT_WORTH * lead;
            trial.outcomes.push(outcome);
            trial.total += outcome;
        }
        done += trials.len() as u64;
        if trials[0].outcomes.len() % GUESSES_AT_ONCE == 0 {
            narrow(&mut trials, budget.spent(done));
        }
    }
    // Too few guesses tell less than the order that the turns came in.
    if trials[0].outcomes.len() >= GUESSES_AT_ONCE {
        narrow(&mut trials, 1.0);
    }
    trials[0].plan
}

/// The first of `plans`, each with its chance of winning, best first. None is dropped on the way,
/// so that their chances can be compared.
pub(super) fn chances(
    planner: &mut Planner,
    forecast: &Forecast,
    outlook: &Outlook,
    plans: &[Plan],
    budget: &Budget,
    rng: &mut impl Rng,
) -> Vec<(Plan, f32)> {
    let (engine, evaluator) = (planner.engine, Evaluator::new(planner));
    let (mut guess, turns) = (outlook.pool(engine), horizon(outlook, engine));
    let mut sums: Vec<_> = plans.iter().take(CANDIDATES).map(|&plan| (plan, 0.0, 0.0)).collect();
    let mut guesses = 0;
    while guesses == 0 || budget.spent((guesses * sums.len()) as u64) < 1.0 {
        outlook.shuffle(engine, &mut guess, turns + 1, rng);
        let start = Playout::new(engine, outlook, &guess);
        for (plan, chances, outcomes) in &mut sums {
            let (chance, lead) = evaluator.play_on(planner, forecast, start.clone(), plan, turns);
            *chances += f64::from(chance);
            *outcomes += f64::from(chance + POINT_WORTH * lead);
        }
        guesses += 1;
    }
    // Chances that look alike, as in a decided game, go by the lead.
    let in_percent = |chances: f64| (100.0 * chances / guesses as f64).round();
    sums.sort_by(|a, b| in_percent(b.1).total_cmp(&in_percent(a.1)).then(b.2.total_cmp(&a.2)));
    sums.into_iter()
        .map(|(plan, chances, _)| (plan, (in_percent(chances) / 100.0) as f32))
        .collect()
}

/// How many turns are played on from each candidate.
fn horizon(outlook: &Outlook, engine: &Engine) -> usize {
    let is_late = outlook.bag.is_some_and(|bag| bag <= LATE_RACKS * engine.rules.rack_size());
    if is_late { MAX_TURNS } else { outlook.seats.len() }
}

/// Puts the leader first, and drops the hopeless.
fn narrow(trials: &mut Vec<Trial>, spent: f32) {
    trials.sort_by(|a, b| b.total.total_cmp(&a.total));
    let room = CANDIDATES as f32 * (2.0 / CANDIDATES as f32).powf((spent - 0.1).max(0.0) / 0.8);
    trials.truncate((room.ceil() as usize).max(2));
    let leader = trials[0].outcomes.clone();
    if leader.len() >= LEAST_GUESSES {
        trials.retain(|trial| {
            let gaps = leader.iter().zip(&trial.outcomes).map(|(first, own)| first - own);
            let (sum, squares) =
                gaps.fold((0.0, 0.0), |(sum, squares), gap| (sum + gap, squares + gap * gap));
            let variance: f32 = squares - sum * sum / leader.len() as f32;
            sum <= CLEAR_GAP * variance.max(0.0).sqrt()
        });
    }
}

/// Turns an unfinished game into a chance of winning.
struct Evaluator {
    /// Roughly what a turn scores under these rules.
    usual_score: f32,
}

impl Evaluator {
    fn new(planner: &Planner) -> Self {
        let (rules, tiles) = (&planner.engine.rules, planner.engine.rules.all_tiles());
        let worth: f32 = tiles.iter().map(|&tile| f32::from(rules.tile_value(tile))).sum();
        Self { usual_score: (12.0 * worth / tiles.len() as f32).max(1.0) }
    }

    /// The chance of winning that it comes to, and the lead.
    fn play_on(
        &self,
        planner: &mut Planner,
        forecast: &Forecast,
        mut game: Playout,
        first: &Plan,
        turns: usize,
    ) -> (f32, f32) {
        let mut promises = game.scores.map(|_| 0.0);
        game.apply(first);
        for _ in 0..turns {
            if game.is_over {
                break;
            }
            let plan = game.best_turn(planner, forecast, Reach::GLANCE);
            promises[game.to_move] = plan.promise;
            game.apply(&plan);
        }
        let standing = |seat: usize| {
            game.scores[seat] as f32 + if game.is_over { 0.0 } else { promises[seat] }
        };
        let lead = standing(0) - (1..game.seats()).map(standing).fold(f32::MIN, f32::max);
        (self.chance(&game, lead), lead)
    }

    fn chance(&self, game: &Playout, lead: f32) -> f32 {
        let (tempo, spread) = if game.is_over {
            // Not quite certain: nobody plays an ending just as it was played here.
            (0.0, 0.15 * self.usual_score)
        } else {
            let tiles = game.bag_len().saturating_add(game.rack().len());
            let turns_left =
                if tiles == usize::MAX { ENDLESS_TURNS_LEFT } else { tiles as f32 / TILES_A_TURN };
            (self.usual_score / 2.0, 0.35 * self.usual_score * turns_left.max(1.0).sqrt())
        };
        1.0 / (1.0 + ((tempo - lead) / spread).exp())
    }
}
