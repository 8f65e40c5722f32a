//! Word files. One is read again whenever it changes, and the database keeps its last good words.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::file::{self, FileError, Phrases, Reading};
use slovoteka_lexicon::{Alphabet, Language, WordSource};
use tokio::sync::Mutex;

use super::uploads::parse;
use crate::error::Result;
use crate::words::{Base, Trouble, Words, lines};
use crate::{Home, Lane, Settings, token};

type Stamp = Option<(SystemTime, u64)>;

/// A file as it was last seen.
struct Seen {
    stamp: Stamp,
    now: Result<Arc<Words>, Arc<FileError>>,
    /// In this run, and so also where the database could not keep it.
    last_good: Option<Arc<Reading>>,
    /// What the games in each alphabet get.
    for_games: Vec<(Alphabet, Arc<Words>)>,
}

pub(super) struct Files {
    home: Arc<dyn Home>,
    keeps_copies: bool,
    phrases: Phrases,
    // Held across a read, so that a changed file is read once and not by every waiting game.
    seen: Mutex<HashMap<PathBuf, Seen>>,
}

impl Files {
    pub(super) fn new(home: Arc<dyn Home>, settings: &Settings) -> Self {
        let (keeps_copies, phrases) = (settings.keeps_word_files, settings.phrases);
        Self { home, keeps_copies, phrases, seen: Mutex::default() }
    }

    /// The file's words, or else those that it last had in this run, with `trouble` set.
    pub(super) async fn read(&self, path: &Path) -> Result<Arc<Words>> {
        let mut all = self.seen.lock().await;
        let now = &self.refresh(&mut all, path).await?.now;
        now.clone().map_err(|error| FileError::clone(&error).into())
    }

    /// The last words of the file that a game under `rules` can be played with. If none were ever
    /// kept, it is a built-in list. Unless they are the file's present words, `trouble` is set.
    pub(super) async fn for_game(&self, path: &Path, rules: &RuleSet) -> Result<Arc<Words>> {
        let mut all = self.seen.lock().await;
        let seen = self.refresh(&mut all, path).await?;
        if let Some((_, words)) = seen.for_games.iter().find(|(own, _)| own == rules.alphabet()) {
            return Ok(words.clone());
        }
        let suits =
            |reading: &Reading| reading.list.iter().any(|it| rules.alphabet().spells(it.word));
        let words = match &seen.now {
            Ok(words) if words.reading().is_some_and(|reading| suits(reading)) => words.clone(),
            unusable => {
                let trouble = match unusable {
                    Ok(words) => words.trouble.clone().unwrap_or(Trouble::OtherAlphabet),
                    Err(error) => Trouble::File(error.clone()),
                };
                let mut good = seen.last_good.clone().filter(|reading| suits(reading));
                let mut copies =
                    self.home.stored()?.word_file_copies(name(path)).await?.into_iter();
                while good.is_none()
                    && let Some(copy) = copies.next()
                {
                    good = parse(&*self.home, copy.into()).await?.ok().filter(suits).map(Arc::new);
                }
                let base =
                    good.map_or(Base::Builtin(rules.language().unwrap_or_default()), Base::Own);
                let source = WordSource::File(path.into());
                Arc::new(Words { trouble: Some(trouble), ..Words::new(source, base) })
            }
        };
        seen.for_games.push((rules.alphabet().clone(), words.clone()));
        Ok(words)
    }

    /// Has every file read and kept anew, as a restored database needs.
    pub(super) async fn forget(&self) {
        self.seen.lock().await.clear();
    }

    async fn refresh<'a>(
        &self,
        all: &'a mut HashMap<PathBuf, Seen>,
        path: &Path,
    ) -> Result<&'a mut Seen> {
        let (stamp, last) = (stamp(path), all.get(path));
        // A file that was never good may become readable without changing.
        let is_current = |last: &Seen| last.stamp == stamp && (last.now.is_ok() || stamp.is_none());
        if !last.is_some_and(is_current) {
            let before = last.and_then(|last| last.now.as_ref().ok()?.reading().cloned());
            let mut seen = self.look(path, stamp, before).await?;
            if let Some(last) =
                all.remove(path).filter(|last| last.stamp == stamp && seen.now.is_err())
            {
                seen = last;
            }
            all.insert(path.into(), seen);
        }
        Ok(all.get_mut(path).expect("it was there, or has been put there"))
    }

    async fn look(
        &self,
        path: &Path,
        stamp: Stamp,
        last_good: Option<Arc<Reading>>,
    ) -> Result<Seen> {
        let (own, source) = (path.to_owned(), WordSource::File(path.into()));
        let phrases = self.phrases;
        let now =
            match self.home.compute(Lane::Lists, move || file::read_with(&own, phrases)).await? {
                Ok(reading) => {
                    let reading = Arc::new(reading);
                    if let Err(error) = self.keep(path, reading.clone()).await {
                        tracing::warn!(%error, "no copy of the word file was kept");
                    }
                    Ok(Words::new(source, Base::Own(reading)))
                }
                Err(error) => match &last_good {
                    None => Err(Arc::new(error)),
                    Some(reading) => Ok(Words {
                        trouble: Some(Trouble::File(Arc::new(error))),
                        ..Words::new(source, Base::Own(reading.clone()))
                    }),
                },
            };
        Ok(Seen { stamp, now: now.map(Arc::new), last_good, for_games: Vec::new() })
    }

    async fn keep(&self, path: &Path, reading: Arc<Reading>) -> Result<()> {
        if !self.keeps_copies {
            return Ok(());
        }
        let write_out = move || {
            let is_used = |language: &&Language| {
                let is_own = |letter| language.letters().contains(letter);
                reading.list.iter().any(|entry| entry.word.chars().all(is_own))
            };
            let alphabets = Language::ALL.iter().filter(is_used).map(|it| it.code()).collect();
            (alphabets, lines(&reading.list))
        };
        let (alphabets, words) = self.home.compute(Lane::Lists, write_out).await?;
        Ok(self.home.stored()?.keep_word_file(name(path), alphabets, words).await?)
    }
}

/// What the database knows a file by.
fn name(path: &Path) -> String {
    token::fingerprint(path.as_os_str().as_encoded_bytes())
}

fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
