//! One game in memory, and the only way to change it: event, then disk, then state.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_erudit::{Event, Game, Refusal};
use slovoteka_store::{Append, Grant, Hosting, Role, Store, StoreError};
use tokio::sync::watch;

use super::stopwatch::Stopwatch;
use crate::error::{Error, Result};
use crate::lists::Words;
use crate::token::Hash;

/// A table at one moment.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) game: Game,
    pub(crate) grants: Vec<Grant>,
    pub(crate) words: Arc<Words>,
}

impl Snapshot {
    pub(crate) fn role_of(&self, token: &Hash) -> Option<Role> {
        self.grants.iter().find(|grant| grant.token_hash == *token).map(|grant| grant.role)
    }

    /// Refuses a request that was made with another state in mind.
    pub(crate) fn expect_version(&self, version: u64) -> Result<()> {
        if self.game.is_over() {
            Err(Refusal::GameOver.into())
        } else if version == u64::from(self.game.version()) {
            Ok(())
        } else {
            Err(Error::StaleVersion)
        }
    }
}

pub(crate) struct Table {
    pub(crate) id: String,
    pub(crate) hosting: Hosting,
    current: watch::Sender<Arc<Snapshot>>,
    /// Held from deciding an event until the state shows it.
    changing: Arc<tokio::sync::Mutex<()>>,
    stopwatch: Mutex<Stopwatch>,
    store: Arc<Store>,
}

/// The generator for a game's next event. It needs no stored state, so a restart draws the same.
pub(super) fn rng(hosting: &Hosting, game: &Game) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(hosting.seed);
    rng.set_stream(game.version().into());
    rng
}

impl Table {
    pub(super) fn new(
        id: String,
        hosting: Hosting,
        snapshot: Snapshot,
        played: Duration,
        store: Arc<Store>,
    ) -> Self {
        let stopwatch = Mutex::new(Stopwatch::new(played, snapshot.game.is_over()));
        Self {
            id,
            hosting,
            current: watch::Sender::new(Arc::new(snapshot)),
            changing: Arc::default(),
            stopwatch,
            store,
        }
    }

    pub(crate) fn snapshot(&self) -> Arc<Snapshot> {
        self.current.borrow().clone()
    }

    pub(crate) fn played(&self) -> Duration {
        self.stopwatch.lock().played()
    }

    /// Records the event that `decide` gives, and answers once it is on disk.
    pub(crate) async fn change(
        self: &Arc<Self>,
        decide: impl FnOnce(&Snapshot, &mut ChaCha8Rng) -> Result<Event>,
    ) -> Result<Arc<Snapshot>> {
        let changing = self.changing.clone().lock_owned().await;
        let before = self.snapshot();
        let event = decide(&before, &mut rng(&self.hosting, &before.game))?;
        let game = before.game.clone().apply(&event).map_err(|_| Error::Internal)?;
        let (table, after) = (
            self.clone(),
            Snapshot { game, grants: before.grants.clone(), words: before.words.clone() },
        );
        // A task of its own, or a client that hangs up could stop it between disk and state.
        let recording = tokio::spawn(async move {
            let _changing = changing;
            table.record(event, after).await
        });
        recording.await?
    }

    async fn record(&self, event: Event, after: Snapshot) -> Result<Arc<Snapshot>> {
        let played = self.played();
        match self.store.append(&self.id, Append::new(&[event], &after.game, played)).await {
            Ok(()) => Ok(self.publish(after, played)),
            // An earlier write reached the disk although it reported failure.
            Err(StoreError::Conflict) => {
                let saved = self.store.load_game(&self.id).await?.ok_or(Error::NoSuchGame)?;
                self.publish(Snapshot { game: saved.game, grants: saved.grants, ..after }, played);
                Err(Error::StaleVersion)
            }
            Err(error) => Err(error.into()),
        }
    }

    fn publish(&self, snapshot: Snapshot, played: Duration) -> Arc<Snapshot> {
        if snapshot.game.is_over() {
            self.stopwatch.lock().finish(played);
        }
        let snapshot = Arc::new(snapshot);
        self.current.send_replace(snapshot.clone());
        snapshot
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

    /// Follows the table, starting with the current snapshot. Time played runs meanwhile.
    pub(crate) fn watch(self: &Arc<Self>) -> Watcher {
        self.stopwatch.lock().arrive();
        let mut changes = self.current.subscribe();
        changes.mark_changed();
        Watcher { table: self.clone(), changes }
    }

    pub(super) fn note_time_played(&self) {
        let stopwatch = self.stopwatch.lock();
        if stopwatch.is_running() {
            self.store.note_time_played(&self.id, stopwatch.played());
        }
    }
}

pub(crate) struct Watcher {
    table: Arc<Table>,
    changes: watch::Receiver<Arc<Snapshot>>,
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
        self.table.note_time_played();
        self.table.stopwatch.lock().leave();
    }
}
