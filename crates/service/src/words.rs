//! A word list in use.

use std::sync::Arc;

use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::file::{FileError, Reading, Skipped};
use slovoteka_lexicon::{HouseWords, Language, WordList, WordSource, builtin};

/// Starts the key of an uploaded list. No full path of a file does.
pub(crate) const UPLOAD_PREFIX: &str = "uploaded:";

/// A word list as it stood at one moment. It stays one `Arc` until its file changes or house words
/// change it, so whatever is built from it can be cached by that.
#[derive(Clone)]
pub struct Words {
    pub(crate) source: WordSource,
    /// Its id, if it was uploaded. The source then only gives its name.
    pub(crate) upload: Option<String>,
    pub(crate) base: Base,
    pub(crate) trouble: Option<Trouble>,
    /// The house words and what they make of the list, if they change it.
    pub(crate) overlay: Option<(Arc<HouseWords>, WordList)>,
}

/// The words that the house words are applied to.
#[derive(Clone)]
pub(crate) enum Base {
    Builtin(Language),
    Own(Arc<Reading>),
}

/// Why a file, as it is now, is not used.
#[derive(Clone)]
pub(crate) enum Trouble {
    File(Arc<FileError>),
    /// It has no word in the game's alphabet.
    OtherAlphabet,
}

/// A word a line, which is how a list is stored and sent.
pub(crate) fn lines(list: &WordList) -> String {
    list.iter().flat_map(|entry| [entry.word, "\n"]).collect()
}

impl Words {
    pub(crate) fn new(source: WordSource, base: Base) -> Self {
        Self { source, upload: None, base, trouble: None, overlay: None }
    }

    pub(crate) fn built_in(language: Language) -> Self {
        Self::new(WordSource::Builtin(language), Base::Builtin(language))
    }

    /// The words, with the house words applied.
    pub fn list(&self) -> &WordList {
        self.overlay.as_ref().map_or_else(|| self.plain_list(), |(_, list)| list)
    }

    /// Where they came from.
    pub fn source(&self) -> &WordSource {
        &self.source
    }

    /// What was left out of a file, if anything was.
    pub fn skipped(&self) -> Option<&Skipped> {
        self.reading().map(|reading| &reading.skipped).filter(|skipped| !skipped.is_empty())
    }

    /// The clue that a file gives for `word`.
    pub fn clue(&self, word: &str) -> Option<&str> {
        self.reading()?.clue(word)
    }

    /// Whether they come from a file with clues.
    pub fn has_clues(&self) -> bool {
        self.reading().is_some_and(|reading| reading.has_clues())
    }

    pub(crate) fn reading(&self) -> Option<&Arc<Reading>> {
        if let Base::Own(reading) = &self.base { Some(reading) } else { None }
    }

    /// The language of the list, if it is a built-in one.
    pub(crate) fn builtin(&self) -> Option<Language> {
        if let Base::Builtin(language) = self.base { Some(language) } else { None }
    }

    /// The language that most of its words are in.
    pub(crate) fn language(&self) -> Option<Language> {
        self.builtin().or_else(|| self.plain_list().language())
    }

    /// The list without the house words.
    pub(crate) fn plain_list(&self) -> &WordList {
        match &self.base {
            Base::Builtin(language) => builtin::words(*language),
            Base::Own(reading) => &reading.list,
        }
    }

    /// Hangman's secrets, without the house words.
    pub(crate) fn plain_secrets(&self) -> &WordList {
        self.builtin().map_or_else(|| self.plain_list(), |language| builtin::secrets(language))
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
        match (&self.upload, &self.source) {
            (Some(id), _) => format!("{UPLOAD_PREFIX}{id}"),
            (None, WordSource::Builtin(language)) => language.code().into(),
            (None, WordSource::File(path)) => path.to_string_lossy().into(),
        }
    }
}
