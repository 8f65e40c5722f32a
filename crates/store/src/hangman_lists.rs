//! The secrets behind a link: a class's list, or a friend's one word.

use rusqlite::{Connection, Params, params};
use serde::{Deserialize, Serialize};

use crate::columns::{json, parse};
use crate::{Lesson, Store, StoreError};

/// 365 days, from the last round begun.
const LIFETIME_MS: i64 = 365 * 24 * 60 * 60 * 1000;

/// Words that someone set for others. This is a stored format: only add to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedList {
    /// Its name in links.
    pub id: String,
    /// A class's name. A friend's word has none.
    pub title: Option<String>,
    /// The secrets.
    pub words: Vec<String>,
}

pub(crate) fn select(
    db: &Connection,
    condition: &str,
    values: impl Params,
) -> Result<Vec<SharedList>, StoreError> {
    db.prepare_cached(&format!("SELECT list FROM hangman_lists WHERE {condition}"))?
        .query_and_then(values, |row| parse(row, 0))?
        .collect()
}

fn delete(
    db: &Connection,
    condition: &str,
    values: impl Params + Copy,
) -> Result<bool, StoreError> {
    let lists = format!("FROM hangman_lists WHERE {condition}");
    db.execute(
        &format!("DELETE FROM hangman_rounds WHERE list_id IN (SELECT id {lists})"),
        values,
    )?;
    Ok(db.execute(&format!("DELETE {lists}"), values)? > 0)
}

pub(crate) fn prune(db: &Connection, now: i64) -> Result<bool, StoreError> {
    delete(db, "used_ms < ?", [now - LIFETIME_MS])
}

pub(crate) fn insert(
    db: &Connection,
    author: [u8; 32],
    list: &SharedList,
    lesson: Option<&Lesson>,
    now: i64,
) -> Result<(), StoreError> {
    prune(db, now)?;
    let values = params![list.id, author, now, json(list), lesson.map(json)];
    db.execute("INSERT INTO hangman_lists VALUES (?, ?, ?, ?, ?, NULL)", values)?;
    Ok(())
}

impl Store {
    /// Adds a list, and forgets old ones.
    pub async fn share_list(&self, author: [u8; 32], list: SharedList) -> Result<(), StoreError> {
        let now = self.now_ms();
        self.write(move |db| insert(db, author, &list, None, now)).await
    }

    /// The list `id`, whoever made it.
    pub async fn shared_list(&self, id: String) -> Result<Option<SharedList>, StoreError> {
        self.read(move |db| Ok(select(db, "id = ?", [id])?.pop())).await
    }

    /// The lists of `author`, the newest first.
    pub async fn shared_lists(&self, author: [u8; 32]) -> Result<Vec<SharedList>, StoreError> {
        self.read(move |db| select(db, "author = ? ORDER BY rowid DESC", [author])).await
    }

    /// Deletes the list `id` with its rounds, if `author` made it, and says whether it did.
    pub async fn delete_shared_list(
        &self,
        author: [u8; 32],
        id: String,
    ) -> Result<bool, StoreError> {
        self.write(move |db| delete(db, "id = ? AND author = ?", params![id, author])).await
    }
}
