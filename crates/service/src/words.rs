//! A word list in use.

use std::sync::Arc;

use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::file::{FileError, Reading, Skipped};
use slovoteka_lexicon::{HouseWords, Language, WordList, WordSource, builtin};

/// A word list as it stood at one moment. It stays one `Arc` until its file changes or house words
/// change it, so whatever is built from it can be cached by that.
#[derive(Clone)]
pub struct Words {
    pub(crate) source: WordSource,
    /// The last good reading of a file.
    pub(crate) reading: Option<Arc<Reading>>,
    /// Why the file, as it is now, is not used.
    pub(crate) trouble: Option<Arc<FileError>>,
    /// The house words and what they make of the list, if they change it.
    pub(crate) overlay: Option<(Arc<HouseWords>, WordList)>,
}

impl Words {
    pub(crate) fn new(source: WordSource, reading: Option<Arc<Reading>>) -> Self {
        Self { source, reading, trouble: None, overlay: None }
    }

    /// The words, with the house words applied.
    pub fn list(&self) -> &WordList {
        self.overlay.as_ref().map_or_else(|| self.plain_list(), |(_, list)| list)
    }

    /// Where they came from.
    pub fn source(&self) -> &WordSource {
        &self.source
    }

    /// The entries of a file that are no words, if it has any.
    pub fn skipped(&self) -> Option<&Skipped> {
        self.reading.as_ref().map(|reading| &reading.skipped).filter(|skipped| skipped.total > 0)
    }

    /// The list without the house words.
    pub(crate) fn plain_list(&self) -> &WordList {
        let builtin = || builtin::words(self.builtin().unwrap_or_default());
        self.reading.as_ref().map_or_else(builtin, |reading| &reading.list)
    }

    /// Hangman's secrets, without the house words.
    pub(crate) fn plain_secrets(&self) -> &WordList {
        self.builtin().map_or_else(|| self.plain_list(), |language| builtin::secrets(language))
    }

    /// The language of the list, if it is a built-in one.
    pub(crate) fn builtin(&self) -> Option<Language> {
        if let WordSource::Builtin(language) = self.source { Some(language) } else { None }
    }

    /// These words as `house` would have them, unless that changes nothing.
    pub(crate) fn overlaid(&self, house: Arc<HouseWords>) -> Option<Self> {
        let list = house.apply(self.plain_list())?;
        Some(Self { overlay: Some((house, list)), ..self.clone() })
    }

    /// The words that `rules` have tiles for and allow.
    pub(crate) fn playable<'a>(&'a self, rules: &'a RuleSet) -> impl Iterator<Item = &'a str> {
        let least = rules.least_commonness();
        let allowed = self.list().iter().filter(move |entry| entry.commonness >= least);
        allowed.map(|entry| entry.word).filter(|word| rules.can_lay(word))
    }

    /// The source as a game stores it.
    pub(crate) fn key(&self) -> String {
        match &self.source {
            WordSource::Builtin(language) => language.code().into(),
            WordSource::File(path) => path.to_string_lossy().into(),
        }
    }
}
