//! The words that the owner keeps and bans.

use rusqlite::params;

use crate::{Store, StoreError};

/// A word that is kept or banned.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HouseEntry {
    /// The word.
    pub word: String,
    /// Whether it is banned rather than kept.
    pub banned: bool,
}

impl Store {
    /// Every house word, in code point order.
    pub async fn house_words(&self) -> Result<Vec<HouseEntry>, StoreError> {
        let read = self.read(|db| {
            let mut select = db.prepare("SELECT word, banned FROM house_words ORDER BY word")?;
            let entries = select.query_and_then([], |row| {
                Ok(HouseEntry { word: row.get(0)?, banned: row.get(1)? })
            });
            entries?.collect()
        });
        read.await
    }

    /// Deletes the `dropped` words and then writes the `added` ones, all or nothing.
    pub async fn change_house_words(
        &self,
        dropped: Vec<String>,
        added: Vec<HouseEntry>,
    ) -> Result<(), StoreError> {
        let write = self.write(move |db| {
            let mut delete = db.prepare("DELETE FROM house_words WHERE word = ?")?;
            for word in dropped {
                delete.execute([word])?;
            }
            let mut insert = db.prepare("REPLACE INTO house_words (word, banned) VALUES (?, ?)")?;
            for HouseEntry { word, banned } in added {
                insert.execute(params![word, banned])?;
            }
            Ok(())
        });
        write.await
    }
}
