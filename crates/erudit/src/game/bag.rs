use rand::Rng;
use rand::seq::IndexedRandom;

use crate::{RuleSet, Tile, Tiles};

/// The tiles not yet drawn. Each draw is decided when it happens, unless it was once taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bag {
    tiles: Tiles,
    endless: bool,
    /// Those of the tiles that come out first, in order.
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
        let due: Tiles = self.next.iter().take(count).copied().collect();
        let count = count - due.len();
        if self.endless {
            due.with((0..count).filter_map(|_| self.tiles.choose(rng).copied()))
        } else {
            let rest = self.tiles.without(due.iter().copied()).expect("due tiles are in the bag");
            due.with(rest.sample(rng, count).copied())
        }
    }

    pub(super) fn take(&mut self, drawn: &Tiles) -> Result<(), Tile> {
        if !self.endless {
            self.tiles = self.tiles.without(drawn.iter().copied())?;
        }
        self.queue(&self.next.iter().skip(drawn.len()).copied().collect());
        Ok(())
    }

    /// Undoes a turn that drew `drawn` and put `returned` in.
    pub(super) fn undo(&mut self, drawn: &Tiles, returned: &Tiles) -> Result<(), Tile> {
        if !self.endless {
            self.tiles = self.tiles.without(returned.iter().copied())?.with(drawn.iter().copied());
        }
        self.queue(&drawn.with(self.next.iter().copied()));
        Ok(())
    }

    /// A tile that an undone swap has taken out of the bag again is no longer due.
    fn queue(&mut self, wanted: &Tiles) {
        let mut left = self.tiles.clone();
        let is_there =
            |&tile: &Tile| self.endless || left.without([tile]).map(|rest| left = rest).is_ok();
        self.next = wanted.iter().copied().filter(is_there).collect();
    }

    pub(super) fn put_back(&mut self, tiles: &Tiles) {
        if !self.endless {
            self.tiles = self.tiles.with(tiles.iter().copied());
        }
    }
}
