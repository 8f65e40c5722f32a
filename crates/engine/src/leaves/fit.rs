//! Fitting leaves to what racks gained.

use std::collections::BTreeMap;

use super::Leaves;
use crate::Rack;
use crate::bits::Code;

const SWEEPS: usize = 40;
/// The pull towards zero, as a number of racks. Most pairs matter little, and the rare are noisy.
const DOUBT_OF_SINGLES: f32 = 3.0;
const DOUBT_OF_PAIRS: f32 = 80.0;

/// A tile, alone or as a pair with another.
type Feature = (Option<Code>, Code);

impl Leaves {
    /// Ridge regression, by correcting one worth at a time.
    pub(crate) fn fitted(samples: &[(Rack, f32)]) -> Self {
        // For each tile or pair, the samples that have it, and how many times.
        let mut holders: BTreeMap<Feature, Vec<(usize, f32)>> = BTreeMap::new();
        for (index, (rack, _)) in samples.iter().enumerate() {
            for (slot, &code) in rack.codes().iter().enumerate() {
                for other in rack.codes()[..slot].iter().copied().map(Some).chain([None]) {
                    let list = holders.entry((other, code)).or_default();
                    match list.last_mut() {
                        Some((last, times)) if *last == index => *times += 1.0,
                        _ => list.push((index, 1.0)),
                    }
                }
            }
        }
        let mut errors: Vec<f32> = samples.iter().map(|&(_, gain)| gain).collect();
        let mut worths = vec![0.0; holders.len()];
        for _ in 0..SWEEPS {
            for (((other, _), list), worth) in holders.iter().zip(&mut worths) {
                let doubt = if other.is_some() { DOUBT_OF_PAIRS } else { DOUBT_OF_SINGLES };
                let pull: f32 = list.iter().map(|&(index, times)| times * errors[index]).sum();
                let weight: f32 = list.iter().map(|&(_, times)| times * times).sum();
                let step = (pull - doubt * *worth) / (weight + doubt);
                list.iter().for_each(|&(index, times)| errors[index] -= times * step);
                *worth += step;
            }
        }
        let mut leaves = Self::neutral();
        for (&(other, code), worth) in holders.keys().zip(worths) {
            match other {
                Some(other) => leaves.set_pair(other, code, worth),
                None => leaves.singles[usize::from(code)] = worth,
            }
        }
        leaves
    }
}
