//! Opening the file.

use std::path::Path;
use std::time::{Duration, SystemTime};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use crate::threads::Worker;
use crate::{Access, Store, StoreError, copies, format};

const LOCK_PATIENCE: Duration = Duration::from_secs(2);

impl Store {
    /// Opens the database at `path`, creating or upgrading it as needed. Its work runs on two
    /// threads of its own, so no caller blocks.
    ///
    /// A file that is damaged, foreign or of a newer format is refused and left untouched.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let writer = Worker::writing(for_writing(path)?);
        Ok(Self::on_threads(for_reading(path)?, Some(writer)))
    }

    /// Opens the database at `path` as it is. Every write is refused.
    pub fn open_read_only(path: &Path) -> Result<Self, StoreError> {
        let connection = for_reading(path)?;
        format::version(&connection)?;
        Ok(Self::on_threads(connection, None))
    }

    fn on_threads(reading: Connection, writer: Option<Worker>) -> Self {
        let clock = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let access = Access::Threads { reader: Worker::reading(reading), writer };
        Self { access, clock: Box::new(clock) }
    }
}

fn for_writing(path: &Path) -> Result<Connection, StoreError> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(LOCK_PATIENCE)?;
    // Even closing would write to a file that has to be left as it is.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let version = format::inspect(&connection)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    )?;
    format::upgrade(&mut connection, version)?;
    copies::migrate(path, &mut connection);
    Ok(connection)
}

pub(crate) fn for_reading(path: &Path) -> Result<Connection, StoreError> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.busy_timeout(LOCK_PATIENCE)?;
    Ok(connection)
}
