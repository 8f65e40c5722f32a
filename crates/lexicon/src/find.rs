//! Finding words by pattern and by letters. Case does not matter, and Е may stand for Ё.
//!
//! ```
//! use slovoteka_lexicon::WordList;
//! use slovoteka_lexicon::find::{Letters, Pattern, Search};
//!
//! let list = WordList::of(["КИТ", "КОТ", "КОТЁЛ", "ТОК"]);
//! let search = Search {
//!     pattern: Some(Pattern::new("к?т*")?),
//!     letters: Some(Letters::rack("текол")?),
//!     ..Search::default()
//! };
//! assert!(search.run(&list).iter().map(|entry| entry.word).eq(["КОТЁЛ", "КОТ"]));
//! # Ok::<(), slovoteka_lexicon::find::BadQuery>(())
//! ```

mod letters;
mod pattern;

use std::cmp::Reverse;

pub use self::letters::Letters;
pub use self::pattern::Pattern;
use crate::{Commonness, Entry, WordList};

/// A query that is empty, is longer than any word, mixes alphabets or has a stray sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a query takes the letters of one alphabet, and wildcards")]
pub struct BadQuery;

/// What a word must be like. By default, any word will do.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// What it looks like.
    pub pattern: Option<Pattern>,
    /// What it is made of.
    pub letters: Option<Letters>,
    /// The least length.
    pub shortest: Option<usize>,
    /// The greatest length.
    pub longest: Option<usize>,
    /// Whether it must be well known.
    pub common_only: bool,
}

impl Search {
    /// The words of `list` that fit, in alphabetical order. Those made of letters come longest first.
    pub fn run<'a>(&self, list: &'a WordList) -> Vec<Entry<'a>> {
        let mut found: Vec<_> = list.iter().filter(|&entry| self.accepts(entry)).collect();
        // A list is in code point order, which is alphabetical but for Ё.
        if found.iter().any(|entry| entry.word.contains('Ё')) {
            found.sort_by(|a, b| {
                let order = a.word.chars().map(dotless).cmp(b.word.chars().map(dotless));
                order.then_with(|| b.word.cmp(a.word))
            });
        }
        if self.letters.is_some() {
            found.sort_by_key(|entry| Reverse(entry.word.chars().count()));
        }
        found
    }

    /// The letters that the query names, which tell its alphabet.
    pub fn named_letters(&self) -> String {
        let in_pattern = self.pattern.iter().flat_map(Pattern::letters);
        in_pattern.chain(self.letters.iter().flat_map(Letters::named)).collect()
    }

    fn accepts(&self, Entry { word, commonness }: Entry<'_>) -> bool {
        let lengths = self.shortest.unwrap_or(0)..=self.longest.unwrap_or(usize::MAX);
        (!self.common_only || commonness >= Commonness::WELL_KNOWN)
            && lengths.contains(&word.chars().count())
            && self.pattern.as_ref().is_none_or(|pattern| pattern.matches(word))
            && self.letters.as_ref().is_none_or(|letters| letters.make(word))
    }
}

fn dotless(letter: char) -> char {
    if letter == 'Ё' { 'Е' } else { letter }
}
