//! Counting what is open.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;

type Counts<K> = Arc<Mutex<HashMap<K, u32>>>;

/// Up to so many things at once for each key.
pub(super) struct Slots<K> {
    most: u32,
    taken: Counts<K>,
}

/// Given back when dropped.
pub(super) struct Slot<K: Copy + Eq + Hash> {
    key: K,
    taken: Counts<K>,
}

impl<K: Copy + Eq + Hash> Slots<K> {
    pub(super) fn new(most: u32) -> Self {
        Self { most, taken: Counts::default() }
    }

    pub(super) fn take(&self, key: K) -> Option<Slot<K>> {
        let mut taken = self.taken.lock();
        let count = taken.entry(key).or_default();
        (*count < self.most).then(|| {
            *count += 1;
            Slot { key, taken: self.taken.clone() }
        })
    }
}

impl<K: Copy + Eq + Hash> Drop for Slot<K> {
    fn drop(&mut self) {
        let mut taken = self.taken.lock();
        match taken.get_mut(&self.key) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(taken.remove(&self.key)),
        }
    }
}
