//! What the bots of the ladder know and notice.

use slovoteka_lexicon::builtin::unfit;
use slovoteka_lexicon::{Commonness, WordList};

/// A vocabulary is widened until it has this many words, since a user's list may have no common ones.
const LEAST_WORDS: usize = 300;

/// A part of the word list, without what is unfit for children.
pub(crate) struct Knowledge {
    least_commonness: Commonness,
    longest_word: usize,
}

/// Each holds the one before. The last is that of the well-known words.
pub(crate) const KNOWLEDGE: [Knowledge; 3] = [
    Knowledge { least_commonness: Commonness(40), longest_word: 5 },
    Knowledge { least_commonness: Commonness(35), longest_word: 7 },
    Knowledge { least_commonness: Commonness::WELL_KNOWN, longest_word: usize::MAX },
];

impl Knowledge {
    pub(crate) fn vocabulary(&self, list: &WordList) -> WordList {
        let short = list.iter().filter(|entry| entry.word.chars().count() <= self.longest_word);
        let mut ranks: Vec<_> = short.clone().map(|entry| entry.commonness).collect();
        ranks.sort_unstable();
        let enough =
            ranks.get(ranks.len().saturating_sub(LEAST_WORDS)).copied().unwrap_or_default();
        let known = short.filter(|entry| entry.commonness >= self.least_commonness.min(enough));
        known.filter(|entry| unfit(entry.word).is_none()).collect()
    }
}

/// A way to take a turn.
#[derive(Clone, Copy)]
pub(crate) enum Habit {
    Glancing(Glance),
    /// The top score in well-known words, whatever it leaves on the rack.
    Greedy,
    /// The best of the well-known words by score and kept tiles, or a swap.
    Thrifty,
    /// The same of all words.
    Learned,
}

/// The best of the few moves that catch the eye, whatever it leaves on the rack.
#[derive(Clone, Copy)]
pub(crate) struct Glance {
    /// An index into [`KNOWLEDGE`].
    pub(crate) knowledge: usize,
    pub(crate) moves_noticed: usize,
    /// How each further letter scales the chance that a word is noticed.
    pub(crate) fading: f64,
    /// The same for each point that it scores, as premiums and awkward letters are overlooked first.
    pub(crate) shyness: f64,
    /// The most points that it ever sees, as a share of a strong player's turn.
    pub(crate) reach: f32,
    /// How many words it thinks of laying, where a turn may be several.
    pub(crate) most_words: usize,
    /// Whether it knows that a blank is worth keeping.
    pub(crate) knows_blanks: bool,
}

const PLAIN: Glance = Glance {
    knowledge: 0,
    moves_noticed: 1,
    fading: 1.0,
    shyness: 1.0,
    reach: f32::INFINITY,
    most_words: 1,
    knows_blanks: true,
};

/// What a strong bot falls back on.
pub(crate) const CAREFUL: Glance =
    Glance { knowledge: KNOWLEDGE.len() - 1, moves_noticed: 64, ..PLAIN };

const fn glancing(knowledge: usize, moves_noticed: usize, fading: f64, most_words: usize) -> Habit {
    Habit::Glancing(Glance { knowledge, moves_noticed, fading, most_words, ..PLAIN })
}

const fn shy(knowledge: usize, shyness: f64, reach: f32) -> Habit {
    Habit::Glancing(Glance { knowledge, shyness, reach, knows_blanks: false, ..PLAIN })
}

/// The weakest first. A bot's skill is a place among them: at 2.3 it takes three turns of ten by
/// the habit at 3, and the rest by that at 2.
pub(crate) const HABITS: [Habit; 11] = [
    shy(2, 0.2, 0.5),
    shy(2, 0.2, f32::INFINITY),
    shy(1, 0.75, f32::INFINITY),
    glancing(0, 1, 0.5, 1),
    glancing(0, 3, 0.5, 1),
    glancing(1, 6, 0.6, 2),
    glancing(1, 16, 0.7, 3),
    glancing(2, 32, 0.8, 4),
    Habit::Greedy,
    Habit::Thrifty,
    Habit::Learned,
];
