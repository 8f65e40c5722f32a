use rand::Rng;
use rand::seq::IndexedRandom;

use crate::{RuleSet, Tile, Tiles};

/// The tiles not yet drawn. It has no order: each draw is decided when it happens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bag {
    tiles: Tiles,
    endless: bool,
}

impl Bag {
    pub(super) fn full(rules: &RuleSet) -> Self {
        Self { tiles: rules.all_tiles(), endless: rules.switches().endless_bag }
    }

    /// What is left, unless the bag is endless.
    pub(super) fn left(&self) -> Option<&Tiles> {
        (!self.endless).then_some(&self.tiles)
    }

    /// Chooses up to `count` tiles, and leaves them in the bag.
    pub(super) fn choose(&self, count: usize, rng: &mut impl Rng) -> Tiles {
        if self.endless {
            (0..count).filter_map(|_| self.tiles.choose(rng).copied()).collect()
        } else {
            self.tiles.sample(rng, count).copied().collect()
        }
    }

    pub(super) fn take(&mut self, drawn: &Tiles) -> Result<(), Tile> {
        if !self.endless {
            self.tiles = self.tiles.without(drawn.iter().copied())?;
        }
        Ok(())
    }

    pub(super) fn put_back(&mut self, tiles: &Tiles) {
        if !self.endless {
            self.tiles = self.tiles.with(tiles.iter().copied());
        }
    }
}
