//! A game in a bot's head: small, quick to copy, and with the hidden tiles guessed.

use std::hash::{DefaultHasher, Hash, Hasher};

use slovoteka_erudit::Setup;

use super::Outlook;
use crate::bits::Code;
use crate::calibration::Pace;
use crate::leaves::Forecast;
use crate::turn::{Plan, Planner, Reach};
use crate::{Engine, Grid, Rack};

const MAX_SEATS: usize = *Setup::PLAYERS.end();
/// What going out is worth for denying the others another turn.
const LAST_WORD: f32 = 10.0;

/// How far a game that has no end is taken to be from one.
const ENDLESS_TURNS_LEFT: f32 = 16.0;

/// What is left before the ending.
#[derive(Clone, Copy)]
pub(crate) struct Distance {
    bag: Option<usize>,
    /// From the leader's score to the limit.
    points: Option<i64>,
}

impl Distance {
    pub(crate) fn in_turns(self, pace: &Pace) -> f32 {
        let by_tiles = self.bag.map(|tiles| tiles as f32 / pace.tiles);
        // The leader takes every other turn.
        let by_points = self.points.map(|points| 2.0 * points.max(0) as f32 / pace.points);
        by_tiles.into_iter().chain(by_points).reduce(f32::min).unwrap_or(ENDLESS_TURNS_LEFT)
    }
}

/// Seat 0 is the bot's own.
#[derive(Clone)]
pub(crate) struct Playout<'a> {
    engine: &'a Engine,
    outlook: &'a Outlook,
    pub(crate) grid: Grid,
    pub(crate) racks: [Rack; MAX_SEATS],
    pub(crate) scores: [i64; MAX_SEATS],
    pub(crate) to_move: usize,
    pub(crate) is_over: bool,
    scoreless: usize,
    /// In the order of drawing.
    bag: &'a [Code],
    /// Swapped tiles, which are drawn last.
    returned: Vec<Code>,
    /// A hash of the tiles laid since the outlook.
    laid: u64,
}

impl<'a> Playout<'a> {
    /// The hidden racks are filled from the start of `guess`, and the bag from the rest.
    pub(crate) fn new(engine: &'a Engine, outlook: &'a Outlook, mut guess: &'a [Code]) -> Self {
        let (mut racks, mut scores) = ([Rack::default(); MAX_SEATS], [0; MAX_SEATS]);
        for (index, seat) in outlook.seats.iter().enumerate() {
            let guessed = || Rack::of(take(&mut guess, seat.tile_count).iter().copied());
            racks[index] = seat.rack.as_ref().map_or_else(guessed, |rack| engine.rack(rack));
            scores[index] = seat.score;
        }
        Self {
            engine,
            outlook,
            grid: engine.grid(&outlook.board),
            racks,
            scores,
            to_move: 0,
            is_over: false,
            scoreless: outlook.scoreless,
            bag: take(&mut guess, outlook.bag.unwrap_or(usize::MAX)),
            returned: Vec::new(),
            laid: 0,
        }
    }

    pub(crate) fn seats(&self) -> usize {
        self.outlook.seats.len()
    }

    pub(crate) fn rack(&self) -> &Rack {
        &self.racks[self.to_move]
    }

    pub(crate) fn bag_len(&self) -> usize {
        if self.outlook.is_endless() { usize::MAX } else { self.bag.len() + self.returned.len() }
    }

    pub(crate) fn tiles_off_board(&self) -> Vec<Code> {
        let held = self.racks.iter().flat_map(Rack::codes);
        held.chain(self.bag).chain(&self.returned).copied().collect()
    }

    #[cfg(test)]
    pub(crate) fn unseen_by_mover(&self) -> Vec<Code> {
        let mut game = self.clone();
        game.racks[self.to_move] = Rack::default();
        game.tiles_off_board()
    }

    pub(crate) fn points_limit(&self) -> Option<i64> {
        self.outlook.points_limit
    }

    /// Whether `plan` takes the player to move to the points limit.
    pub(crate) fn is_won_by(&self, plan: &Plan) -> bool {
        self.points_limit().is_some_and(|limit| self.scores[self.to_move] + plan.score >= limit)
    }

    pub(crate) fn distance(&self) -> Distance {
        let top = self.scores[..self.seats()].iter().copied().max().unwrap_or_default();
        Distance {
            bag: self.outlook.bag.map(|_| self.bag_len()),
            points: self.points_limit().map(|limit| limit - top),
        }
    }

    /// What keeping `kept` is worth to the player to move.
    pub(crate) fn promise(&self, forecast: &Forecast, kept: &Rack) -> f32 {
        if self.bag_len() == 0 { self.promise_at_the_end(kept) } else { forecast.promise(kept) }
    }

    /// How many tiles the player to move may swap.
    pub(crate) fn swap_allowance(&self) -> usize {
        let is_allowed = self.bag_len() >= self.engine.rules.switches().swap_needs.into();
        if is_allowed { self.bag_len() } else { 0 }
    }

    /// The turns of the player to move, best first by score and kept tiles. There is at least one.
    pub(crate) fn turns(
        &self,
        planner: &mut Planner,
        forecast: &Forecast,
        reach: Reach,
    ) -> Vec<Plan> {
        let rack = self.rack();
        if self.bag_len() == 0 {
            let keeping = |kept: &Rack| self.promise_at_the_end(kept);
            let mut plans = planner.plays(&self.grid, rack, &keeping, reach);
            plans.push(Plan::keeping(*rack).valued(&keeping));
            return plans;
        }
        let keeping = |kept: &Rack| forecast.promise(kept);
        let mut plans = planner.plays(&self.grid, rack, &keeping, reach);
        let would_stall = self.scoreless + 1 >= self.outlook.stall_length;
        if plans.is_empty() || !would_stall {
            let allowance = self.swap_allowance();
            let parts = (0..1 << rack.len()).map(|slots| rack.part(slots));
            let swaps = parts.filter(|kept| (1..=allowance).contains(&(rack.len() - kept.len())));
            let best = swaps.map(|kept| (keeping(&kept), kept)).max_by(|a, b| a.0.total_cmp(&b.0));
            let kept = best.map(|(_, kept)| kept).or(plans.is_empty().then_some(*rack));
            plans.extend(kept.map(|kept| Plan::keeping(kept).valued(&keeping)));
            plans.sort_by(Plan::better_first);
        }
        plans
    }

    /// As [`turns`](Self::turns), with every swap and the pass that may be among those wanted.
    pub(crate) fn every_turn(
        &self,
        planner: &mut Planner,
        forecast: &Forecast,
        reach: Reach,
    ) -> Vec<Plan> {
        let rack = self.rack();
        let keeping = |kept: &Rack| self.promise(forecast, kept);
        let mut plans = planner.plays(&self.grid, rack, &keeping, reach);
        let last = plans.last().filter(|_| plans.len() == reach.count);
        let mut parts = planner.parts_above(rack, &keeping, last.map(Plan::equity));
        parts.retain(|kept| rack.len() - kept.len() <= self.swap_allowance());
        parts.sort_by(|a, b| a.codes().cmp(b.codes()));
        parts.dedup();
        plans.extend(parts.into_iter().map(|kept| Plan::keeping(kept).valued(&keeping)));
        plans.sort_by(Plan::better_first);
        plans
    }

    /// How many of the latest turns scored nothing, and how many end the game.
    pub(crate) fn stall(&self) -> (usize, usize) {
        (self.scoreless, self.outlook.stall_length)
    }

    pub(crate) fn best_turn(
        &self,
        planner: &mut Planner,
        forecast: &Forecast,
        reach: Reach,
    ) -> Plan {
        self.turns(planner, forecast, reach)[0]
    }

    fn promise_at_the_end(&self, kept: &Rack) -> f32 {
        // A left-over tile is taken from one score and added to another.
        let weight = if self.engine.rules.switches().leftovers_count { 2 } else { 0 };
        if kept.len() > 0 {
            return (-weight * self.engine.worth(kept)) as f32;
        }
        (weight * (self.leftovers() - self.engine.worth(self.rack()))) as f32 + LAST_WORD
    }

    fn leftovers(&self) -> i64 {
        self.racks.iter().map(|rack| self.engine.worth(rack)).sum()
    }

    pub(crate) fn apply(&mut self, plan: &Plan) {
        let (seat, before) = (self.to_move, *self.rack());
        let spent = before.len() - plan.kept.len();
        let drawn = take(&mut self.bag, spent);
        let late = self.returned.len().saturating_sub(spent - drawn.len());
        self.racks[seat] = plan.kept.with(drawn.iter().copied().chain(self.returned.drain(late..)));
        if !plan.lays_tiles() {
            self.returned.extend(before.without(plan.kept.codes().iter().copied()).codes());
        }
        plan.lay_on(&mut self.grid);
        self.laid = self.laid.wrapping_add(plan.key());
        self.scores[seat] += plan.score;
        self.scoreless = if plan.score == 0 { self.scoreless + 1 } else { 0 };
        self.to_move = (seat + 1) % self.seats();
        if self.outlook.points_limit.is_some_and(|limit| self.scores[seat] >= limit) {
            self.is_over = true;
        } else if self.racks[seat].len() == 0 || self.scoreless >= self.outlook.stall_length {
            self.settle();
        }
    }

    /// Ends the game, and counts the left-over tiles.
    pub(crate) fn settle(&mut self) {
        self.is_over = true;
        let all = self.leftovers();
        for seat in (0..self.seats()).filter(|_| self.engine.rules.switches().leftovers_count) {
            let rack = &self.racks[seat];
            self.scores[seat] += if rack.len() == 0 { all } else { -self.engine.worth(rack) };
        }
    }

    /// A hash of all that the rest of an endgame depends on.
    pub(crate) fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let scores = self.outlook.points_limit.map(|_| self.scores);
        (self.laid, &self.racks[..self.seats()], self.to_move, self.scoreless, scores)
            .hash(&mut hasher);
        hasher.finish()
    }
}

/// Cuts up to `count` tiles from the start of `tiles`.
fn take<'a>(tiles: &mut &'a [Code], count: usize) -> &'a [Code] {
    let (taken, rest) = tiles.split_at(count.min(tiles.len()));
    *tiles = rest;
    taken
}
