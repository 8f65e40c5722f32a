//! The house words in memory, and the lists that they change.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use slovoteka_lexicon::{HouseWord, HouseWords, Ruling, WordSource};
use slovoteka_service::MAX_HOUSE_WORDS;
use slovoteka_store::{HouseEntry, Store};

use super::Words;
use crate::error::Result;

pub(crate) struct House {
    store: Arc<Store>,
    /// Empty until the store is first read.
    words: Mutex<Option<Arc<HouseWords>>>,
    /// Held from reading the words until their change is on disk and in memory.
    editing: tokio::sync::Mutex<()>,
    // Held across a rebuild, so that a list is rebuilt once and not by every waiting game.
    overlays: tokio::sync::Mutex<HashMap<WordSource, Overlay>>,
}

/// A list, and what it was made from.
struct Overlay {
    plain: Arc<Words>,
    house: Arc<HouseWords>,
    words: Arc<Words>,
}

impl House {
    pub(super) fn new(store: Arc<Store>) -> Self {
        Self {
            store,
            words: Mutex::default(),
            editing: tokio::sync::Mutex::default(),
            overlays: tokio::sync::Mutex::default(),
        }
    }

    pub(crate) async fn words(&self) -> Result<Arc<HouseWords>> {
        if let Some(words) = self.words.lock().clone() {
            return Ok(words);
        }
        let ruling = |HouseEntry { word, banned }| {
            Some((HouseWord::new(&word)?, if banned { Ruling::Banned } else { Ruling::Kept }))
        };
        let mut words = HouseWords::default();
        words.extend(self.store.house_words().await?.into_iter().filter_map(ruling));
        Ok(self.words.lock().get_or_insert(Arc::new(words)).clone())
    }

    /// The words after `change`, once they are on disk. If they would be too many, it gives `None`
    /// and nothing changes.
    pub(crate) async fn edit(
        self: &Arc<Self>,
        change: impl FnOnce(&mut HouseWords) + Send + 'static,
    ) -> Result<Option<Arc<HouseWords>>> {
        let house = self.clone();
        // A task of its own, or a client that hangs up could stop it between disk and memory.
        let editing = tokio::spawn(async move {
            let _editing = house.editing.lock().await;
            let before = house.words().await?;
            let mut after = HouseWords::clone(&before);
            change(&mut after);
            if after.len() > MAX_HOUSE_WORDS {
                return Ok(None);
            }
            house.save(&before, Arc::new(after)).await.map(Some)
        });
        editing.await?
    }

    async fn save(&self, before: &HouseWords, after: Arc<HouseWords>) -> Result<Arc<HouseWords>> {
        let (old, new) = (entries(before), entries(&after));
        let dropped = old.difference(&new).map(|entry| entry.word.clone()).collect();
        self.store.change_house_words(dropped, new.difference(&old).cloned().collect()).await?;
        *self.words.lock() = Some(after.clone());
        if after.is_empty() {
            self.overlays.lock().await.clear();
        }
        Ok(after)
    }

    /// `plain` with the house words applied: the same `Arc` for as long as that is the same list.
    pub(super) async fn overlay(&self, plain: Arc<Words>) -> Arc<Words> {
        if self.words.lock().as_ref().is_some_and(|words| words.is_empty()) {
            return plain;
        }
        let mut overlays = self.overlays.lock().await;
        // A store that cannot be read has been logged, and is tried again for the next request.
        let Some(house) = self.words().await.ok().filter(|words| !words.is_empty()) else {
            return plain;
        };
        let last = overlays.get(&plain.source).filter(|last| Arc::ptr_eq(&last.plain, &plain));
        if let Some(last) = last.filter(|last| Arc::ptr_eq(&last.house, &house)) {
            return last.words.clone();
        }
        let last = last.map(|last| last.words.clone());
        let built = tokio::task::spawn_blocking(move || Overlay::new(plain, house, last));
        let built = built.await.expect("applying house words does not panic");
        let words = built.words.clone();
        overlays.insert(words.source.clone(), built);
        words
    }
}

impl Overlay {
    fn new(plain: Arc<Words>, house: Arc<HouseWords>, last: Option<Arc<Words>>) -> Self {
        let words = match (house.apply(plain.list()), last) {
            (None, _) => plain.clone(),
            (Some(list), Some(last)) if *last.list() == list => last,
            (overlaid, _) => Arc::new(Words {
                source: plain.source.clone(),
                reading: plain.reading.clone(),
                trouble: plain.trouble.clone(),
                stamp: plain.stamp,
                overlaid,
            }),
        };
        Self { plain, house, words }
    }
}

fn entries(words: &HouseWords) -> HashSet<HouseEntry> {
    let entry = |(word, ruling): (&HouseWord, _)| HouseEntry {
        word: word.as_str().into(),
        banned: ruling == Ruling::Banned,
    };
    words.iter().map(entry).collect()
}

#[cfg(test)]
mod tests {
    use slovoteka_lexicon::file;

    use super::*;

    #[tokio::test]
    async fn a_new_list_appears_exactly_when_its_words_change() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("slovoteka.db")).unwrap();
        let house = Arc::new(House::new(Arc::new(store)));
        let plain = Arc::new(Words {
            source: WordSource::File("own.txt".into()),
            reading: Some(Arc::new(file::parse("кот\nдом".as_bytes()).unwrap())),
            trouble: None,
            stamp: None,
            overlaid: None,
        });
        let after = async |typed, ruling| {
            let word = HouseWord::new(typed).unwrap();
            let edit = house.edit(move |words| match ruling {
                Some(ruling) => words.rule(word, ruling),
                None => words.forget(&word),
            });
            edit.await.unwrap().unwrap();
            house.overlay(plain.clone()).await
        };
        assert!(Arc::ptr_eq(&after("cat", Some(Ruling::Kept)).await, &plain));
        let kept = after("котэ", Some(Ruling::Kept)).await;
        assert!(kept.list().contains("КОТЭ") && !plain.list().contains("КОТЭ"));
        assert!(Arc::ptr_eq(&after("лес", Some(Ruling::Banned)).await, &kept));
        assert!(Arc::ptr_eq(&after("котэ", None).await, &plain));
        assert!(!after("кот", Some(Ruling::Banned)).await.list().contains("КОТ"));
    }
}
