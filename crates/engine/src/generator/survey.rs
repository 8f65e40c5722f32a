//! What each square accepts, and what a tile on it pays.

use slovoteka_erudit::Layout;

use super::runs::Runs;
use super::tally::{Factor, Tally};
use crate::bits::{ANY_LETTER, LINE, Letters, ones, span};
use crate::graph::Graph;
use crate::grid::{LINES, Lane};
use crate::{Engine, Grid};

/// An empty square, for a word along one lane.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// The letters that make a word across the lane, or all if none is made.
    pub(super) accepts: Letters,
    /// What the cross-word scores without this square's tile.
    pub(super) cross_base: i64,
    /// What each point of this square's tile adds to the cross-word.
    pub(super) cross_weight: i64,
    pub(super) letter_factor: i64,
    pub(super) word_factor: Factor,
}

impl Spot {
    #[inline(always)]
    pub(super) fn tally(&self, value: i64) -> Tally {
        Tally {
            main: value * self.letter_factor,
            cross: self.cross_base + value * self.cross_weight,
            factor: self.word_factor,
        }
    }
}

pub(super) struct LaneSurvey {
    pub(super) spots: [Spot; LINE],
    /// The empty squares with a tile beside them across the lane.
    pub(super) hooks: u32,
}

pub(super) struct Survey {
    lanes: Vec<LaneSurvey>,
    /// The position that this is a survey of.
    grid: Grid,
    pub(super) runs: Runs,
    pub(super) is_board_empty: bool,
}

/// The rows of the board, then its columns.
#[inline(always)]
pub(super) fn lanes(engine: &Engine) -> impl Iterator<Item = Lane> + use<> {
    let size = engine.rules.board_size();
    (0..2 * size).map(move |number| Lane {
        way: (number >= size).into(),
        index: if number < size { number } else { number - size },
    })
}

impl Survey {
    pub(super) fn new(engine: &Engine) -> Self {
        let lane = |number: usize| {
            let lane = Lane { way: (number / LINES) as u8, index: (number % LINES) as u8 };
            let spot = |place| {
                let premium = engine.rules.premium(lane.square(place));
                let (letter_factor, word_factor) =
                    (premium.letter_factor().into(), Factor::of(premium));
                Spot {
                    accepts: ANY_LETTER,
                    cross_base: 0,
                    cross_weight: 0,
                    letter_factor,
                    word_factor,
                }
            };
            LaneSurvey { spots: std::array::from_fn(spot), hooks: 0 }
        };
        Self {
            lanes: (0..2 * LINES).map(lane).collect(),
            grid: Grid::empty(),
            runs: Runs::new(),
            is_board_empty: true,
        }
    }

    #[inline(always)]
    pub(super) fn lane(&self, lane: Lane) -> &LaneSurvey {
        &self.lanes[lane.number()]
    }

    #[inline(always)]
    fn lane_mut(&mut self, lane: Lane) -> &mut LaneSurvey {
        &mut self.lanes[lane.number()]
    }

    /// Reads only the lines that differ from the last position's, which in a game are few.
    #[inline(always)]
    pub(super) fn read(&mut self, engine: &Engine, graph: Graph, grid: &Grid) {
        self.is_board_empty = grid.lines[0].iter().all(|line| line.occupied == 0);
        let on_board = span(0, engine.rules.board_size().into());
        let beside = |occupied: u32| (occupied << 1 | occupied >> 1) & !occupied & on_board;
        let differs =
            |lane: Lane| u64::from(self.grid.line(lane) != grid.line(lane)) << lane.number();
        let changed = lanes(engine).map(differs).sum();
        self.runs.read(engine, graph, grid, changed);
        for lane in lanes(engine).filter(|lane| changed >> lane.number() & 1 != 0) {
            let (old, new) = (self.grid.line(lane), grid.line(lane));
            for place in ones(beside(old.occupied) & !beside(new.occupied)) {
                let crossing = self.lane_mut(lane.crossing(place));
                crossing.hooks &= !(1 << lane.index);
                let spot = &mut crossing.spots[usize::from(lane.index) % LINE];
                (spot.accepts, spot.cross_base, spot.cross_weight) = (ANY_LETTER, 0, 0);
            }
            for place in ones(beside(new.occupied)) {
                self.read_hook(engine, graph, grid, lane, place);
            }
        }
        self.grid.clone_from(grid);
    }

    /// A tile at `place` would make a word along `lane`, which binds words that cross it there.
    #[inline(always)]
    fn read_hook(&mut self, engine: &Engine, graph: Graph, grid: &Grid, lane: Lane, place: usize) {
        let line = grid.line(lane);
        let (start, end) = line.around(place);
        let accepts = match (&line.codes[start..place], &line.codes[place + 1..end]) {
            _ if engine.rules.switches().layout == Layout::OneWord => 0,
            ([], [only]) => graph.pairs(*only)[0],
            ([only], []) => graph.pairs(*only)[1],
            (_, []) => graph.completing(self.runs.nodes(lane, start)[1], &[]),
            (before, _) => graph.completing(self.runs.nodes(lane, place + 1)[0], before),
        };
        let old = if accepts == 0 {
            Tally::ZERO
        } else {
            self.old_tiles(engine, grid, lane, span(start, end))
        };
        let crossing = self.lane_mut(lane.crossing(place));
        crossing.hooks |= 1 << lane.index;
        let spot = &mut crossing.spots[usize::from(lane.index) % LINE];
        let factor = (old.factor + spot.word_factor).value(engine);
        (spot.accepts, spot.cross_base, spot.cross_weight) =
            (accepts, old.main * factor, spot.letter_factor * factor);
    }

    /// What the tiles already lying on `places` of `lane` bring to a word along it.
    #[inline(always)]
    pub(super) fn old_tiles(&self, engine: &Engine, grid: &Grid, lane: Lane, places: u32) -> Tally {
        let line = grid.line(lane);
        let mut tally = Tally::ZERO;
        for place in ones(places & line.occupied) {
            let value = engine.value(line.codes[place % LINE], line.blanks >> place & 1 != 0);
            if engine.rules.switches().lasting_premiums {
                tally = tally + self.lane(lane).spots[place % LINE].tally(value);
            } else {
                tally.main += value;
            }
        }
        tally
    }
}
