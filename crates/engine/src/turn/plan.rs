use std::cmp::Ordering;

use slovoteka_erudit::{Move, Placement, RuleSet, Square};

use super::Keeping;
use crate::bits::Code;
use crate::rack::BLANK;
use crate::{Candidate, Engine, Grid, Rack};

/// Each tile of a rack can take a blank from the board, which is then laid too.
const MAX_PLACED: usize = 2 * RuleSet::MAX_RACK;

#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub(crate) square: Square,
    pub(super) code: Code,
    pub(super) is_blank: bool,
}

/// A turn. With no tiles placed, it swaps those that it does not keep.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// First those that take a blank from the board, then those on empty squares.
    placed: [Placed; MAX_PLACED],
    len: u8,
    blanks_taken: u8,
    pub(crate) kept: Rack,
    pub(crate) score: i64,
    /// What the kept tiles are worth.
    pub(crate) promise: f32,
}

impl Plan {
    pub(crate) fn keeping(kept: Rack) -> Self {
        let nothing = Placed { square: Square::new(0, 0), code: 0, is_blank: false };
        Self {
            placed: [nothing; MAX_PLACED],
            len: 0,
            blanks_taken: 0,
            kept,
            score: 0,
            promise: 0.0,
        }
    }

    /// This and one more word. The score is right only for the first.
    pub(crate) fn and(mut self, word: Candidate) -> Self {
        for laid in word.laid() {
            let square = word.lane.square(laid.place);
            self.push(Placed { square, code: laid.code, is_blank: laid.is_blank });
        }
        Self { kept: self.kept.without(word.spent()), score: self.score + word.score, ..self }
    }

    /// The turn that lays `tiles` from `rack`, which the rules must allow.
    pub(crate) fn laying(engine: &Engine, grid: &Grid, rack: Rack, tiles: &[Placement]) -> Self {
        let placed = tiles.iter().filter_map(|&Placement { square, face }| {
            Some(Placed { square, code: engine.code(face.letter)?, is_blank: face.blank })
        });
        let is_taken = |it: &Placed| {
            grid.lines[0][usize::from(it.square.row)].occupied >> it.square.col & 1 != 0
        };
        let (trades, fresh): (Vec<_>, Vec<_>) = placed.partition(is_taken);
        let mut plan = trades
            .iter()
            .fold(Self::keeping(rack), |plan, it| plan.taking_blank(it.square, it.code));
        for tile in fresh {
            plan.push(tile);
            plan.kept = plan.kept.without([if tile.is_blank { BLANK } else { tile.code }]);
        }
        plan.scored_on(engine, grid)
    }

    /// With the score of all its words together.
    pub(crate) fn scored_on(self, engine: &Engine, grid: &Grid) -> Self {
        Self { score: super::several::score(engine, grid, &self), ..self }
    }

    /// Whether both are the same turn of one position.
    pub(crate) fn is(&self, other: &Self) -> bool {
        (self.key(), self.kept) == (other.key(), other.kept)
    }

    /// This and the trade of a letter for the blank that stands for it. It comes before any word.
    pub(super) fn taking_blank(mut self, square: Square, code: Code) -> Self {
        self.push(Placed { square, code, is_blank: false });
        Self { kept: self.kept.without([code]).with([BLANK]), blanks_taken: self.len, ..self }
    }

    fn push(&mut self, tile: Placed) {
        self.placed[usize::from(self.len)] = tile;
        self.len += 1;
    }

    pub(crate) fn valued(self, keeping: &impl Keeping) -> Self {
        Self { promise: keeping(&self.kept), ..self }
    }

    pub(crate) fn equity(&self) -> f32 {
        self.score as f32 + self.promise
    }

    pub(crate) fn better_first(&self, other: &Self) -> Ordering {
        other.equity().total_cmp(&self.equity())
    }

    pub(crate) fn lays_tiles(&self) -> bool {
        self.len > 0
    }

    fn placed(&self) -> &[Placed] {
        &self.placed[..self.len.into()]
    }

    /// The tiles on squares that were empty.
    pub(crate) fn fresh(&self) -> &[Placed] {
        &self.placed()[self.blanks_taken.into()..]
    }

    /// How many of the blanks taken from the board are still to be laid.
    pub(super) fn blanks_owed(&self) -> usize {
        let laid = self.fresh().iter().filter(|tile| tile.is_blank).count();
        usize::from(self.blanks_taken).saturating_sub(laid)
    }

    pub(crate) fn lay_on(&self, grid: &mut Grid) {
        self.placed().iter().for_each(|tile| grid.put(tile.square, tile.code, tile.is_blank));
    }

    /// A hash of the tiles placed. Those of several plans add up, in any order.
    pub(crate) fn key(&self) -> u64 {
        let scrambled = |&Placed { square, code, is_blank }: &Placed| {
            let bits = u32::from_le_bytes([square.row, square.col, code, is_blank.into()]);
            let round = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            round(round(round(bits.into())))
        };
        self.placed().iter().map(scrambled).fold(0, u64::wrapping_add)
    }

    pub(crate) fn tiles(&self, engine: &Engine) -> Vec<Placement> {
        let placement = |tile: &Placed| Placement {
            square: tile.square,
            face: engine.face(tile.code, tile.is_blank),
        };
        let mut tiles: Vec<_> = self.placed().iter().map(placement).collect();
        tiles.sort_unstable();
        tiles
    }

    /// This turn as the holder of `rack` would ask for it.
    pub(crate) fn as_move(&self, engine: &Engine, rack: &Rack) -> Move {
        if self.lays_tiles() {
            return Move::Play(self.tiles(engine));
        }
        let swapped = rack.without(self.kept.codes().iter().copied());
        Move::Exchange(engine.tiles_of(&swapped))
    }
}
