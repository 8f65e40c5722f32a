//! Opening the file, and bringing its format up to date.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use crate::StoreError;

/// The format version is the number of steps. A released step is never edited.
const STEPS: &[M] = &[
    M::up(include_str!("../migrations/001-games.sql")),
    M::up(include_str!("../migrations/002-house-words.sql")),
    M::up(include_str!("../migrations/003-hangman.sql")),
];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"SLOV");
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
/// A larger file is checked only as it is used, so that start-up stays quick.
const MAX_PAGES_CHECKED: i64 = 2_000;

pub(crate) fn for_writing(path: &Path) -> Result<Connection, StoreError> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(LOCK_PATIENCE)?;
    // Even closing would write to a file that has to be left as it is.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let version = inspect(&connection)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    )?;
    if version == 0 {
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    if version < STEPS.len() {
        Migrations::from_slice(STEPS).to_latest(&mut connection).map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::Damaged(other.to_string()),
        })?;
    }
    Ok(connection)
}

pub(crate) fn for_reading(path: &Path) -> Result<Connection, StoreError> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.busy_timeout(LOCK_PATIENCE)?;
    Ok(connection)
}

/// The format version of a sound file that this release can use.
fn inspect(connection: &Connection) -> Result<usize, StoreError> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let is_blank = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_blank && number("PRAGMA application_id")? != i64::from(APPLICATION_ID) {
        return Err(StoreError::Damaged("it belongs to another program".into()));
    }
    let version = usize::try_from(number("PRAGMA user_version")?).unwrap_or(usize::MAX);
    if version > STEPS.len() {
        return Err(StoreError::Newer);
    }
    if number("PRAGMA page_count")? <= MAX_PAGES_CHECKED {
        let verdict: String =
            connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(StoreError::Damaged(verdict.replace('\n', " ")));
        }
    }
    Ok(version)
}
