//! A consistent copy of the file, made while it is in use.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::{Store, StoreError, open};

const HEADER_BYTES: usize = 100;

impl Store {
    /// Copies the `database` as of one moment to `copy`, a new or empty file, and checks the copy.
    /// A server that uses the database does not wait for it.
    pub fn back_up(database: &Path, copy: &Path) -> Result<(), StoreError> {
        // SQLite would read a relative path that starts with `file:` as a URI.
        let copy = std::path::absolute(copy)
            .map_err(|error| StoreError::Unavailable(error.to_string()))?;
        open::for_reading(database)?
            .execute("VACUUM INTO CAST(? AS TEXT)", [copy.as_os_str().as_encoded_bytes()])?;
        if !Self::is_backup(&copy) {
            return Err(StoreError::Damaged("it is blank, or belongs to another program".into()));
        }
        let verdict: String =
            open::for_reading(&copy)?
                .query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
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
