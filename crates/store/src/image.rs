//! A database in memory, made from the bytes of its file.

use std::io::Read;

use rusqlite::{Connection, MAIN_DB};

use crate::{StoreError, format};

/// Where a file says that it has a write-ahead log, which memory cannot have.
pub(crate) const LOG_FLAGS: std::ops::Range<usize> = 18..20;

/// The database of `bytes`, or with none a new one, in the current format.
pub(crate) fn open(bytes: &[u8]) -> Result<Connection, StoreError> {
    let mut connection = Connection::open_in_memory()?;
    if bytes.is_empty() {
        // Builds of SQLite differ in their default, and a backup must not.
        connection.pragma_update(None, "page_size", 4096)?;
        format::upgrade(&mut connection, 0)?;
        let blank = connection.serialize(MAIN_DB)?.to_vec();
        return open(&blank);
    }
    let (head, rest) = (bytes.get(..LOG_FLAGS.start), bytes.get(LOG_FLAGS.end..));
    let (head, rest) =
        head.zip(rest).ok_or_else(|| StoreError::Damaged("it is cut short".into()))?;
    connection.deserialize_read_exact(
        MAIN_DB,
        head.chain(&[1, 1][..]).chain(rest),
        bytes.len(),
        false,
    )?;
    let version = format::inspect(&connection)?;
    if version == 0 {
        return Err(StoreError::Damaged("it is blank".into()));
    }
    format::upgrade(&mut connection, version)?;
    Ok(connection)
}
