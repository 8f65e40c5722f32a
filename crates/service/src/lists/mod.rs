//! Which word list each thing gets.

mod files;
mod house;
mod secrets;
mod uploads;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;
use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::builtin::Data;
use slovoteka_lexicon::{Language, WordList, WordSource};
use slovoteka_store::StoreError;

use self::files::Files;
use self::house::House;
pub use self::house::MAX_HOUSE_WORDS;
pub use self::secrets::Secrets;
use crate::error::{Code, Result};
use crate::words::{UPLOAD_PREFIX, Words};
use crate::{Home, Settings};

pub(crate) struct Lists {
    home: Arc<dyn Home>,
    given: WordSource,
    is_named: bool,
    optional: Option<PathBuf>,
    files: Files,
    uploads: uploads::Uploads,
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
            files: Files::new(home.clone(), settings),
            uploads: uploads::Uploads::default(),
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
        self.plain(&self.optional_file().unwrap_or_else(|| self.given.clone())).await
    }

    /// The list that a new game under `rules` gets, and whether it stands in for the given one.
    pub(crate) async fn for_rules(&self, rules: &RuleSet) -> Result<(Arc<Words>, bool)> {
        let (given, unread) = (self.given_plain().await?, WordList::default());
        // A built-in list is known by its language, and may be one that is never needed.
        let list = given.reading().map_or(&unread, |reading| &reading.list);
        let source = rules.word_source(&given.source, list).ok_or(Code::NoWordList)?;
        if source == given.source {
            return Ok((self.ready(given).await?, false));
        }
        Ok((
            self.ready(self.plain(&source).await?).await?,
            self.is_named || given.builtin().is_none(),
        ))
    }

    /// The list that a game under `rules` stores as `key`, as it is now.
    pub(crate) async fn for_game(&self, key: &str, rules: &RuleSet) -> Result<Arc<Words>> {
        match (key.strip_prefix(UPLOAD_PREFIX), Language::from_code(key)) {
            (Some(id), _) => self.uploaded(id).await,
            (None, Some(language)) => self.built_in(language).await,
            (None, None) => self.ready(self.files.for_game(key.as_ref(), rules).await?).await,
        }
    }

    pub(crate) async fn built_in(&self, language: Language) -> Result<Arc<Words>> {
        self.ready(self.plain(&WordSource::Builtin(language)).await?).await
    }

    /// The same without the house words, and so alike in every home.
    pub(crate) async fn as_built(&self, language: Language) -> Result<Arc<Words>> {
        self.home.need(Data::Words(language)).await?;
        self.plain(&WordSource::Builtin(language)).await
    }

    /// Drops all that was read from the database, which `replace` changes as a whole.
    pub(crate) async fn forget_during(
        &self,
        replace: impl Future<Output = Result<(), StoreError>>,
    ) -> Result<()> {
        let mut uploads = self.uploads.lock().await;
        self.house.forget_during(replace).await?;
        uploads.clear();
        self.files.forget().await;
        Ok(())
    }

    /// The list that a new game in the alphabet of these capitals would get.
    pub(crate) async fn for_letters(&self, letters: &str) -> Result<Arc<Words>> {
        let given = self.given_plain().await?;
        let spells = |language: &&Language| {
            letters.chars().all(|letter| language.letters().contains(letter))
        };
        let is_foreign = |own| match given.language() {
            Some(language) => language != own,
            None => !given.plain_list().alphabet_test()(letters),
        };
        match Language::ALL.iter().find(spells) {
            Some(&own) if is_foreign(own) => self.built_in(own).await,
            _ => self.ready(given).await,
        }
    }

    /// `plain` with its data at hand and the house words applied.
    async fn ready(&self, plain: Arc<Words>) -> Result<Arc<Words>> {
        if let Some(language) = plain.builtin() {
            self.home.need(Data::Words(language)).await?;
        }
        self.house.overlay(plain).await
    }

    async fn plain(&self, source: &WordSource) -> Result<Arc<Words>> {
        match source {
            WordSource::File(path) => self.files.read(path).await,
            WordSource::Builtin(language) => {
                let words = || Arc::new(Words::built_in(*language));
                Ok(self.builtin.lock().entry(*language).or_insert_with(words).clone())
            }
        }
    }
}
