//! What has been learnt of the worth of kept tiles.

use rusqlite::{OptionalExtension, params};

use crate::{Store, StoreError};

/// An older one is learnt again when it is needed.
const MAX_KEPT: i64 = 200;

impl Store {
    /// What was learnt under the rules with this hash.
    pub async fn leaves(&self, rules: [u8; 32]) -> Result<Option<String>, StoreError> {
        let select = "SELECT leaves FROM leaves WHERE rules = ?";
        self.read(move |db| Ok(db.query_row(select, [rules], |row| row.get(0)).optional()?)).await
    }

    /// Keeps what was learnt under the rules with this hash.
    pub async fn keep_leaves(&self, rules: [u8; 32], leaves: String) -> Result<(), StoreError> {
        let write = self.write(move |db| {
            db.execute("REPLACE INTO leaves VALUES (NULL, ?, ?)", params![rules, leaves])?;
            db.execute("DELETE FROM leaves WHERE key <= ?", [db.last_insert_rowid() - MAX_KEPT])?;
            Ok(())
        });
        write.await
    }
}
