//! The users' own word lists, each stored once by its hash.

use rusqlite::{Connection, OptionalExtension, params};
use sha2::{Digest, Sha256};

use crate::{Store, StoreError};

/// A list that came through a page.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UploadedList {
    /// The hash of its words.
    pub id: String,
    /// The name of the file that it came from.
    pub name: String,
    /// How many words it has.
    pub length: u32,
}

fn hash(words: &str) -> String {
    Sha256::digest(words).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn insert(db: &Connection, hash: &str, words: &str) -> Result<(), StoreError> {
    db.execute("INSERT OR IGNORE INTO word_lists VALUES (?, ?)", [hash, words])?;
    Ok(())
}

/// Drops the lists that no file, menu or game leads to.
fn prune(db: &Connection) -> Result<(), StoreError> {
    Ok(db.execute_batch(
        "DELETE FROM uploaded_lists WHERE NOT offered
             AND NOT EXISTS (SELECT 1 FROM setups WHERE instr(hosting, list));
         DELETE FROM word_lists
             WHERE hash NOT IN (SELECT list FROM word_files UNION SELECT list FROM uploaded_lists)",
    )?)
}

pub(crate) fn keep_file(
    db: &Connection,
    file: &str,
    alphabets: &str,
    words: &str,
) -> Result<(), StoreError> {
    let (hash, latest) =
        (hash(words), "SELECT list FROM word_files WHERE file = ? ORDER BY key DESC");
    if db.query_row(latest, [file], |row| row.get(0)).optional()?.as_ref() == Some(&hash) {
        return Ok(());
    }
    insert(db, &hash, words)?;
    db.execute("REPLACE INTO word_files VALUES (NULL, ?, ?, ?)", [file, alphabets, &hash])?;
    prune(db)
}

impl Store {
    /// Notes that the word file known as `file` holds `words`, a word a line. They take the place of
    /// its earlier words in the same `alphabets`.
    pub async fn keep_word_file(
        &self,
        file: String,
        alphabets: String,
        words: String,
    ) -> Result<(), StoreError> {
        self.write(move |db| keep_file(db, &file, &alphabets, &words)).await
    }

    /// What `file` last held in each mix of alphabets, the latest first.
    pub async fn word_file_copies(&self, file: String) -> Result<Vec<String>, StoreError> {
        let read = self.read(move |db| {
            let mut select = db.prepare(
                "SELECT words FROM word_files JOIN word_lists ON hash = list
                 WHERE file = ? ORDER BY key DESC",
            )?;
            select.query_and_then([file], |row| Ok(row.get(0)?))?.collect()
        });
        read.await
    }

    /// Stores `words`, a word a line. Unless it is `offered` for new games, a game must use it soon.
    pub async fn upload_list(
        &self,
        name: String,
        words: String,
        offered: bool,
    ) -> Result<UploadedList, StoreError> {
        let write = self.write(move |db| {
            let list =
                UploadedList { id: hash(&words), name, length: words.lines().count() as u32 };
            insert(db, &list.id, &words)?;
            let conflict = if offered { "REPLACE" } else { "IGNORE" };
            db.execute(
                &format!("INSERT OR {conflict} INTO uploaded_lists VALUES (NULL, ?, ?, ?, ?)"),
                params![list.id, list.name, list.length, offered],
            )?;
            Ok(list)
        });
        write.await
    }

    /// The uploaded lists that are offered for new games, the newest first.
    pub async fn uploaded_lists(&self) -> Result<Vec<UploadedList>, StoreError> {
        let read = self.read(|db| {
            let mut select = db.prepare(
                "SELECT list, name, length FROM uploaded_lists WHERE offered ORDER BY key DESC",
            )?;
            let lists = select.query_and_then([], |row| {
                Ok(UploadedList { id: row.get(0)?, name: row.get(1)?, length: row.get(2)? })
            });
            lists?.collect()
        });
        read.await
    }

    /// The name and the words of the uploaded list `id`.
    pub async fn uploaded_list(&self, id: String) -> Result<Option<(String, String)>, StoreError> {
        let select =
            "SELECT name, words FROM uploaded_lists JOIN word_lists ON hash = list WHERE list = ?";
        self.read(move |db| Ok(db.query_row(select, [id], |row| row.try_into()).optional()?)).await
    }

    /// Stops offering the list `id`. It stays for as long as a game uses it.
    pub async fn withdraw_list(&self, id: String) -> Result<(), StoreError> {
        let write = self.write(move |db| {
            db.execute("UPDATE uploaded_lists SET offered = 0 WHERE list = ?", [id])?;
            prune(db)
        });
        write.await
    }
}
