use slovoteka_erudit::{Board, Direction, Square};

use crate::Candidate;
use crate::bits::{Code, LINE, run_below, run_from};

pub(crate) const LINES: usize = Board::MAX_SIZE as usize;

/// A board as the generator reads it. [`Engine::grid`](crate::Engine::grid) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// The rows, then the columns: each tile is in both.
    pub(crate) lines: [[Line; LINES]; 2],
}

/// A row or a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Line {
    pub(crate) codes: [Code; LINE],
    pub(crate) occupied: u32,
    pub(crate) blanks: u32,
}

/// Which line of a grid: `way` is 0 for a row and 1 for a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Lane {
    pub(crate) way: u8,
    pub(crate) index: u8,
}

impl Lane {
    /// Its place in an array of `2 * LINES` lanes.
    #[inline(always)]
    pub(crate) fn number(self) -> usize {
        usize::from(self.way) * LINES + usize::from(self.index)
    }

    pub(crate) fn direction(self) -> Direction {
        Direction::BOTH[usize::from(self.way)]
    }

    pub(crate) fn square(self, place: usize) -> Square {
        if self.way == 0 {
            Square::new(self.index, place as u8)
        } else {
            Square::new(place as u8, self.index)
        }
    }

    /// The lane that crosses this one at `place`. This one crosses it at `self.index`.
    #[inline(always)]
    pub(crate) fn crossing(self, place: usize) -> Self {
        Self { way: self.way ^ 1, index: place as u8 }
    }
}

impl Grid {
    pub(crate) fn empty() -> Self {
        Self { lines: [[Line::default(); LINES]; 2] }
    }

    #[inline(always)]
    pub(crate) fn line(&self, lane: Lane) -> &Line {
        &self.lines[usize::from(lane.way & 1)][usize::from(lane.index)]
    }

    #[inline(always)]
    pub(crate) fn put(&mut self, square: Square, code: Code, is_blank: bool) {
        for (way, index, place) in [(0, square.row, square.col), (1, square.col, square.row)] {
            let line = &mut self.lines[way][usize::from(index)];
            line.codes[usize::from(place) % LINE] = code;
            line.occupied |= 1 << place;
            line.blanks = line.blanks & !(1 << place) | u32::from(is_blank) << place;
        }
    }

    pub(crate) fn lay(&mut self, word: &Candidate) {
        word.laid()
            .for_each(|laid| self.put(word.lane.square(laid.place), laid.code, laid.is_blank));
    }

    pub(crate) fn tile_count(&self) -> u32 {
        self.lines[0].iter().map(|line| line.occupied.count_ones()).sum()
    }

    /// Whether a word could run through some tile and touch no other, on a board of `size`.
    pub(crate) fn has_a_free_tile(&self, size: usize) -> bool {
        self.lines.iter().any(|lines| {
            let occupied = |index: usize| lines.get(index).map_or(0, |line| line.occupied);
            (0..size).any(|index| {
                let own = occupied(index);
                let beside = occupied(index.wrapping_sub(1)) | occupied(index + 1);
                let (alone, free) =
                    (own & !(own << 1 | own >> 1), !(own | beside) & ((1 << size) - 1));
                alone & (free << 1 | free >> 1) != 0
            })
        })
    }

    /// Undoes [`lay`](Self::lay).
    pub(crate) fn lift(&mut self, word: &Candidate) {
        for square in word.laid().map(|laid| word.lane.square(laid.place)) {
            self.put(square, 0, false);
            self.lines[0][usize::from(square.row)].occupied ^= 1 << square.col;
            self.lines[1][usize::from(square.col)].occupied ^= 1 << square.row;
        }
    }
}

impl Line {
    /// The start and end of the run that a tile at `place` would be part of.
    #[inline(always)]
    pub(crate) fn around(&self, place: usize) -> (usize, usize) {
        (place - run_below(self.occupied, place), place + 1 + run_from(self.occupied, place + 1))
    }

    /// The tiles with no neighbour in this line.
    #[inline(always)]
    pub(crate) fn lone_tiles(&self) -> u32 {
        self.occupied & !(self.occupied << 1) & !(self.occupied >> 1)
    }
}
