//! The word lists in use. A file is read again whenever it changes.

mod house;
mod secrets;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::Mutex;
use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::file::{self, FileError, Reading, Skipped};
use slovoteka_lexicon::{HouseWord, Language, WordList, WordSource, builtin};
use slovoteka_messages::Describe;

pub(crate) use self::house::House;
use crate::error::{Error, Result};
use crate::{Config, instance, token};

/// A word list as it stood at one moment. It stays one `Arc` until its file changes or house words
/// change it, so whatever is built from it can be cached by that.
pub(crate) struct Words {
    pub(crate) source: WordSource,
    /// The last good reading of a file.
    reading: Option<Arc<Reading>>,
    /// Why the file, as it is now, is not used.
    pub(crate) trouble: Option<Arc<FileError>>,
    stamp: Stamp,
    /// The list with the house words applied, if they change it.
    overlaid: Option<WordList>,
}

type Stamp = Option<(SystemTime, u64)>;

impl Words {
    pub(crate) fn list(&self) -> &WordList {
        self.overlaid.as_ref().unwrap_or_else(|| self.plain_list())
    }

    pub(crate) fn has_house_words(&self) -> bool {
        self.overlaid.is_some()
    }

    /// The list without the house words.
    pub(crate) fn plain_list(&self) -> &WordList {
        match (&self.reading, &self.source) {
            (Some(reading), _) => &reading.list,
            (None, WordSource::Builtin(language)) => builtin::words(*language),
            (None, WordSource::File(_)) => builtin::words(Language::default()),
        }
    }

    /// The words that `rules` have tiles for and allow.
    pub(crate) fn playable<'a>(&'a self, rules: &'a RuleSet) -> impl Iterator<Item = &'a str> {
        let least = rules.least_commonness();
        let allowed = self.list().iter().filter(move |entry| entry.commonness >= least);
        allowed.map(|entry| entry.word).filter(|word| rules.can_lay(word))
    }

    pub(crate) fn skipped(&self) -> Option<&Skipped> {
        self.reading.as_ref().map(|reading| &reading.skipped).filter(|skipped| skipped.total > 0)
    }

    /// The source as a game stores it.
    pub(crate) fn key(&self) -> String {
        match &self.source {
            WordSource::Builtin(language) => language.code().into(),
            WordSource::File(path) => path.to_string_lossy().into(),
        }
    }
}

pub(crate) struct Lists {
    given: WordSource,
    is_named: bool,
    optional: Option<PathBuf>,
    /// Holds the last good copy of each file, so that a game outlives the file.
    copies: PathBuf,
    // Held across a read, so that a changed file is read once and not by every waiting game.
    known: tokio::sync::Mutex<HashMap<WordSource, Arc<Words>>>,
    builtin: Mutex<HashMap<Language, Arc<Words>>>,
    pools: secrets::Pools,
    pub(crate) house: Arc<House>,
}

impl Lists {
    pub(crate) fn new(config: &Config, store: Arc<slovoteka_store::Store>) -> Self {
        let given = match &config.words {
            WordSource::File(path) => {
                WordSource::File(std::path::absolute(path).unwrap_or_else(|_| path.clone()))
            }
            builtin => builtin.clone(),
        };
        Self {
            given,
            is_named: config.words_named,
            optional: config.optional_words.clone(),
            copies: config.data_dir.join("word-files"),
            known: tokio::sync::Mutex::default(),
            builtin: Mutex::default(),
            pools: secrets::Pools::default(),
            house: Arc::new(House::new(store)),
        }
    }

    /// Whether no list was asked for, and none lies beside the program.
    pub(crate) fn is_default(&self) -> bool {
        !self.is_named && self.optional_file().is_none()
    }

    fn optional_file(&self) -> Option<PathBuf> {
        self.optional.clone().filter(|path| path.symlink_metadata().is_ok())
    }

    /// The list that the server was given. A file that was never good in this run is an error.
    pub(crate) async fn for_new_game(&self) -> Result<Arc<Words>, FileError> {
        Ok(self.house.overlay(self.given().await?).await)
    }

    async fn given(&self) -> Result<Arc<Words>, FileError> {
        let optional = self.optional_file();
        self.fetch(&optional.map_or_else(|| self.given.clone(), WordSource::File), false).await
    }

    /// The list that a new game under `rules` gets, and whether it stands in for the given one.
    pub(crate) async fn for_rules(&self, rules: &RuleSet) -> Result<(Arc<Words>, bool)> {
        let given = self.for_new_game().await?;
        let source =
            rules.word_source(&given.source, given.plain_list()).ok_or(Error::NoWordList)?;
        if source == given.source {
            return Ok((given, false));
        }
        Ok((
            self.current(&source).await,
            self.is_named || matches!(given.source, WordSource::File(_)),
        ))
    }

    /// A game's list as it is now. Failing the file, it is the last good copy, and failing that
    /// the built-in list, with `trouble` set.
    pub(crate) async fn current(&self, source: &WordSource) -> Arc<Words> {
        let plain = self.fetch(source, true).await.expect("a game's list always has a fallback");
        self.house.overlay(plain).await
    }

    /// The list that a new game in the alphabet of `word` would get.
    pub(crate) async fn for_word(&self, word: &HouseWord) -> Result<Arc<Words>> {
        self.for_letters(word.as_str()).await
    }

    /// The list that a new game in the alphabet of these capitals would get.
    pub(crate) async fn for_letters(&self, letters: &str) -> Result<Arc<Words>> {
        let given = self.for_new_game().await?;
        let spells = |language: &&Language| {
            letters.chars().all(|letter| language.letters().contains(letter))
        };
        let is_foreign = |own| match given.plain_list().language() {
            Some(language) => language != own,
            None => !given.plain_list().alphabet_test()(letters),
        };
        Ok(match Language::ALL.iter().find(spells) {
            Some(&own) if is_foreign(own) => self.current(&WordSource::Builtin(own)).await,
            _ => given,
        })
    }

    async fn fetch(
        &self,
        source: &WordSource,
        may_fall_back: bool,
    ) -> Result<Arc<Words>, FileError> {
        let path = match source {
            WordSource::File(path) => path.clone(),
            WordSource::Builtin(language) => {
                let words = || {
                    Arc::new(Words {
                        source: source.clone(),
                        reading: None,
                        trouble: None,
                        stamp: None,
                        overlaid: None,
                    })
                };
                return Ok(self.builtin.lock().entry(*language).or_insert_with(words).clone());
            }
        };
        let mut known = self.known.lock().await;
        let last = known.get(source).filter(|last| may_fall_back || last.reading.is_some());
        let stamp = stamp(&path);
        if let Some(last) = last.filter(|last| last.stamp == stamp) {
            return Ok(last.clone());
        }
        let last_good = last.and_then(|last| last.reading.clone());
        let copy = self
            .copies
            .join(token::fingerprint(path.as_os_str().as_encoded_bytes()))
            .with_extension("txt");
        let read = tokio::task::spawn_blocking(move || match file::read(&path) {
            Ok(reading) => {
                keep_copy(&copy, &reading.list);
                Ok((Some(Arc::new(reading)), None))
            }
            Err(error) if last_good.is_none() && !may_fall_back => Err(error),
            Err(error) => Ok((
                last_good.or_else(|| file::read(&copy).ok().map(Arc::new)),
                Some(Arc::new(error)),
            )),
        });
        let (reading, trouble) = read.await.expect("reading a word file does not panic")?;
        let words =
            Arc::new(Words { source: source.clone(), reading, trouble, stamp, overlaid: None });
        known.insert(source.clone(), words.clone());
        Ok(words)
    }
}

fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

fn keep_copy(copy: &Path, list: &WordList) {
    let text: String = list.iter().flat_map(|entry| [entry.word, "\n"]).collect();
    let saved = copy
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| instance::replace_file(copy, text.as_bytes()));
    if let Err(error) = saved {
        tracing::warn!(%error, "no copy of the word file was kept");
    }
}

/// The last part of `path`: guests are not told the host's folders.
pub(crate) fn file_name(path: &Path) -> &Path {
    path.file_name().map_or(path, Path::new)
}

pub(crate) fn describe_privately(error: &FileError, language: Language) -> String {
    FileError { path: file_name(&error.path).into(), cause: error.cause.clone() }.describe(language)
}
