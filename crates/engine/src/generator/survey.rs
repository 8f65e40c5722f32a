//! What each square accepts, and what a tile on it pays.

use slovoteka_erudit::Layout;

use super::tally::{Factor, Tally};
use crate::bits::{ANY_LETTER, LINE, Letters, ones, span};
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
    /// The spots that have a cross-word in the position read last.
    touched: Vec<(Lane, u8)>,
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
            touched: Vec::new(),
            is_board_empty: true,
        }
    }

    #[inline(always)]
    pub(super) fn lane(&self, lane: Lane) -> &LaneSurvey {
        &self.lanes[usize::from(lane.way) * LINES + usize::from(lane.index)]
    }

    #[inline(always)]
    fn lane_mut(&mut self, lane: Lane) -> &mut LaneSurvey {
        &mut self.lanes[usize::from(lane.way) * LINES + usize::from(lane.index)]
    }

    #[inline(always)]
    pub(super) fn read(&mut self, engine: &Engine, grid: &Grid) {
        while let Some((lane, place)) = self.touched.pop() {
            let lane = self.lane_mut(lane);
            let spot = &mut lane.spots[usize::from(place) % LINE];
            (spot.accepts, spot.cross_base, spot.cross_weight, lane.hooks) = (ANY_LETTER, 0, 0, 0);
        }
        self.is_board_empty = grid.lines[0].iter().all(|line| line.occupied == 0);
        let on_board = span(0, engine.rules.board_size().into());
        for lane in lanes(engine) {
            let occupied = grid.line(lane).occupied;
            for place in ones((occupied << 1 | occupied >> 1) & !occupied & on_board) {
                self.read_hook(engine, grid, lane, place);
            }
        }
    }

    /// A tile at `place` would make a word along `lane`, which binds words that cross it there.
    #[inline(always)]
    fn read_hook(&mut self, engine: &Engine, grid: &Grid, lane: Lane, place: usize) {
        let line = grid.line(lane);
        let (start, end) = line.around(place);
        let accepts = match engine.rules.switches().layout {
            Layout::OneWord => 0,
            _ => engine.graph.between(&line.codes[start..place], &line.codes[place + 1..end]),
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
        self.touched.push((lane.crossing(place), lane.index));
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
