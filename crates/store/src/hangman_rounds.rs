//! The rounds of Hangman that browsers play. A player is the hash of a browser's key.

use rusqlite::{Connection, Params, params};
use serde::{Deserialize, Serialize};
use slovoteka_hangman::{Finished, Mode, Round};

use crate::columns::{json, parse};
use crate::statistics::{Scorer, insert_result};
use crate::{SharedList, Store, StoreError, hangman_lists};

/// 30 days, from the last guess. A shared list's rounds live as long as it does.
const LIFETIME_MS: i64 = 30 * 24 * 60 * 60 * 1000;

/// Where a round's secret came from. This is a stored format: only add to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Origin {
    /// The player's own round, which the statistics count.
    Own(Mode),
    /// A word of a shared list, which they do not.
    Shared {
        /// The list.
        id: String,
        /// How many words it has.
        length: usize,
    },
}

/// A round as it is stored. This is a stored format: only add to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRound {
    /// Its name in requests.
    pub id: String,
    /// Its place in its player's series, from 1.
    pub number: u32,
    /// Where its secret came from.
    pub origin: Origin,
    /// The code of the language that it was begun in.
    pub language: String,
    /// The secret and the guesses.
    pub round: Round,
}

impl SavedRound {
    fn list_id(&self) -> Option<&str> {
        if let Origin::Shared { id, .. } = &self.origin { Some(id) } else { None }
    }
}

pub(crate) fn select(
    db: &Connection,
    condition: &str,
    values: impl Params,
) -> Result<Vec<SavedRound>, StoreError> {
    db.prepare_cached(&format!("SELECT round FROM hangman_rounds WHERE {condition}"))?
        .query_and_then(values, |row| parse(row, 0))?
        .collect()
}

impl Store {
    /// The last `count` rounds of `player`, the newest first: those of one `series`, or of all.
    pub async fn hangman_rounds(
        &self,
        player: [u8; 32],
        series: Option<String>,
        count: u32,
    ) -> Result<Vec<SavedRound>, StoreError> {
        let condition = "player = ?1 AND (?2 IS NULL OR series = ?2) ORDER BY key DESC LIMIT ?3";
        self.read(move |db| select(db, condition, params![player, series, count])).await
    }

    /// The list `id` and everyone's rounds on it, if `author` made it.
    pub async fn shared_list_rounds(
        &self,
        author: [u8; 32],
        id: String,
    ) -> Result<Option<(SharedList, Vec<SavedRound>)>, StoreError> {
        let read = self.read(move |db| {
            let list =
                hangman_lists::select(db, "id = ? AND author = ?", params![id, author])?.pop();
            list.map(|list| Ok((list, select(db, "list_id = ?", [&id])?))).transpose()
        });
        read.await
    }

    /// The round `id`, if it is this player's.
    pub async fn hangman_round(
        &self,
        player: [u8; 32],
        id: String,
    ) -> Result<Option<SavedRound>, StoreError> {
        let read =
            move |db: &_| Ok(select(db, "id = ? AND player = ?", params![id, player])?.pop());
        self.read(read).await
    }

    /// Adds a round, and forgets old ones. If its number in `series` is taken, it gives that round.
    pub async fn begin_hangman_round(
        &self,
        player: [u8; 32],
        series: String,
        saved: SavedRound,
    ) -> Result<SavedRound, StoreError> {
        let now = self.now_ms();
        let write = self.write(move |db| {
            let list = saved.list_id();
            let place = params![player, series, saved.number];
            if let Some(first) =
                select(db, "player = ? AND series = ? AND number = ?", place)?.pop()
            {
                return Ok(first);
            }
            let touch = "UPDATE hangman_lists SET used_ms = ? WHERE id = ?";
            if list.is_some() && db.execute(touch, params![now, list])? == 0 {
                return Err(StoreError::Conflict);
            }
            hangman_lists::prune(db, now)?;
            let prune = "DELETE FROM hangman_rounds WHERE list_id IS NULL AND changed_ms < ?";
            db.execute(prune, [now - LIFETIME_MS])?;
            db.execute(
                "INSERT INTO hangman_rounds VALUES (NULL, ?, ?, ?, ?, ?, 0, ?, ?)",
                params![saved.id, player, series, saved.number, list, now, json(&saved)],
            )?;
            Ok(saved)
        });
        write.await
    }

    /// Saves a round that has gone one step further, and counts it if that ended it. It is a
    /// [conflict](StoreError::Conflict) if another step came first.
    pub async fn advance_hangman_round(&self, saved: SavedRound) -> Result<(), StoreError> {
        self.advance_hangman_round_for(None, saved).await
    }

    /// Saves a round that has changed with no step taken, as when its clue is opened. It is a
    /// [conflict](StoreError::Conflict) if a step came first.
    pub async fn revise_hangman_round(&self, saved: SavedRound) -> Result<(), StoreError> {
        let write = self.write(move |db| {
            let steps = saved.round.clues().steps().len() as i64;
            let update = "UPDATE hangman_rounds SET round = ? WHERE id = ? AND steps = ?";
            match db.execute(update, params![json(&saved), saved.id, steps])? {
                0 => Err(StoreError::Conflict),
                _ => Ok(()),
            }
        });
        write.await
    }

    /// As [`advance_hangman_round`](Self::advance_hangman_round), and counts it for `scorer` too.
    pub async fn advance_hangman_round_for(
        &self,
        scorer: Option<Scorer>,
        saved: SavedRound,
    ) -> Result<(), StoreError> {
        let now = self.now_ms();
        let write = self.write(move |db| {
            let steps = saved.round.clues().steps().len() as i64;
            let update = "UPDATE hangman_rounds SET steps = ?1, changed_ms = ?2, round = ?3
                          WHERE id = ?4 AND steps = ?1 - 1";
            if db.execute(update, params![steps, now, json(&saved), saved.id])? == 0 {
                return Err(StoreError::Conflict);
            }
            let Origin::Own(mode) = saved.origin else { return Ok(()) };
            Finished::of(&saved.round, mode)
                .map_or(Ok(()), |result| insert_result(db, &result, scorer, now))
        });
        write.await
    }
}
