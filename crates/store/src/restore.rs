//! A whole database as the bytes of one file, and putting such a file in its place.

use rusqlite::types::Value;
use rusqlite::{Connection, MAIN_DB, OptionalExtension, params, params_from_iter};

use crate::columns::parse;
use crate::{Lesson, SavedRound, SharedList, Store, StoreError, format, image, replay, seal};

/// More than one, so that a second restore made in haste does not lose what the first replaced.
const REPLACED_KEPT: u32 = 3;

/// A backup that has been read and found whole.
pub struct Backup(Connection);

/// What a restore replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replaced {
    /// Its name in [`Store::replaced_backup`].
    pub id: i64,
    /// When, in milliseconds since 1970.
    pub replaced_ms: i64,
    /// How many games it holds.
    pub games: u32,
}

impl Backup {
    /// Checks a backup of this or an earlier format, down to replaying each of its games.
    pub fn read(bytes: &[u8]) -> Result<Self, StoreError> {
        let checked = || {
            let (bytes, is_altered) = seal::open(bytes);
            let db = image::open(bytes)?;
            if is_altered {
                return Err(StoreError::Damaged("its checksum differs".into()));
            }
            format::check(&db)?;
            if bytes.is_empty() || objects(&db)? != objects(&image::open(&[])?)? {
                return Err(StoreError::Damaged("it is not a backup".into()));
            }
            if db.prepare("PRAGMA foreign_key_check")?.exists([])? {
                return Err(StoreError::Damaged("a record has lost its owner".into()));
            }
            replay::check_all(&db)?;
            check_all::<SavedRound>(&db, "SELECT round FROM hangman_rounds")?;
            check_all::<SharedList>(&db, "SELECT list FROM hangman_lists")?;
            check_all::<Lesson>(&db, "SELECT lesson FROM hangman_lists WHERE lesson NOT NULL")?;
            check_all::<slovoteka_hangman::Finished>(&db, "SELECT result FROM hangman_results")?;
            check_all::<slovoteka_hangman::Tally>(&db, "SELECT tally FROM hangman_tallies")?;
            Ok(Self(db))
        };
        checked().map_err(|error| match error {
            StoreError::Newer | StoreError::Damaged(_) => error,
            other => StoreError::Damaged(other.to_string()),
        })
    }
}

fn check_all<T: serde::de::DeserializeOwned>(db: &Connection, sql: &str) -> Result<(), StoreError> {
    db.prepare(sql)?.query_and_then([], |row| parse::<T>(row, 0).map(drop))?.collect()
}

/// The kind and name of each table and index, parents before their children.
fn objects(db: &Connection) -> Result<Vec<(String, String)>, StoreError> {
    let mut select = db.prepare(
        "SELECT type, name FROM sqlite_schema WHERE name NOT LIKE 'sqlite%'
         ORDER BY name NOT IN ('games', 'players', 'word_lists'), name",
    )?;
    select.query_and_then([], |row| Ok(row.try_into()?))?.collect()
}

fn copy_rows(from: &Connection, to: &Connection) -> Result<(), StoreError> {
    let mut tables = objects(to)?;
    tables.retain(|(kind, name)| kind == "table" && name != "replaced");
    for (_, table) in tables.iter().rev() {
        to.execute(&format!("DELETE FROM {table}"), [])?;
    }
    for (_, table) in &tables {
        let mut select = from.prepare(&format!("SELECT * FROM {table} NOT INDEXED"))?;
        let columns = select.column_count();
        let places = vec!["?"; columns].join(", ");
        let mut insert = to.prepare(&format!("INSERT INTO {table} VALUES ({places})"))?;
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            let values = (0..columns).map(|column| row.get::<_, Value>(column));
            insert.execute(params_from_iter(values.collect::<Result<Vec<_>, _>>()?))?;
        }
    }
    Ok(())
}

/// Written anew row by row, so that the same content gives the same file, with nothing deleted in it.
fn bytes_of(db: &Connection) -> Result<Vec<u8>, StoreError> {
    let mut copy = image::open(&[])?;
    let transaction = copy.transaction()?;
    copy_rows(db, &transaction)?;
    transaction.commit()?;
    let pages = copy.serialize(MAIN_DB)?;
    Ok([&pages[..], &seal::of(&pages)].concat())
}

impl Store {
    /// Everything as of one moment, as the bytes of a backup.
    pub async fn backup(&self) -> Result<Vec<u8>, StoreError> {
        self.read(bytes_of).await
    }

    /// Puts `backup` in place of everything, and keeps what was there. Both happen, or neither.
    pub async fn restore(&self, backup: Backup) -> Result<(), StoreError> {
        let now = self.now_ms();
        let write = self.write(move |db| {
            db.execute(
                "INSERT INTO replaced VALUES (NULL, ?, (SELECT count(*) FROM games), ?)",
                params![now, bytes_of(db)?],
            )?;
            db.execute(
                "DELETE FROM replaced WHERE key <= last_insert_rowid() - ?",
                [REPLACED_KEPT],
            )?;
            copy_rows(&backup.0, db)
        });
        write.await
    }

    /// What the last restores replaced, the latest first.
    pub async fn replaced(&self) -> Result<Vec<Replaced>, StoreError> {
        let read = self.read(|db| {
            let mut select =
                db.prepare("SELECT key, replaced_ms, games FROM replaced ORDER BY key DESC")?;
            let rows = select.query_and_then([], |row| {
                Ok(Replaced { id: row.get(0)?, replaced_ms: row.get(1)?, games: row.get(2)? })
            });
            rows?.collect()
        });
        read.await
    }

    /// One of those, as the bytes of a backup.
    pub async fn replaced_backup(&self, id: i64) -> Result<Option<Vec<u8>>, StoreError> {
        let select = "SELECT backup FROM replaced WHERE key = ?";
        self.read(move |db| Ok(db.query_row(select, [id], |row| row.get(0)).optional()?)).await
    }
}
