//! The stored format, and bringing a database up to it.

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{M, Migrations};

use crate::{StoreError, statistics};

/// The format version is the number of steps. A released step is never edited.
fn steps() -> Vec<M<'static>> {
    vec![
        M::up(include_str!("../migrations/001-games.sql")),
        M::up(include_str!("../migrations/002-house-words.sql")),
        M::up(include_str!("../migrations/003-hangman.sql")),
        M::up(include_str!("../migrations/004-word-lists.sql")),
        M::up(include_str!("../migrations/005-players.sql")),
        M::up(include_str!("../migrations/006-coach.sql")),
        M::up_with_hook(
            include_str!("../migrations/007-hangman-tallies.sql"),
            |db: &Transaction| Ok(statistics::tally_earlier_results(db)?),
        ),
        M::up(include_str!("../migrations/008-hangman-classes.sql")),
    ]
}

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"SLOV");
/// A larger file is checked only as it is used, so that start-up stays quick.
const MAX_PAGES_CHECKED: i64 = 2_000;

/// Brings a database of the format `version` up to date.
pub(crate) fn upgrade(connection: &mut Connection, version: usize) -> Result<(), StoreError> {
    connection.pragma_update(None, "foreign_keys", true)?;
    if version == 0 {
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    if version < steps().len() {
        Migrations::new(steps()).to_latest(connection).map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::Damaged(other.to_string()),
        })?;
    }
    Ok(())
}

/// The format version of a database that this release can use.
pub(crate) fn version(connection: &Connection) -> Result<usize, StoreError> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let is_blank = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_blank && number("PRAGMA application_id")? != i64::from(APPLICATION_ID) {
        return Err(StoreError::Damaged("it belongs to another program".into()));
    }
    let version = usize::try_from(number("PRAGMA user_version")?).unwrap_or(usize::MAX);
    if version > steps().len() { Err(StoreError::Newer) } else { Ok(version) }
}

/// The same, of one that is sound too.
pub(crate) fn inspect(connection: &Connection) -> Result<usize, StoreError> {
    let version = version(connection)?;
    if connection.query_row("PRAGMA page_count", [], |row| row.get::<_, i64>(0))?
        <= MAX_PAGES_CHECKED
    {
        let verdict: String =
            connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(StoreError::Damaged(verdict.replace('\n', " ")));
        }
    }
    Ok(version)
}

/// Reads every page and index, however many there are.
pub(crate) fn check(connection: &Connection) -> Result<(), StoreError> {
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
}
