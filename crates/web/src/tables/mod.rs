//! The games in memory. Each is read from disk when asked for, and dropped when left alone.

mod bots;
mod clock;
mod snapshot;
mod stopwatch;
mod table;
mod timekeeper;

use std::collections::HashMap;
use std::ffi::OsStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use slovoteka_erudit::Game;
use slovoteka_lexicon::WordSource;
use slovoteka_store::{Append, Grant, Hosting};

pub(crate) use self::clock::Clock;
pub(crate) use self::snapshot::{Change, Snapshot};
pub(crate) use self::table::Table;
use crate::app::App;
use crate::error::{Error, Result};
use crate::lists::Words;
use crate::token;

const TENDING_PERIOD: Duration = Duration::from_secs(5);
/// How long the clock and the bots wait when the disk refuses their turn.
const RETRY_PAUSE: Duration = Duration::from_secs(5);
const IDLE_LIFETIME: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(crate) struct Tables {
    /// Each table, and when it was last asked for.
    open: Mutex<HashMap<String, (Arc<Table>, Instant)>>,
}

impl App {
    /// Saves a new game, dealt unless a seat is free.
    pub(crate) async fn create_table(
        &self,
        game: Game,
        mut hosting: Hosting,
        words: Arc<Words>,
        grants: Vec<Grant>,
    ) -> Result<Arc<Table>> {
        (hosting.words, hosting.seed) = (words.key(), self.next_seed());
        let empty = Snapshot::new(game, hosting, grants, words);
        let mut first = Change::default();
        if empty.game.players().iter().all(|player| !player.vacant) {
            first = empty.game.deal(&mut empty.rng())?.into();
        }
        let (id, now) = (token::id(), empty.after(&first)?);
        let append =
            Append::new(&first.events, &now.game, Duration::ZERO).granting(now.grants.clone());
        self.store.create_game(&id, &now.game, &now.hosting, append).await?;
        Ok(self.tables.admit(Table::open(id, now, Duration::ZERO, self)))
    }

    /// The game `id`, with its word list up to date.
    pub(crate) async fn table(&self, id: &str) -> Result<Arc<Table>> {
        if let Some(table) = self.tables.find(id) {
            let now = table.snapshot();
            if now.deleted {
                return Err(Error::NoSuchGame);
            }
            table.use_words(self.lists.current(&now.words.source).await);
            return Ok(table);
        }
        let saved = self.store.load_game(id).await?.ok_or(Error::NoSuchGame)?;
        let words = self.lists.current(&WordSource::from(OsStr::new(&saved.hosting.words))).await;
        let now = Snapshot::new(saved.game, saved.hosting, saved.grants, words);
        Ok(self.tables.admit(Table::open(id.into(), now, saved.played, self)))
    }
}

impl Tables {
    fn find(&self, id: &str) -> Option<Arc<Table>> {
        let mut open = self.open.lock();
        let (table, asked) = open.get_mut(id)?;
        *asked = Instant::now();
        Some(table.clone())
    }

    /// Of two requests that read one game at once, both get the first one's table.
    fn admit(&self, table: Arc<Table>) -> Arc<Table> {
        self.open.lock().entry(table.id.clone()).or_insert((table, Instant::now())).0.clone()
    }
}

/// Saves the times played and drops the idle games, for as long as it is polled.
pub(crate) async fn tend(app: &App) {
    loop {
        tokio::time::sleep(TENDING_PERIOD).await;
        app.tables.open.lock().retain(|_, (table, asked)| {
            table.note_time_played();
            let is_timed = table.snapshot().clock.is_some_and(Clock::is_running);
            is_timed || Arc::strong_count(table) > 1 || asked.elapsed() < IDLE_LIFETIME
        });
    }
}
