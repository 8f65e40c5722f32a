use rand::Rng;
use rand::seq::IndexedRandom;

use crate::{RuleSet, Tile, Tiles};

/// The tiles not yet drawn. Each draw is decided when it happens, unless it was once taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bag {
    tiles: Tiles,
    endless: bool,
    /// What comes out first, in order. A tile that an undone swap took back to a rack waits here.
    next: Tiles,
}

impl Bag {
    pub(super) fn full(rules: &RuleSet) -> Self {
        Self {
            tiles: rules.all_tiles(),
            endless: rules.switches().endless_bag,
            next: Tiles::default(),
        }
    }

    /// What is left, unless the bag is endless.
    pub(super) fn left(&self) -> Option<&Tiles> {
        (!self.endless).then_some(&self.tiles)
    }

    /// Chooses up to `count` tiles, and leaves them in the bag.
    pub(super) fn choose(&self, count: usize, rng: &mut impl Rng) -> Tiles {
        let mut rest = self.tiles.clone();
        let is_there =
            |&tile: &Tile| self.endless || rest.without([tile]).map(|left| rest = left).is_ok();
        let due: Tiles = self.next.iter().copied().filter(is_there).take(count).collect();
        let count = count - due.len();
        if self.endless {
            due.with((0..count).filter_map(|_| rest.choose(rng).copied()))
        } else {
            due.with(rest.sample(rng, count).copied())
        }
    }

    pub(super) fn take(&mut self, drawn: &Tiles) -> Result<(), Tile> {
        if !self.endless {
            self.tiles = self.tiles.without(drawn.iter().copied())?;
        }
        for &tile in drawn.iter() {
            if let Ok(next) = self.next.without([tile]) {
                self.next = next;
            }
        }
        Ok(())
    }

    /// Undoes a turn that drew `drawn` and put `returned` in.
    pub(super) fn undo(&mut self, drawn: &Tiles, returned: &Tiles) -> Result<(), Tile> {
        if !self.endless {
            self.tiles = self.tiles.without(returned.iter().copied())?.with(drawn.iter().copied());
        }
        self.next = drawn.with(self.next.iter().copied());
        Ok(())
    }

    pub(super) fn put_back(&mut self, tiles: &Tiles) {
        if !self.endless {
            self.tiles = self.tiles.with(tiles.iter().copied());
        }
    }
}
