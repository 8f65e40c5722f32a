//! One position, and the ways to weigh its turns: by equity, by simulation and by proof.

use slovoteka_erudit::{Move, measure};

use super::ladder::top_score;
use super::solver::Solver;
use super::{Budget, Outlook, Playout, Ranked};
use crate::bits::Code;
use crate::calibration::Pace;
use crate::leaves::Forecast;
use crate::turn::{Plan, Planner, Reach};
use crate::{Adviser, Rack, Vocabulary};

pub(super) struct Study<'a> {
    pub(super) adviser: &'a Adviser,
    pub(super) outlook: &'a Outlook,
    pub(super) now: Playout<'a>,
    pub(super) forecast: Forecast<'a>,
    /// It knows every word, as the opponent may.
    pub(super) planner: Planner<'a>,
}

impl<'a> Study<'a> {
    /// `pool` is the outlook's.
    pub(super) fn new(adviser: &'a Adviser, outlook: &'a Outlook, pool: &'a [Code]) -> Self {
        Self {
            adviser,
            outlook,
            now: Playout::new(&adviser.engine, outlook, pool),
            forecast: adviser.leaves().forecast(pool, adviser.rules().rack_size()),
            planner: Planner::new(&adviser.engine),
        }
    }

    pub(super) fn pace(&self) -> &Pace {
        &self.adviser.calibration.pace
    }

    /// Whether a chance of winning means anything: two play, and the game has an end.
    pub(super) fn has_odds(&self) -> bool {
        self.outlook.seats.len() == 2 && self.outlook.has_an_end()
    }

    pub(super) fn keeping(&self, kept: &Rack) -> f32 {
        self.now.promise(&self.forecast, kept)
    }

    /// The best `count` turns by equity, of which any number may be swaps.
    pub(super) fn listed(&self, words: Vocabulary, count: usize) -> Vec<Plan> {
        let mut planner = Planner::new(self.adviser.knowing(words));
        let mut plans = self.now.every_turn(&mut planner, &self.forecast, Reach::thorough(count));
        plans.truncate(count);
        plans
    }

    /// The best `count` turns by equity, with one swap at most, and then the top score.
    pub(super) fn likeliest(&self, words: Vocabulary, count: usize) -> Vec<Plan> {
        let mut planner = Planner::new(self.adviser.knowing(words));
        let mut plans = self.now.turns(&mut planner, &self.forecast, Reach::thorough(count));
        plans.truncate(count);
        let top = self.top_play(words);
        plans.extend(top.filter(|top| !plans.iter().any(|plan| plan.is(top))));
        plans
    }

    pub(super) fn top_play(&self, words: Vocabulary) -> Option<Plan> {
        let top = top_score(&mut Planner::new(self.adviser.knowing(words)), &self.now);
        top.lays_tiles().then(|| top.valued(&|kept: &_| self.keeping(kept)))
    }

    /// `attempt` as a plan, if the rack and the board allow it. Its words are not looked up.
    pub(super) fn plan_of(&self, attempt: &Move) -> Option<Plan> {
        let (engine, held) = (&self.adviser.engine, self.outlook.seats[0].rack.as_ref()?);
        (held.len() == self.now.rack().len()).then_some(())?;
        let plan = match attempt {
            Move::Play(tiles) => {
                measure(&engine.rules, &self.outlook.board, held, tiles).ok()?;
                Plan::laying(engine, &self.now.grid, *self.now.rack(), tiles)
            }
            Move::Exchange(tiles) => {
                Plan::keeping(engine.rack(&held.without(tiles.iter().copied()).ok()?))
            }
            _ => return None,
        };
        Some(plan.valued(&|kept: &_| self.keeping(kept)))
    }

    pub(super) fn ranked(&self, plan: &Plan) -> Ranked {
        Ranked::of(&self.adviser.engine, self.now.rack(), plan)
    }

    pub(super) fn proved(&self, plan: &Plan, spread: i64) -> Ranked {
        let outcome = (self.now.scores[0] - self.now.scores[1] + spread).signum();
        Ranked {
            chance: Some((outcome + 1) as f32 / 2.0),
            spread: Some(spread),
            ..self.ranked(plan)
        }
    }

    /// Up to `count` turns with their spreads, best first. There are none if this is no ending that
    /// can be proved, and fewer if the budget runs out.
    pub(super) fn solve(
        &self,
        words: Vocabulary,
        count: usize,
        budget: &Budget,
    ) -> Vec<(Plan, i64)> {
        // The generator lists no turn of several words, and none that takes a blank from the board.
        let is_provable = self.outlook.is_endgame()
            && !self.adviser.engine.lays_several_words()
            && !self.adviser.rules().switches().blank_swap
            && self.outlook.points_limit.is_none();
        if !is_provable {
            return Vec::new();
        }
        let mut solver = Solver::new(&self.adviser.engine, &self.now);
        let solved = solver.best_turns(self.adviser.knowing(words), count, budget).into_iter();
        let plan =
            |word| Plan::keeping(*self.now.rack()).and(word).valued(&|kept: &_| self.keeping(kept));
        solved.map(|(word, spread)| (plan(word), spread)).collect()
    }

    /// How an ending that can be proved goes after `plan`, with best play by both.
    pub(super) fn sequel(&self, plan: &Plan, budget: &Budget) -> Option<Sequel> {
        let (engine, mut game) = (&self.adviser.engine, self.now.clone());
        game.apply(plan);
        while !game.is_over {
            let (word, _) = Solver::new(engine, &game).best_turns(engine, 1, budget).pop()?;
            game.apply(&Plan::keeping(*game.rack()).and(word));
        }
        let lead = |game: &Playout| game.scores[0] - game.scores[1];
        Some(Sequel {
            spread: lead(&game) - lead(&self.now),
            is_other_out: game.racks[1].len() == 0,
        })
    }
}

pub(super) struct Sequel {
    pub(super) spread: i64,
    pub(super) is_other_out: bool,
}
