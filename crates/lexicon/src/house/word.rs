use crate::alphabet::without_yo;
use crate::file::{self, Flaw};
use crate::{Alphabet, Entry, WordList};

/// A word that tiles could spell: two letters or more and nothing else, spelt as lists spell it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HouseWord(String);

impl HouseWord {
    /// The word that was `typed`, if it is one.
    pub fn new(typed: &str) -> Option<Self> {
        Self::read(typed.trim()).ok()?
    }

    /// Gives `None` for a single letter, which a word file may hold but no turn can lay.
    pub(super) fn read(entry: &str) -> Result<Option<Self>, Flaw> {
        let mut word = String::new();
        file::push_word(entry, &mut word)?;
        if let Some(sign) = word.chars().find(|symbol| !symbol.is_alphabetic()) {
            return Err(Flaw::Sign(sign));
        }
        Ok((word.chars().count() >= 2).then_some(Self(word)))
    }

    /// The word, in capitals.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The entries of `list` that are this word, but for the dots of Ё.
    pub fn spellings_in<'a>(&self, list: &'a WordList) -> Vec<Entry<'a>> {
        list.readings(&self.folded(), &Alphabet::e_for_yo())
    }

    pub(super) fn folded(&self) -> String {
        without_yo(&self.0).into_owned()
    }
}
