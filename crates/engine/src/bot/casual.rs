//! The lower levels. They notice only a few moves, mostly short, and play the best of those.

use rand::Rng;
use rand::seq::IndexedRandom;
use slovoteka_lexicon::{Commonness, WordList};

use super::Playout;
use crate::rack::BLANK;
use crate::turn::Plan;
use crate::{Candidate, Engine, Rack};

/// A vocabulary is widened until it has this many words, since a user's list may have no common ones.
const LEAST_WORDS: usize = 300;

pub(crate) struct Habits {
    least_commonness: Commonness,
    longest_word: usize,
    moves_noticed: usize,
    /// How each further letter scales the chance that a word is noticed.
    fading: f64,
}

/// Levels 1 to 3.
pub(crate) const HABITS: [Habits; 3] = [
    Habits { least_commonness: Commonness(40), longest_word: 5, moves_noticed: 2, fading: 0.5 },
    Habits { least_commonness: Commonness(35), longest_word: 7, moves_noticed: 8, fading: 0.6 },
    Habits {
        least_commonness: Commonness::WELL_KNOWN,
        longest_word: usize::MAX,
        moves_noticed: 60,
        fading: 0.7,
    },
];

impl Habits {
    /// The words of `list` that this level knows.
    pub(crate) fn vocabulary(&self, list: &WordList) -> WordList {
        let short = list.iter().filter(|entry| entry.word.chars().count() <= self.longest_word);
        let mut ranks: Vec<_> = short.clone().map(|entry| entry.commonness).collect();
        ranks.sort_unstable();
        let enough =
            ranks.get(ranks.len().saturating_sub(LEAST_WORDS)).copied().unwrap_or_default();
        short.filter(|entry| entry.commonness >= self.least_commonness.min(enough)).collect()
    }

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
