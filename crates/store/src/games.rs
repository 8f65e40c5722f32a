//! Creating, extending, reading, listing and deleting games.

use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Row, params};
use slovoteka_erudit::{Event, Game};

use crate::columns::{json, millis, parse};
use crate::{Grant, Hosting, Listing, SavedGame, Store, StoreError, Summary};

const GAMES: &str =
    "SELECT key, version, played_ms, setup, hosting FROM games JOIN setups ON game = key";
const LISTINGS: &str = "SELECT id, updated_ms, finished, summary, hosting
                        FROM games JOIN setups ON setups.game = key";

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

    fn write(&self, db: &Connection, id: &str, now: i64) -> Result<(), StoreError> {
        let expected = self.version - self.events.len() as u32;
        let key: i64 = db
            .prepare_cached(
                "UPDATE games SET version = ?, finished = ?, summary = ?, played_ms = ?, updated_ms = ?
                 WHERE id = ? AND version = ? RETURNING key",
            )?
            .query_row(
                params![self.version, self.finished, self.summary, millis(self.played), now, id, expected],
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
        Ok(())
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
            db.prepare_cached("INSERT INTO games VALUES (NULL, ?, 0, 0, 0, 0, '{}')")?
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

    /// Reads a game and replays its events.
    pub async fn load_game(&self, id: &str) -> Result<Option<SavedGame>, StoreError> {
        let id = id.to_owned();
        let load = self.read(move |db| {
            let mut select = db.prepare_cached(&format!("{GAMES} WHERE id = ?"))?;
            select.query_and_then([id], |row| saved_game(db, row))?.next().transpose()
        });
        load.await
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

    /// Up to `limit` finished or unfinished games, the latest first, after skipping `offset`.
    pub async fn list_games(
        &self,
        finished: bool,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<Listing>, StoreError> {
        let list = self.read(move |db| {
            let mut select = db.prepare_cached(&format!(
                "{LISTINGS} WHERE finished = ? ORDER BY updated_ms DESC, key DESC LIMIT ? OFFSET ?"
            ))?;
            select.query_and_then(params![finished, limit, offset], listing)?.collect()
        });
        list.await
    }

    /// The listings of those games for which the given hash is that of a token, the latest first.
    pub async fn find_games(
        &self,
        claims: Vec<(String, [u8; 32])>,
    ) -> Result<Vec<Listing>, StoreError> {
        let find = self.read(move |db| {
            let mut select = db.prepare_cached(&format!(
                "{LISTINGS} JOIN grants ON grants.game = key WHERE id = ? AND token_hash = ?"
            ))?;
            let mut found = Vec::new();
            for claim in claims {
                found.extend(select.query_and_then(claim, listing)?.next().transpose()?);
            }
            found.sort_by_key(|game| std::cmp::Reverse(game.updated_ms));
            Ok(found)
        });
        find.await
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

/// Replays every game.
pub(crate) fn check_all(db: &Connection) -> Result<(), StoreError> {
    db.prepare(GAMES)?.query_and_then([], |row| saved_game(db, row).map(drop))?.collect()
}

fn events(db: &Connection, key: i64) -> Result<Vec<Event>, StoreError> {
    db.prepare_cached("SELECT event FROM events WHERE game = ? ORDER BY version")?
        .query_and_then([key], |row| parse(row, 0))?
        .collect()
}

fn saved_game(db: &Connection, row: &Row) -> Result<SavedGame, StoreError> {
    let key: i64 = row.get(0)?;
    let game = Game::replay(parse(row, 3)?, &events(db, key)?)
        .map_err(|broken| StoreError::Damaged(broken.to_string()))?;
    if game.version() != row.get::<_, u32>(1)? {
        return Err(StoreError::Damaged("events of a game are missing".into()));
    }
    let grants = db
        .prepare_cached("SELECT token_hash, role FROM grants WHERE game = ?")?
        .query_and_then([key], |row| Ok(Grant { token_hash: row.get(0)?, role: parse(row, 1)? }))?
        .collect::<Result<_, StoreError>>()?;
    let played = Duration::from_millis(row.get::<_, i64>(2)?.unsigned_abs());
    Ok(SavedGame { game, hosting: parse(row, 4)?, grants, played })
}

fn listing(row: &Row) -> Result<Listing, StoreError> {
    // One unreadable summary must not hide the other games.
    let summary = parse(row, 3).unwrap_or_default();
    let (finished, devices) = (row.get(2)?, parse(row, 4).is_ok_and(|run: Hosting| run.devices));
    Ok(Listing { id: row.get(0)?, updated_ms: row.get(1)?, finished, devices, summary })
}
