//! What the lower levels know and notice.

use slovoteka_lexicon::{Commonness, WordList};

/// A vocabulary is widened until it has this many words, since a user's list may have no common ones.
const LEAST_WORDS: usize = 300;

pub(crate) struct Habits {
    least_commonness: Commonness,
    longest_word: usize,
    pub(crate) moves_noticed: usize,
    /// How each further letter scales the chance that a word is noticed.
    pub(crate) fading: f64,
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
}
