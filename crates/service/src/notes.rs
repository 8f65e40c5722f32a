//! What the coach keeps at hand: the latest reviews, as far as they have got, and the daily puzzles.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use slovoteka_engine::Puzzle;

use crate::token::Hash;
use crate::view::Reviewed;
use crate::words::Words;

const MAX_KEPT: usize = 16;

/// Whoever holds it does the work, and the others wait for that.
pub(crate) type Slot<T> = Arc<tokio::sync::Mutex<Option<T>>>;

#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) reviews: Shelf<Reviewed>,
    pub(crate) puzzles: Shelf<Arc<Puzzle>>,
}

type Place<T> = (Hash, Weak<Words>, Slot<T>);

/// The most recently used last.
pub(crate) struct Shelf<T>(Mutex<Vec<Place<T>>>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Shelf<T> {
    /// The place of what `key` names among `words`.
    pub(crate) fn slot(&self, key: Hash, words: &Arc<Words>) -> Slot<T> {
        let (mut kept, words) = (self.0.lock(), Arc::downgrade(words));
        let found = kept.iter().position(|(own, among, _)| *own == key && among.ptr_eq(&words));
        let slot = found.map(|index| kept.remove(index).2).unwrap_or_default();
        if kept.len() >= MAX_KEPT {
            kept.remove(0);
        }
        kept.push((key, words, slot.clone()));
        slot
    }
}
