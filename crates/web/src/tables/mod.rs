//! The games in memory. Each is read from disk when asked for, and dropped when left alone.

mod stopwatch;
mod table;

use std::collections::HashMap;
use std::ffi::OsStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use slovoteka_erudit::Game;
use slovoteka_lexicon::WordSource;
use slovoteka_store::{Append, Grant, Hosting};

pub(crate) use self::table::{Snapshot, Table};
use crate::app::App;
use crate::error::{Error, Result};
use crate::lists::Words;
use crate::token;

const TENDING_PERIOD: Duration = Duration::from_secs(5);
const IDLE_LIFETIME: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(crate) struct Tables {
    /// Each table, and when it was last asked for.
    open: Mutex<HashMap<String, (Arc<Table>, Instant)>>,
}

impl App {
    /// Deals and saves a new game.
    pub(crate) async fn create_table(
        &self,
        game: Game,
        words: Arc<Words>,
        grants: Vec<Grant>,
    ) -> Result<Arc<Table>> {
        let mut hosting = Hosting::default();
        (hosting.words, hosting.seed) = (words.key(), self.next_seed());
        let deal = game.deal(&mut table::rng(&hosting, &game))?;
        let game = game.apply(&deal).map_err(|_| Error::Internal)?;
        let id = token::id();
        let first = Append::new(&[deal], &game, Duration::ZERO).granting(grants.clone());
        self.store.create_game(&id, &game, &hosting, first).await?;
        let snapshot = Snapshot { game, grants, words };
        Ok(self.tables.admit(Table::new(id, hosting, snapshot, Duration::ZERO, self.store.clone())))
    }

    /// The game `id`, with its word list up to date.
    pub(crate) async fn table(&self, id: &str) -> Result<Arc<Table>> {
        if let Some(table) = self.tables.find(id) {
            table.use_words(self.lists.current(&table.snapshot().words.source).await);
            return Ok(table);
        }
        let saved = self.store.load_game(id).await?.ok_or(Error::NoSuchGame)?;
        let words = self.lists.current(&WordSource::from(OsStr::new(&saved.hosting.words))).await;
        let snapshot = Snapshot { game: saved.game, grants: saved.grants, words };
        Ok(self.tables.admit(Table::new(
            id.into(),
            saved.hosting,
            snapshot,
            saved.played,
            self.store.clone(),
        )))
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
    fn admit(&self, table: Table) -> Arc<Table> {
        self.open
            .lock()
            .entry(table.id.clone())
            .or_insert_with(|| (Arc::new(table), Instant::now()))
            .0
            .clone()
    }
}

/// Saves the running clocks and drops the idle games, for as long as it is polled.
pub(crate) async fn tend(app: &App) {
    loop {
        tokio::time::sleep(TENDING_PERIOD).await;
        app.tables.open.lock().retain(|_, (table, asked)| {
            table.note_time_played();
            Arc::strong_count(table) > 1 || asked.elapsed() < IDLE_LIFETIME
        });
    }
}
