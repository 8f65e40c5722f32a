//! A shared list as its teacher keeps it: with clues, settings and a key of its own.

use std::collections::BTreeMap;

use rusqlite::params;
use serde::{Deserialize, Serialize};
use slovoteka_hangman::{MAX_MISSES, Scene};

use crate::columns::{json, parse};
use crate::{SharedList, Store, StoreError, hangman_lists};

/// What a teacher sets besides the words. This is a stored format: only add to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lesson {
    /// Grows with each edit of the list.
    pub revision: u32,
    /// The clue of each word that has one.
    pub clues: BTreeMap<String, String>,
    /// Whether a clue shows from the start, or waits to be asked for.
    pub opens_clues: bool,
    /// The miss that loses.
    pub misses_allowed: usize,
    /// The picture.
    pub scene: Scene,
}

impl Default for Lesson {
    fn default() -> Self {
        Self {
            revision: 0,
            clues: BTreeMap::new(),
            opens_clues: true,
            misses_allowed: MAX_MISSES,
            scene: Scene::default(),
        }
    }
}

/// A shared list with all that is kept beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// Its name and its words.
    pub list: SharedList,
    /// None for a list that was shared as words alone.
    pub lesson: Option<Lesson>,
    /// The hash of the key that made it.
    pub author: [u8; 32],
    /// The hash of the key in its private link.
    pub teacher: Option<[u8; 32]>,
}

impl Store {
    /// The list `id`, whoever made it.
    pub async fn class(&self, id: String) -> Result<Option<Class>, StoreError> {
        let read = self.read(move |db| {
            let mut select = db.prepare_cached(
                "SELECT list, coalesce(lesson, 'null'), author, teacher FROM hangman_lists
                 WHERE id = ?",
            )?;
            let mut found = select.query_and_then([id], |row| {
                let (list, lesson) = (parse(row, 0)?, parse(row, 1)?);
                Ok(Class { list, lesson, author: row.get(2)?, teacher: row.get(3)? })
            })?;
            found.next().transpose()
        });
        read.await
    }

    /// Adds a list with its lesson, and forgets old ones.
    pub async fn add_class(
        &self,
        author: [u8; 32],
        list: SharedList,
        lesson: Lesson,
    ) -> Result<(), StoreError> {
        let now = self.now_ms();
        self.write(move |db| hangman_lists::insert(db, author, &list, Some(&lesson), now)).await
    }

    /// Replaces a list's words and lesson, and leaves its rounds alone. It is a
    /// [conflict](StoreError::Conflict) if its lesson is no longer `former`.
    pub async fn edit_class(
        &self,
        list: SharedList,
        lesson: Lesson,
        former: Option<Lesson>,
    ) -> Result<(), StoreError> {
        let now = self.now_ms();
        let write = self.write(move |db| {
            let select = "SELECT coalesce(lesson, 'null') FROM hangman_lists WHERE id = ?";
            let stored: Option<Option<Lesson>> = db
                .prepare(select)?
                .query_and_then([&list.id], |row| parse(row, 0))?
                .next()
                .transpose()?;
            if stored != Some(former) {
                return Err(StoreError::Conflict);
            }
            let update = "UPDATE hangman_lists SET list = ?, lesson = ?, used_ms = ? WHERE id = ?";
            db.execute(update, params![json(&list), json(&lesson), now, list.id])?;
            Ok(())
        });
        write.await
    }

    /// Notes the hash of the key in the private link of the list `id`.
    pub async fn set_class_teacher(&self, id: String, teacher: [u8; 32]) -> Result<(), StoreError> {
        let write = self.write(move |db| {
            db.execute("UPDATE hangman_lists SET teacher = ? WHERE id = ?", params![teacher, id])?;
            Ok(())
        });
        write.await
    }
}
