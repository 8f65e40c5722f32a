//! The games in memory. Each is read from disk when asked for, and dropped when left alone.

mod bots;
mod clock;
mod learning;
mod saving;
mod snapshot;
mod stopwatch;
mod table;
mod timekeeper;
mod waiting;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use slovoteka_erudit::{Event, Game};
use slovoteka_store::{ClockReading, Grant, Hosting};
use tokio::sync::{RwLock, RwLockWriteGuard};

pub(crate) use self::clock::Clock;
#[cfg(test)]
pub(crate) use self::learning::learnt_under;
pub(crate) use self::snapshot::{Change, MAX_EVENTS, Snapshot};
pub(crate) use self::table::{Table, Watcher};
pub(crate) use self::waiting::Wait;
use crate::error::{Code, Result};
use crate::lists::Lists;
use crate::words::Words;
use crate::{Home, token};

const TENDING_PERIOD: Duration = Duration::from_secs(5);
/// How long the clock and the bots wait when the disk refuses their turn.
const RETRY_PAUSE: Duration = Duration::from_secs(5);
const IDLE_LIFETIME: Duration = Duration::from_secs(30);

/// What a game brings with it from elsewhere.
#[derive(Default)]
pub(crate) struct Past {
    pub(crate) events: Vec<Event>,
    pub(crate) played: Duration,
    pub(crate) clocks: ClockReading,
}

pub(crate) struct Tables {
    home: Arc<dyn Home>,
    lists: Arc<Lists>,
    /// Each table, and when it was last asked for.
    open: Mutex<HashMap<String, (Arc<Table>, Duration)>>,
    /// Read while a game comes into memory, and written while none may.
    door: RwLock<()>,
}

impl Tables {
    pub(crate) fn new(home: Arc<dyn Home>, lists: Arc<Lists>) -> Self {
        Self { home, lists, open: Mutex::default(), door: RwLock::default() }
    }

    /// Saves a new game, dealt unless it has a past or a seat is free.
    pub(crate) async fn create(
        &self,
        game: Game,
        past: Past,
        mut hosting: Hosting,
        words: Arc<Words>,
        grants: Vec<Grant>,
    ) -> Result<Arc<Table>> {
        let _entering = self.door.read().await;
        hosting.words = words.key();
        let empty = Snapshot::new(game, hosting, grants.clone(), words, past.clocks);
        let mut first = Change::from(past.events);
        if first.events.is_empty() && empty.game.players().iter().all(|player| !player.vacant) {
            first = empty.game.deal(&mut empty.rng())?.into();
        }
        // A game that comes from elsewhere has its clock's reading and its penalties already.
        let clock = empty.clock;
        let mut now = Snapshot { clock: None, ..empty }.after(&mut first, self.home.now())?;
        now.clock = clock;
        let (id, store) = (token::id(&*self.home), self.home.stored()?);
        let append = first.granting(grants).append(&now, past.played);
        store.create_game(&id, &now.game, &now.hosting, append).await?;
        self.admit(id, now, past.played).await
    }

    /// The game `id`, with its word list up to date.
    pub(crate) async fn get(&self, id: &str) -> Result<Arc<Table>> {
        if let Some(table) = self.find(id) {
            if table.snapshot().deleted {
                return Err(Code::NoSuchGame.into());
            }
            self.renew_words(&table).await?;
            return Ok(table);
        }
        let _entering = self.door.read().await;
        let saved = self.home.stored()?.load_game(id).await?.ok_or(Code::NoSuchGame)?;
        let words = self.lists.for_game(&saved.hosting.words, saved.game.rules()).await?;
        let now = Snapshot::new(saved.game, saved.hosting, saved.grants, words, saved.clocks);
        self.admit(id.into(), now, saved.played).await
    }

    async fn renew_words(&self, table: &Table) -> Result<()> {
        let now = table.snapshot();
        table.use_words(self.lists.for_game(&now.hosting.words, now.game.rules()).await?);
        Ok(())
    }

    /// Shows a change to the house words at every table, whose pages then judge their tiles anew.
    pub(crate) async fn spread_house_words(&self) {
        let tables = Vec::from_iter(self.open.lock().values().map(|(table, _)| table.clone()));
        for table in tables {
            // The next request for that game tries again, and reports a failure.
            let _ = self.renew_words(&table).await;
        }
    }

    /// Drops every table, and lets none in for as long as the result is held.
    pub(crate) async fn close_all(&self) -> RwLockWriteGuard<'_, ()> {
        let closed = self.door.write().await;
        let open = std::mem::take(&mut *self.open.lock());
        for (table, _) in open.into_values() {
            table.close().await;
        }
        closed
    }

    /// Shows a change to the remembered player `id` at the tables where they sit.
    pub(crate) async fn reseat(&self, id: &str) {
        let has_them =
            |table: &Arc<Table>| table.snapshot().seated.iter().any(|(_, it)| it.id == id);
        let tables = Vec::from_iter(
            self.open.lock().values().map(|(table, _)| table.clone()).filter(has_them),
        );
        for table in tables {
            // It only keeps an old colour until it is next read from disk.
            let _ = table.reseat().await;
        }
    }

    fn find(&self, id: &str) -> Option<Arc<Table>> {
        let mut open = self.open.lock();
        let (table, asked) = open.get_mut(id)?;
        *asked = self.home.now();
        Some(table.clone())
    }

    /// Starts the clock and the bots. Of two requests that read one game at once, both get the
    /// first one's table.
    async fn admit(
        &self,
        id: String,
        mut snapshot: Snapshot,
        played: Duration,
    ) -> Result<Arc<Table>> {
        if snapshot.hosting.circle.is_some() {
            snapshot.seated = self.home.stored()?.seated(&id).await?.into();
        }
        let mut open = self.open.lock();
        let (table, _) = open.entry(id.clone()).or_insert_with(|| {
            let game = &snapshot.game;
            let is_timed = snapshot.clock.is_some() && !game.is_over();
            let has_bots = game.players().iter().any(|player| player.bot.is_some());
            let needs_searches = has_bots || game.setup().hints;
            // A free seat can be handed to a bot at any time.
            let may_need_bots = (needs_searches || snapshot.hosting.devices) && !game.is_over();
            let table = Arc::new(Table::new(id, snapshot, played, self.home.clone()));
            if is_timed {
                self.home.spawn(Box::pin(timekeeper::keep(table.attendant())));
            }
            if may_need_bots {
                self.home.spawn(Box::pin(bots::play(table.attendant(), needs_searches)));
            }
            (table, self.home.now())
        });
        Ok(table.clone())
    }

    pub(crate) async fn tend(&self) {
        loop {
            self.home.sleep(TENDING_PERIOD).await;
            let now = self.home.now();
            self.open.lock().retain(|_, (table, asked)| {
                table.note_time_played();
                let is_timed = table.snapshot().clock.is_some_and(Clock::is_running);
                is_timed || Arc::strong_count(table) > 1 || now < *asked + IDLE_LIFETIME
            });
        }
    }
}
