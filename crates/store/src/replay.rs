//! Reading a game back from its events.

use std::time::Duration;

use rusqlite::{Connection, Row};
use slovoteka_erudit::{Event, Game};

use crate::columns::parse;
use crate::{Grant, SavedGame, StoreError};

const GAMES: &str =
    "SELECT key, version, played_ms, setup, hosting, clocks FROM games JOIN setups ON game = key";

pub(crate) fn load(db: &Connection, id: &str) -> Result<Option<SavedGame>, StoreError> {
    let mut select = db.prepare_cached(&format!("{GAMES} WHERE id = ?"))?;
    select.query_and_then([id], |row| saved_game(db, row))?.next().transpose()
}

/// Replays every game.
pub(crate) fn check_all(db: &Connection) -> Result<(), StoreError> {
    db.prepare(GAMES)?.query_and_then([], |row| saved_game(db, row).map(drop))?.collect()
}

pub(crate) fn events(db: &Connection, key: i64) -> Result<Vec<Event>, StoreError> {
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
    let clocks = parse(row, 5).unwrap_or_default();
    Ok(SavedGame { game, hosting: parse(row, 4)?, grants, played, clocks })
}
