//! Word files. One is read again whenever it changes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use std::{fs, io};

use slovoteka_lexicon::{WordList, WordSource, file};
use tokio::sync::Mutex;

use crate::error::Result;
use crate::words::Words;
use crate::{Home, Lane, token};

type Stamp = Option<(SystemTime, u64)>;

pub(super) struct Files {
    home: Arc<dyn Home>,
    copies: Option<PathBuf>,
    // Held across a read, so that a changed file is read once and not by every waiting game.
    known: Mutex<HashMap<PathBuf, (Stamp, Arc<Words>)>>,
}

impl Files {
    pub(super) fn new(home: Arc<dyn Home>, copies: Option<PathBuf>) -> Self {
        Self { home, copies, known: Mutex::default() }
    }

    /// The file's words, or the last good ones. Only if it `may_fall_back` can those be from an
    /// earlier run, or none at all.
    pub(super) async fn read(&self, path: &Path, may_fall_back: bool) -> Result<Arc<Words>> {
        let mut known = self.known.lock().await;
        let last = known.get(path).filter(|(_, last)| may_fall_back || last.reading.is_some());
        let stamp = stamp(path);
        if let Some((_, last)) = last.filter(|(then, _)| *then == stamp) {
            return Ok(last.clone());
        }
        let (last_good, own) = (last.and_then(|(_, last)| last.reading.clone()), path.to_owned());
        let name = token::fingerprint(path.as_os_str().as_encoded_bytes());
        let copy = self.copies.as_ref().map(|folder| folder.join(name).with_extension("txt"));
        let read = self.home.compute(Lane::Lists, move || match file::read(&own) {
            Ok(reading) => {
                if let Some(Err(error)) = copy.map(|copy| keep_copy(&copy, &reading.list)) {
                    tracing::warn!(%error, "no copy of the word file was kept");
                }
                Ok(Words::new(WordSource::File(own), Some(Arc::new(reading))))
            }
            Err(error) if last_good.is_none() && !may_fall_back => Err(error),
            Err(error) => {
                let reading = last_good.or_else(|| file::read(&copy?).ok().map(Arc::new));
                let trouble = Some(Arc::new(error));
                Ok(Words { trouble, ..Words::new(WordSource::File(own), reading) })
            }
        });
        let words = Arc::new(read.await??);
        known.insert(path.into(), (stamp, words.clone()));
        Ok(words)
    }
}

fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

fn keep_copy(copy: &Path, list: &WordList) -> io::Result<()> {
    let text: String = list.iter().flat_map(|entry| [entry.word, "\n"]).collect();
    let draft = copy.with_extension("new");
    copy.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(&draft, text)?;
    fs::File::options().write(true).open(&draft)?.sync_all()?;
    fs::rename(draft, copy)
}
