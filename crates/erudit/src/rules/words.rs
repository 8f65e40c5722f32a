//! Which words a rule set can use.

use slovoteka_lexicon::{Commonness, WordList, WordSource};

use super::RuleSet;

impl RuleSet {
    /// Whether `word` fits the board and there are tiles for all its letters.
    pub fn can_lay(&self, word: &str) -> bool {
        (2..=self.board_size().into()).contains(&word.chars().count())
            && self.alphabet().spells(word)
    }

    /// How common a word must be to count.
    pub fn least_commonness(&self) -> Commonness {
        if self.switches().common_words_only { Commonness::WELL_KNOWN } else { Commonness::RARE }
    }

    /// Where these rules get their words when given `list`, which came from `source`: from there if
    /// it is in their alphabet, else from the built-in list of their own, if there is one.
    pub fn word_source(&self, source: &WordSource, list: &WordList) -> Option<WordSource> {
        let suits = match (self.language(), source) {
            (Some(own), WordSource::Builtin(given)) => own == *given,
            (Some(own), WordSource::File(_)) => list.language() == Some(own),
            (None, WordSource::Builtin(_)) => false,
            (None, WordSource::File(_)) => {
                2 * list.iter().filter(|entry| self.alphabet().spells(entry.word)).count()
                    > list.len()
            }
        };
        if suits { Some(source.clone()) } else { self.language().map(WordSource::Builtin) }
    }
}
