//! The house words in memory, and the lists that they change.

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;
use slovoteka_lexicon::{HouseWord, HouseWords, Ruling};
use slovoteka_messages::t;
use slovoteka_store::{HouseEntry, StoreError};

use crate::error::{Code, Error, Result};
use crate::words::Words;
use crate::{Home, Lane};

/// Kept and banned together. A longer list belongs in a word file.
pub const MAX_HOUSE_WORDS: usize = 10_000;

pub(crate) struct House {
    home: Arc<dyn Home>,
    /// Empty until the store is first read.
    words: Mutex<Option<Arc<HouseWords>>>,
    /// Held from reading the words until their change is on disk and in memory.
    editing: tokio::sync::Mutex<()>,
    // Held across a rebuild, so that a list is rebuilt once and not by every waiting game.
    overlays: tokio::sync::Mutex<Vec<Overlay>>,
}

/// A list, and what it was made from.
struct Overlay {
    plain: Arc<Words>,
    house: Arc<HouseWords>,
    words: Arc<Words>,
}

impl House {
    pub(super) fn new(home: Arc<dyn Home>) -> Self {
        Self {
            home,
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
        if let Some(store) = self.home.store() {
            words.extend(store.house_words().await?.into_iter().filter_map(ruling));
        }
        Ok(self.words.lock().get_or_insert(Arc::new(words)).clone())
    }

    /// The words after `change`, once they are on disk.
    pub(crate) async fn edit(
        self: &Arc<Self>,
        change: impl FnOnce(&mut HouseWords) + Send + 'static,
    ) -> Result<Arc<HouseWords>> {
        let house = self.clone();
        let editing = self.home.finish(async move {
            let _editing = house.editing.lock().await;
            let before = house.words().await?;
            let mut after = HouseWords::clone(&before);
            change(&mut after);
            if after.len() > MAX_HOUSE_WORDS {
                return Err(Error::worded(Code::TooManyWords, |messages| {
                    t!(messages, "house-too-many", limit = MAX_HOUSE_WORDS)
                }));
            }
            house.save(&before, Arc::new(after)).await
        });
        editing.await
    }

    /// Has the words read anew after `replace`, which no edit overlaps.
    pub(super) async fn forget_during(
        &self,
        replace: impl Future<Output = Result<(), StoreError>>,
    ) -> Result<()> {
        let _editing = self.editing.lock().await;
        replace.await?;
        *self.words.lock() = None;
        Ok(())
    }

    async fn save(&self, before: &HouseWords, after: Arc<HouseWords>) -> Result<Arc<HouseWords>> {
        let (old, new) = (entries(before), entries(&after));
        let dropped = old.difference(&new).map(|entry| entry.word.clone()).collect();
        let added = new.difference(&old).cloned().collect();
        self.home.stored()?.change_house_words(dropped, added).await?;
        *self.words.lock() = Some(after.clone());
        if after.is_empty() {
            self.overlays.lock().await.clear();
        }
        Ok(after)
    }

    /// `plain` with the house words applied: the same `Arc` for as long as that is the same list.
    pub(super) async fn overlay(&self, plain: Arc<Words>) -> Result<Arc<Words>> {
        if self.words.lock().as_ref().is_some_and(|words| words.is_empty()) {
            return Ok(plain);
        }
        let mut overlays = self.overlays.lock().await;
        // A store that cannot be read has been logged, and is tried again for the next request.
        let Some(house) = self.words().await.ok().filter(|words| !words.is_empty()) else {
            return Ok(plain);
        };
        let last = overlays.iter().find(|last| Arc::ptr_eq(&last.plain, &plain));
        if let Some(last) = last.filter(|last| Arc::ptr_eq(&last.house, &house)) {
            return Ok(last.words.clone());
        }
        let last = last.map(|last| last.words.clone());
        let built =
            self.home.compute(Lane::Lists, move || Overlay::new(plain, house, last)).await?;
        let words = built.words.clone();
        let place = |words: &Words| (words.key(), words.language());
        overlays.retain(|old| place(&old.plain) != place(&built.plain));
        overlays.push(built);
        Ok(words)
    }
}

impl Overlay {
    fn new(plain: Arc<Words>, house: Arc<HouseWords>, last: Option<Arc<Words>>) -> Self {
        let words = match (plain.overlaid(house.clone()), last) {
            (None, _) => plain.clone(),
            (Some(words), Some(last)) if last.list() == words.list() => last,
            (Some(words), _) => Arc::new(words),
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
    use slovoteka_lexicon::{WordSource, file};

    use super::*;
    use crate::tests::TestHome;
    use crate::words::Base;

    #[tokio::test]
    async fn a_new_list_appears_exactly_when_its_words_change() {
        let house = Arc::new(House::new(TestHome::new()));
        let reading = Arc::new(file::parse("кот\nдом".as_bytes()).unwrap());
        let plain = Arc::new(Words::new(WordSource::File("own.txt".into()), Base::Own(reading)));
        let after = async |typed, ruling| {
            let word = HouseWord::new(typed).unwrap();
            let edit = house.edit(move |words| match ruling {
                Some(ruling) => words.rule(word, ruling),
                None => words.forget(&word),
            });
            edit.await.unwrap();
            house.overlay(plain.clone()).await.unwrap()
        };
        assert!(Arc::ptr_eq(&after("cat", Some(Ruling::Kept)).await, &plain));
        let kept = after("котэ", Some(Ruling::Kept)).await;
        assert!(kept.list().contains("КОТЭ") && !plain.list().contains("КОТЭ"));
        assert!(Arc::ptr_eq(&after("лес", Some(Ruling::Banned)).await, &kept));
        assert!(Arc::ptr_eq(&after("котэ", None).await, &plain));
        assert!(!after("кот", Some(Ruling::Banned)).await.list().contains("КОТ"));
    }
}
