//! Hangman's results, which the terminal and the server both add to.

use rusqlite::{Connection, params};
use slovoteka_hangman::{Date, Finished, Statistics};

use crate::columns::{json, parse};
use crate::{Store, StoreError};

pub(crate) fn insert_result(
    db: &Connection,
    result: &Finished,
    now: i64,
) -> Result<(), StoreError> {
    db.prepare_cached("INSERT INTO hangman_results VALUES (NULL, ?, ?)")?
        .execute(params![now, json(result)])?;
    Ok(())
}

impl Store {
    /// Counts a round of Hangman.
    pub async fn add_hangman_result(&self, result: Finished) -> Result<(), StoreError> {
        let now = self.now_ms();
        self.write(move |db| insert_result(db, &result, now)).await
    }

    /// What all the counted rounds add up to by `today`.
    pub async fn hangman_statistics(&self, today: Date) -> Result<Statistics, StoreError> {
        let read = self.read(move |db| {
            let results: Vec<Finished> = db
                .prepare_cached("SELECT result FROM hangman_results ORDER BY key")?
                .query_and_then([], |row| parse(row, 0))?
                .collect::<Result<_, _>>()?;
            Ok(Statistics::of(&results, today))
        });
        read.await
    }
}
