//! Which word list each thing gets.

mod files;
mod house;
mod secrets;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;
use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::builtin::Data;
use slovoteka_lexicon::{Language, WordList, WordSource};

use self::files::Files;
use self::house::House;
pub use self::house::MAX_HOUSE_WORDS;
pub use self::secrets::Secrets;
use crate::error::{Code, Result};
use crate::words::Words;
use crate::{Home, Settings};

pub(crate) struct Lists {
    home: Arc<dyn Home>,
    given: WordSource,
    is_named: bool,
    optional: Option<PathBuf>,
    files: Files,
    builtin: Mutex<HashMap<Language, Arc<Words>>>,
    pools: secrets::Pools,
    pub(crate) house: Arc<House>,
}

impl Lists {
    pub(crate) fn new(home: Arc<dyn Home>, settings: &Settings) -> Self {
        Self {
            given: settings.words.clone(),
            is_named: settings.words_named,
            optional: settings.optional_words.clone(),
            files: Files::new(home.clone(), settings.copies.clone()),
            builtin: Mutex::default(),
            pools: secrets::Pools::default(),
            house: Arc::new(House::new(home.clone())),
            home,
        }
    }

    /// Whether no list was asked for, and none lies beside the program.
    pub(crate) fn is_default(&self) -> bool {
        !self.is_named && self.optional_file().is_none()
    }

    fn optional_file(&self) -> Option<WordSource> {
        let source = WordSource::file_or_builtin(self.optional.clone()?, Language::default());
        matches!(source, WordSource::File(_)).then_some(source)
    }

    /// The list that the service was given. A file that was never good in this run is an error.
    pub(crate) async fn given(&self) -> Result<Arc<Words>> {
        self.ready(self.given_plain().await?).await
    }

    async fn given_plain(&self) -> Result<Arc<Words>> {
        self.plain(&self.optional_file().unwrap_or_else(|| self.given.clone()), false).await
    }

    /// The list that a new game under `rules` gets, and whether it stands in for the given one.
    pub(crate) async fn for_rules(&self, rules: &RuleSet) -> Result<(Arc<Words>, bool)> {
        let (given, unread) = (self.given_plain().await?, WordList::default());
        // A built-in list is known by its language, and may be one that is never needed.
        let list = given.reading.as_ref().map_or(&unread, |reading| &reading.list);
        let source = rules.word_source(&given.source, list).ok_or(Code::NoWordList)?;
        if source == given.source {
            return Ok((self.ready(given).await?, false));
        }
        Ok((self.current(&source).await?, self.is_named || given.builtin().is_none()))
    }

    /// A game's list as it is now. Failing the file, it is the last good copy, and failing that
    /// the built-in list, with `trouble` set.
    pub(crate) async fn current(&self, source: &WordSource) -> Result<Arc<Words>> {
        self.ready(self.plain(source, true).await?).await
    }

    /// The list that a new game in the alphabet of these capitals would get.
    pub(crate) async fn for_letters(&self, letters: &str) -> Result<Arc<Words>> {
        let given = self.given_plain().await?;
        let spells = |language: &&Language| {
            letters.chars().all(|letter| language.letters().contains(letter))
        };
        let is_foreign = |own| match given.builtin().or_else(|| given.plain_list().language()) {
            Some(language) => language != own,
            None => !given.plain_list().alphabet_test()(letters),
        };
        match Language::ALL.iter().find(spells) {
            Some(&own) if is_foreign(own) => self.current(&WordSource::Builtin(own)).await,
            _ => self.ready(given).await,
        }
    }

    /// `plain` with its data at hand and the house words applied.
    async fn ready(&self, plain: Arc<Words>) -> Result<Arc<Words>> {
        if plain.reading.is_none() {
            self.home.need(Data::Words(plain.builtin().unwrap_or_default())).await?;
        }
        self.house.overlay(plain).await
    }

    async fn plain(&self, source: &WordSource, may_fall_back: bool) -> Result<Arc<Words>> {
        match source {
            WordSource::File(path) => self.files.read(path, may_fall_back).await,
            WordSource::Builtin(language) => {
                let words = || Arc::new(Words::new(source.clone(), None));
                Ok(self.builtin.lock().entry(*language).or_insert_with(words).clone())
            }
        }
    }
}
