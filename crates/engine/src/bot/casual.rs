//! The lower levels. They notice only a few moves, mostly short, and play the best of those.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Playout;
use crate::habits::Habits;
use crate::rack::BLANK;
use crate::turn::Plan;
use crate::{Candidate, Engine, Rack};

impl Habits {
    /// `engine` knows this level's vocabulary.
    pub(crate) fn choose(&self, engine: &Engine, now: &Playout, rng: &mut impl Rng) -> Plan {
        let (mut moves, rack) = (Vec::new(), now.rack());
        engine.generator().all(&now.grid, rack, |word| moves.push(word));
        let chance = |word: &Candidate| {
            let mut line = *now.grid.line(word.lane);
            line.occupied |= word.places;
            let (start, end) = line.around(word.places.trailing_zeros() as usize);
            self.fading.powi((end - start) as i32)
        };
        let noticed = moves.sample_weighted(rng, self.moves_noticed, chance).into_iter().flatten();
        match noticed.max() {
            Some(&word) => Plan::keeping(*rack).and(word),
            None => fresh_start(rack, now.swap_allowance()),
        }
    }
}

/// Swaps all the letters that may be swapped, which may be none.
pub(crate) fn fresh_start(rack: &Rack, allowance: usize) -> Plan {
    let letters = rack.codes().iter().copied().filter(|&code| code != BLANK);
    Plan::keeping(rack.without(letters.take(allowance)))
}
