//! The ending of a game for two, once the bag is empty and both racks are known.
//!
//! An alpha-beta search goes deeper until it has seen every ending or the budget is spent. Where it
//! stops short, both sides play on greedily.

use std::collections::HashMap;

use super::solver::RUNS_A_SIMULATION;
use super::{Budget, Playout};
use crate::leaves::Forecast;
use crate::turn::{Plan, Planner, Reach};

const BEYOND_ANY_SCORE: i64 = i64::MAX / 4;
/// The depth of a result that no guess went into.
const SOLVED: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Known {
    depth: u8,
    least: i64,
    most: i64,
    /// The place of the best turn among the position's turns.
    best: usize,
}

struct Search<'s, 'e> {
    planner: &'s mut Planner<'e>,
    forecast: &'s Forecast<'s>,
    budget: &'s Budget<'s>,
    known: HashMap<(u64, bool), Known>,
    /// How many results were guessed, or taken from ones that were.
    guesses: u64,
}

pub(super) fn choose(
    planner: &mut Planner,
    forecast: &Forecast,
    now: &Playout,
    budget: &Budget,
) -> Plan {
    let reach = Reach::thorough(planner.every_turn().count);
    let mut plans: Vec<_> =
        now.turns(planner, forecast, reach).into_iter().map(|plan| (0, plan)).collect();
    let mut search = Search { planner, forecast, budget, known: HashMap::new(), guesses: 0 };
    let mut best = plans[0].1;
    for depth in 1..SOLVED {
        let (guesses, mut alpha) = (search.guesses, -BEYOND_ANY_SCORE);
        for (value, plan) in &mut plans {
            let Some(found) = search.value_of(now, plan, false, depth, alpha, BEYOND_ANY_SCORE)
            else {
                return best;
            };
            *value = found;
            if found > alpha {
                (alpha, best) = (found, *plan);
            }
        }
        if search.guesses == guesses {
            break;
        }
        plans.sort_by_key(|&(value, _)| -value);
    }
    best
}

fn lead(game: &Playout, seat: usize) -> i64 {
    game.scores[seat] - game.scores[1 - seat]
}

impl Search<'_, '_> {
    /// What the player to move gains on the other from `plan` on. None once the budget is spent.
    fn value_of(
        &mut self,
        now: &Playout,
        plan: &Plan,
        after_pass: bool,
        depth: u8,
        alpha: i64,
        beta: i64,
    ) -> Option<i64> {
        let mut next = now.clone();
        next.apply(plan);
        // Two passes bring the same choice round again, so they are as good as the whole stall. Not
        // so if a play can score nothing, and thereby bring the stall nearer.
        let must_score = || {
            let mut codes = now.racks.iter().flat_map(|rack| rack.codes());
            codes.all(|&code| self.planner.engine.value(code, false) > 0)
        };
        if after_pass && !plan.lays_tiles() && !next.is_over && must_score() {
            next.settle();
        }
        let gain = lead(&next, now.to_move) - lead(now, now.to_move);
        if next.is_over {
            return Some(gain);
        }
        Some(
            gain - self.best_value(
                &next,
                !plan.lays_tiles(),
                depth - 1,
                gain - beta,
                gain - alpha,
            )?,
        )
    }

    fn best_value(
        &mut self,
        now: &Playout,
        after_pass: bool,
        depth: u8,
        alpha: i64,
        beta: i64,
    ) -> Option<i64> {
        let key = (now.key(), after_pass);
        let known = self.known.get(&key).copied();
        if let Some(Known { depth: searched, least, most, .. }) = known
            && searched >= depth
            && (least == most || least >= beta || most <= alpha)
        {
            self.guesses += u64::from(searched != SOLVED);
            return Some(if most <= alpha { most } else { least });
        }
        if self.budget.spent(self.planner.work / RUNS_A_SIMULATION) >= 1.0 {
            return None;
        }
        if depth == 0 {
            let value = self.greedy_value(now);
            self.known.insert(key, Known { depth, least: value, most: value, best: 0 });
            return Some(value);
        }

        let reach = self.planner.every_turn();
        let plans = now.turns(self.planner, self.forecast, reach);
        let first = known.map_or(0, |known| known.best).min(plans.len() - 1);
        let (guesses, mut top, mut best) = (self.guesses, -BEYOND_ANY_SCORE, first);
        for index in [first].into_iter().chain((0..plans.len()).filter(|&index| index != first)) {
            let value =
                self.value_of(now, &plans[index], after_pass, depth, alpha.max(top), beta)?;
            if value > top {
                (top, best) = (value, index);
            }
            if top >= beta {
                break;
            }
        }
        let least = if top > alpha { top } else { -BEYOND_ANY_SCORE };
        let most = if top < beta { top } else { BEYOND_ANY_SCORE };
        let depth = if self.guesses == guesses { SOLVED } else { depth };
        self.known.insert(key, Known { depth, least, most, best });
        Some(top)
    }

    fn greedy_value(&mut self, now: &Playout) -> i64 {
        self.guesses += 1;
        let (mut game, mut passes) = (now.clone(), 0);
        while !game.is_over {
            let plan = game.best_turn(self.planner, self.forecast, Reach::GLANCE);
            game.apply(&plan);
            passes = if plan.lays_tiles() { 0 } else { passes + 1 };
            if passes == 2 && !game.is_over {
                game.settle();
            }
        }
        lead(&game, now.to_move) - lead(now, now.to_move)
    }
}
