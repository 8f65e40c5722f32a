//! What the tiles kept after a turn are worth.
//!
//! A full rack is worth a sum over its tiles and over its pairs of tiles. Kept tiles are worth what
//! the rack will be on average once it is refilled, so their worth follows the tiles still unseen.

mod fit;
mod text;

use slovoteka_erudit::RuleSet;

use crate::Rack;
use crate::bits::{CODES, Code};

/// What tiles and pairs of tiles add to a rack, in points.
#[derive(Clone, Debug, PartialEq)]
pub struct Leaves {
    singles: [f32; CODES],
    /// By both codes, in either order.
    pairs: Vec<[f32; CODES]>,
}

impl Leaves {
    pub(crate) fn neutral() -> Self {
        Self { singles: [0.0; CODES], pairs: vec![[0.0; CODES]; CODES] }
    }

    fn set_pair(&mut self, a: Code, b: Code, worth: f32) {
        self.pairs[usize::from(a)][usize::from(b)] = worth;
        self.pairs[usize::from(b)][usize::from(a)] = worth;
    }

    /// The worths for someone who refills a rack of `rack_size` from `pool`.
    pub(crate) fn forecast(&self, pool: &[Code], rack_size: usize) -> Forecast<'_> {
        let mut shares = [0.0; CODES];
        pool.iter().for_each(|&code| shares[usize::from(code)] += 1.0 / pool.len() as f32);
        let mean = |worths: &[f32; CODES]| -> f32 {
            worths.iter().zip(shares).map(|(worth, share)| worth * share).sum()
        };
        // The pairs are symmetric, so whole rows can be added up at once.
        let mut with_drawn = [0.0; CODES];
        for (pairs, share) in self.pairs.iter().zip(shares).filter(|&(_, share)| share > 0.0) {
            with_drawn.iter_mut().zip(pairs).for_each(|(sum, worth)| *sum += worth * share);
        }
        let (single, pair) = (mean(&self.singles), mean(&with_drawn));
        let drawn = |count: usize| count as f32 * (single + pair * (count as f32 - 1.0) / 2.0);
        let refills = std::array::from_fn(|count| drawn(count) - drawn(rack_size));
        Forecast { leaves: self, rack_size, with_drawn, refills }
    }
}

pub(crate) struct Forecast<'a> {
    leaves: &'a Leaves,
    rack_size: usize,
    /// What each tile makes on average as a pair with a drawn one.
    with_drawn: [f32; CODES],
    /// What so many drawn tiles bring by themselves, less what a whole rack of them does.
    refills: [f32; RuleSet::MAX_RACK + 1],
}

impl Forecast<'_> {
    /// How much better it is to keep `kept` than nothing.
    #[inline]
    pub(crate) fn promise(&self, kept: &Rack) -> f32 {
        let drawn = self.rack_size - kept.len();
        let mut sum = self.refills[drawn];
        for (slot, &code) in kept.codes().iter().enumerate() {
            let code = usize::from(code) % CODES;
            let (pairs, earlier) = (&self.leaves.pairs[code], kept.codes()[..slot].iter());
            sum += self.leaves.singles[code] + drawn as f32 * self.with_drawn[code];
            sum += earlier.map(|&other| pairs[usize::from(other) % CODES]).sum::<f32>();
        }
        sum
    }
}
