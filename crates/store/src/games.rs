//! Creating, extending, reading and deleting games.

use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, params};
use slovoteka_erudit::{Event, Game};

use crate::columns::{json, millis};
use crate::players::Seating;
use crate::replay::{events, load};
use crate::{ClockReading, Grant, Hosting, SavedGame, Store, StoreError, Summary};

/// New events of a game, with what follows from them.
#[derive(Debug)]
pub struct Append {
    events: Vec<String>,
    version: u32,
    finished: bool,
    summary: String,
    played: Duration,
    grants: Option<Vec<Grant>>,
    hosting: Option<String>,
    clocks: Option<String>,
    seating: Option<Seating>,
}

impl Append {
    /// `events`, which lead to the game `after`, by when it had been `played` for so long.
    pub fn new(events: &[Event], after: &Game, played: Duration) -> Self {
        Self {
            events: events.iter().map(json).collect(),
            version: after.version(),
            finished: after.is_over(),
            summary: json(&Summary::of(after)),
            played,
            grants: None,
            hosting: None,
            clocks: None,
            seating: None,
        }
    }

    /// Also replaces all of the game's grants.
    #[must_use]
    pub fn granting(self, grants: Vec<Grant>) -> Self {
        Self { grants: Some(grants), ..self }
    }

    /// Also replaces how the game is run.
    #[must_use]
    pub fn hosted(self, hosting: &Hosting) -> Self {
        Self { hosting: Some(json(hosting)), ..self }
    }

    /// Also stores what the game's clocks show.
    #[must_use]
    pub fn timed(self, clocks: ClockReading) -> Self {
        Self { clocks: Some(json(&clocks)), ..self }
    }

    /// Also gives `seats` to the players of `circle` who have those names, and remembers new ones.
    /// A seat without a name goes to nobody who is remembered.
    #[must_use]
    pub fn seating(self, circle: String, seats: Vec<(usize, Option<String>)>) -> Self {
        Self { seating: Some(Seating { circle, seats }), ..self }
    }

    fn write(&self, db: &Connection, id: &str, now: i64) -> Result<(), StoreError> {
        let expected = self.version - self.events.len() as u32;
        let key: i64 = db
            .prepare_cached(
                "UPDATE games SET version = ?, finished = ?, summary = ?, played_ms = ?, updated_ms = ?,
                 clocks = ? WHERE id = ? AND version = ? RETURNING key",
            )?
            .query_row(
                params![self.version, self.finished, self.summary, millis(self.played), now, self.clocks, id, expected],
                |row| row.get(0),
            )
            .optional()?
            .ok_or(StoreError::Conflict)?;
        for (version, event) in (expected + 1..).zip(&self.events) {
            db.prepare_cached("INSERT INTO events VALUES (?, ?, ?)")?
                .execute(params![key, version, event])?;
        }
        if let Some(hosting) = &self.hosting {
            db.prepare_cached("UPDATE setups SET hosting = ? WHERE game = ?")?
                .execute(params![hosting, key])?;
        }
        if let Some(grants) = &self.grants {
            db.prepare_cached("DELETE FROM grants WHERE game = ?")?.execute([key])?;
            let mut insert = db.prepare_cached("INSERT INTO grants VALUES (?, ?, ?)")?;
            for grant in grants {
                insert.execute(params![key, grant.token_hash, json(&grant.role)])?;
            }
        }
        self.seating.as_ref().map_or(Ok(()), |seating| seating.write(db, (key, id), now))
    }
}

impl Store {
    /// Saves a new `game`, whose events so far are all in `first`.
    pub async fn create_game(
        &self,
        id: &str,
        game: &Game,
        hosting: &Hosting,
        first: Append,
    ) -> Result<(), StoreError> {
        let (id, setup, hosting) = (id.to_owned(), json(game.setup()), json(hosting));
        let now = self.now_ms();
        let create = self.write(move |db| {
            db.prepare_cached("INSERT INTO games VALUES (NULL, ?, 0, 0, 0, 0, '{}', NULL)")?
                .execute([&id])?;
            db.prepare_cached("INSERT INTO setups VALUES (?, ?, ?)")?.execute(params![
                db.last_insert_rowid(),
                setup,
                hosting
            ])?;
            first.write(db, &id, now)
        });
        create.await
    }

    /// Adds events to a game, if it is still at the version that they follow.
    pub async fn append(&self, id: &str, append: Append) -> Result<(), StoreError> {
        let (id, now) = (id.to_owned(), self.now_ms());
        self.write(move |db| append.write(db, &id, now)).await
    }

    /// Removes a game with all that belongs to it.
    pub async fn delete_game(&self, id: &str) -> Result<(), StoreError> {
        let id = id.to_owned();
        let delete = self.write(move |db| {
            db.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([id])?;
            Ok(())
        });
        delete.await
    }

    /// Notes in the background how long a game has been played. Each append does so too, and more
    /// surely.
    pub fn note_time_played(&self, id: &str, played: Duration) {
        let id = id.to_owned();
        drop(self.write(move |db| {
            let mut update = db.prepare_cached(
                "UPDATE games SET played_ms = max(played_ms, ?) WHERE id = ? AND NOT finished",
            )?;
            Ok(update.execute(params![millis(played), id])?)
        }));
    }

    /// Notes in the background what the clocks show, unless the game has gone past `version`.
    pub fn note_clocks(&self, id: &str, version: u32, clocks: ClockReading) {
        let id = id.to_owned();
        drop(self.write(move |db| {
            let mut update =
                db.prepare_cached("UPDATE games SET clocks = ? WHERE id = ? AND version = ?")?;
            Ok(update.execute(params![json(&clocks), id, version])?)
        }));
    }

    /// Reads a game and replays its events.
    pub async fn load_game(&self, id: &str) -> Result<Option<SavedGame>, StoreError> {
        let id = id.to_owned();
        self.read(move |db| load(db, &id)).await
    }

    /// The events of a game, in order. An unknown game has none.
    pub async fn game_events(&self, id: &str) -> Result<Vec<Event>, StoreError> {
        let id = id.to_owned();
        let read = self.read(move |db| {
            let key = db.query_row("SELECT key FROM games WHERE id = ?", [id], |row| row.get(0));
            key.optional()?.map_or(Ok(Vec::new()), |key| events(db, key))
        });
        read.await
    }

    /// The id of the newest game in which the token with this hash is a guest's.
    pub async fn find_invitation(&self, hash: [u8; 32]) -> Result<Option<String>, StoreError> {
        let find = self.read(move |db| {
            let mut select = db.prepare_cached(
                r#"SELECT id FROM grants JOIN games ON key = game
                   WHERE token_hash = ? AND role = '"guest"' ORDER BY game DESC LIMIT 1"#,
            )?;
            Ok(select.query_row([hash], |row| row.get(0)).optional()?)
        });
        find.await
    }
}
