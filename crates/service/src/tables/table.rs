//! One game in memory, and the only way to change it: event, then disk, then state.

use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use slovoteka_store::StoreError;
use tokio::sync::watch;

use super::stopwatch::Stopwatch;
use super::{Change, Snapshot};
use crate::Home;
use crate::error::{Code, Result};
use crate::token::Hash;
use crate::words::Words;

pub(crate) struct Table {
    pub(crate) id: String,
    current: watch::Sender<Arc<Snapshot>>,
    /// Held from deciding a change until the state shows it.
    changing: Arc<tokio::sync::Mutex<()>>,
    /// Held while the next game is made, so that everyone who asks gets the same one.
    pub(crate) rematching: Arc<tokio::sync::Mutex<()>>,
    stopwatch: Mutex<Stopwatch>,
    home: Arc<dyn Home>,
}

/// What a task needs to look after a table without keeping it in memory.
pub(super) struct Attendant {
    pub(super) table: Weak<Table>,
    pub(super) changes: watch::Receiver<Arc<Snapshot>>,
    pub(super) home: Arc<dyn Home>,
}

impl Table {
    pub(super) fn new(
        id: String,
        mut snapshot: Snapshot,
        played: Duration,
        home: Arc<dyn Home>,
    ) -> Self {
        snapshot.settle_clock(home.now());
        Self {
            id,
            stopwatch: Mutex::new(Stopwatch::new(played, &snapshot.game)),
            current: watch::Sender::new(Arc::new(snapshot)),
            changing: Arc::default(),
            rematching: Arc::default(),
            home,
        }
    }

    pub(super) fn attendant(self: &Arc<Self>) -> Attendant {
        let (table, changes) = (Arc::downgrade(self), self.current.subscribe());
        Attendant { table, changes, home: self.home.clone() }
    }

    pub(crate) fn now(&self) -> Duration {
        self.home.now()
    }

    pub(crate) fn snapshot(&self) -> Arc<Snapshot> {
        self.current.borrow().clone()
    }

    pub(crate) fn played(&self) -> Duration {
        self.stopwatch.lock().played(self.now())
    }

    /// Records the change that `decide` gives, and answers once it is on disk.
    pub(crate) async fn change(
        self: &Arc<Self>,
        decide: impl FnOnce(&Snapshot) -> Result<Change>,
    ) -> Result<Arc<Snapshot>> {
        let changing = self.changing.clone().lock_owned().await;
        let before = self.snapshot();
        if before.deleted {
            return Err(Code::NoSuchGame.into());
        }
        let mut change = decide(&before)?;
        if change.is_empty() {
            return Ok(before);
        }
        let (table, after) = (self.clone(), before.after(&mut change, self.now())?);
        let recording = self.home.finish(async move {
            let _changing = changing;
            table.record(change, after).await
        });
        recording.await
    }

    async fn record(&self, change: Change, mut after: Snapshot) -> Result<Arc<Snapshot>> {
        let (store, played) = (self.home.stored()?, self.played());
        match store.append(&self.id, change.append(&after, played)).await {
            Ok(()) => {
                if !change.newly_seated(&after).is_empty() {
                    // The change is on disk, so it must show even if this cannot be read.
                    after.seated = store.seated(&self.id).await.unwrap_or_default().into();
                }
                Ok(self.publish(after, played))
            }
            // An earlier write reached the disk although it reported failure.
            Err(StoreError::Conflict) => {
                let saved = store.load_game(&self.id).await?.ok_or(Code::NoSuchGame)?;
                let mut stored = Snapshot::new(
                    saved.game,
                    saved.hosting,
                    saved.grants,
                    after.words,
                    saved.clocks,
                );
                stored.seated = after.seated;
                self.publish(stored, played);
                Err(Code::StaleVersion.into())
            }
            Err(error) => Err(error.into()),
        }
    }

    fn publish(&self, mut snapshot: Snapshot, played: Duration) -> Arc<Snapshot> {
        self.stopwatch.lock().follow(&snapshot.game, played, self.now());
        self.current.send_modify(|current| {
            // These may have changed while the disk was busy.
            (snapshot.words, snapshot.watchers) = (current.words.clone(), current.watchers.clone());
            snapshot.settle_clock(self.now());
            *current = Arc::new(snapshot);
        });
        self.snapshot()
    }

    /// Removes the game from disk. The table stays behind to say so until it is dropped.
    pub(crate) async fn delete(self: Arc<Self>) -> Result<()> {
        let home = self.home.clone();
        let deleting = home.finish(async move {
            let _changing = self.changing.lock().await;
            if self.snapshot().deleted {
                return Err(Code::NoSuchGame.into());
            }
            self.home.stored()?.delete_game(&self.id).await?;
            self.mark_deleted();
            Ok(())
        });
        deleting.await
    }

    /// Ends its streams and refuses its changes, but leaves the game on disk.
    pub(super) async fn close(&self) {
        let _changing = self.changing.lock().await;
        self.mark_deleted();
    }

    fn mark_deleted(&self) {
        self.current.send_modify(|current| {
            let last = Arc::make_mut(current);
            (last.deleted, last.clock) = (true, None);
        });
    }

    pub(super) fn use_words(&self, words: Arc<Words>) {
        self.current.send_if_modified(|snapshot| {
            let changed = !Arc::ptr_eq(&snapshot.words, &words);
            if changed {
                Arc::make_mut(snapshot).words = words;
            }
            changed
        });
    }

    /// Reads its remembered players anew.
    pub(super) async fn reseat(&self) -> Result<()> {
        let _changing = self.changing.lock().await;
        let seated = self.home.stored()?.seated(&self.id).await?;
        self.current.send_modify(|current| Arc::make_mut(current).seated = seated.into());
        Ok(())
    }

    /// Follows the table for whoever has `token`, starting with the current snapshot. Time played
    /// runs meanwhile.
    pub(crate) fn watch(self: &Arc<Self>, token: Option<Hash>) -> Watcher {
        self.stopwatch.lock().arrive(self.now());
        self.change_watchers(|watchers| watchers.push(token));
        let mut changes = self.current.subscribe();
        changes.mark_changed();
        Watcher { table: self.clone(), changes, token }
    }

    fn change_watchers(&self, change: impl FnOnce(&mut Vec<Option<Hash>>)) {
        self.current.send_if_modified(|current| {
            if !current.hosting.pause_when_away {
                return false;
            }
            let (before, after) = ((current.wait(), current.absent()), Arc::make_mut(current));
            change(&mut after.watchers);
            after.settle_clock(self.now());
            before != (after.wait(), after.absent())
        });
    }

    pub(super) fn note_clocks(&self) {
        // A change on its way to disk has a newer reading, which this must not follow.
        let Ok(_changing) = self.changing.try_lock() else { return };
        let now = self.snapshot();
        if let Some((store, clock)) = self.home.store().zip(now.clock) {
            store.note_clocks(&self.id, now.game.version(), clock.reading(self.now()));
        }
    }

    pub(super) fn note_time_played(&self) {
        let stopwatch = self.stopwatch.lock();
        if let Some(store) = self.home.store().filter(|_| stopwatch.is_running()) {
            store.note_time_played(&self.id, stopwatch.played(self.now()));
        }
    }
}

pub(crate) struct Watcher {
    table: Arc<Table>,
    changes: watch::Receiver<Arc<Snapshot>>,
    token: Option<Hash>,
}

impl Watcher {
    /// The latest snapshot, once there is one not yet seen.
    pub(crate) async fn next(&mut self) -> Option<Arc<Snapshot>> {
        self.changes.changed().await.ok()?;
        Some(self.changes.borrow_and_update().clone())
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.table.change_watchers(|watchers| {
            if let Some(at) = watchers.iter().position(|token| *token == self.token) {
                watchers.swap_remove(at);
            }
        });
        self.table.note_clocks();
        self.table.note_time_played();
        self.table.stopwatch.lock().leave(self.table.now());
    }
}
