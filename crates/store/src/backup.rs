//! A consistent copy of the file, made while it is in use.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use rusqlite::Connection;
use tempfile::TempDir;

use crate::{Store, StoreError, copies, format, open, seal};

const HEADER_BYTES: usize = 100;

impl Store {
    /// Copies the `database` as of one moment to `copy`, a new or empty file, and checks the copy.
    /// A server that uses the database does not wait for it, and its folder may be full or read-only.
    pub fn back_up(database: &Path, copy: &Path) -> Result<(), StoreError> {
        // SQLite would read a relative path that starts with `file:` as a URI.
        let copy = std::path::absolute(copy)?;
        let (source, _scratch) = readable(database, &copy)?;
        source.execute("VACUUM INTO CAST(? AS TEXT)", [copy.as_os_str().as_encoded_bytes()])?;
        drop(source);
        if !Self::is_backup(&copy) {
            return Err(StoreError::Damaged("it is blank, or belongs to another program".into()));
        }
        let mut copied = Connection::open(&copy)?;
        format::check(&copied)?;
        // A folder that no server has opened since format 3 still has its word lists in files.
        if let Ok(version @ ..=3) = format::version(&copied) {
            format::upgrade(&mut copied, version)?;
            copies::import(database, &mut copied)?;
        }
        drop(copied);
        let seal = seal::of(&fs::read(&copy)?);
        Ok(File::options().append(true).open(&copy)?.write_all(&seal)?)
    }

    /// Whether the file at `path` is a backup. A database that a server has opened is none.
    pub fn is_backup(path: &Path) -> bool {
        let mut header = [0; HEADER_BYTES];
        let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok();
        // The offsets are SQLite's. A server turns the write-ahead log on, and a copy has it off.
        let (has_no_log, application) = (header[18] == 1, &header[68..72]);
        is_read && header.starts_with(b"SQLite format 3\0") && has_no_log && application == b"SLOV"
    }
}

/// A connection to `database`. Even to read it, SQLite makes files beside it, unless a server has.
/// Where it cannot, no server can be writing either, so a plain copy beside `target` is read instead.
fn readable(database: &Path, target: &Path) -> Result<(Connection, Option<TempDir>), StoreError> {
    let opened = open::for_reading(database).and_then(|db| {
        db.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?;
        Ok(db)
    });
    if !matches!(opened, Err(StoreError::Full | StoreError::Unavailable(_))) {
        return Ok((opened?, None));
    }
    let scratch = tempfile::tempdir_in(target.parent().unwrap_or(target))?;
    for ending in ["", "-wal"] {
        let mut part = database.as_os_str().to_owned();
        part.push(ending);
        let mut copy = File::create(scratch.path().join(format!("copy{ending}")))?;
        if ending.is_empty() || fs::exists(&part)? {
            io::copy(&mut File::open(part)?, &mut copy)?;
        }
    }
    Ok((Connection::open(scratch.path().join("copy"))?, Some(scratch)))
}
