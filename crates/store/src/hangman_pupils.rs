//! Those who play a class's list, and their rounds on it.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, params};
use slovoteka_hangman::Round;

use crate::columns::parse;
use crate::{SavedRound, Store, StoreError, hangman_rounds};

/// Someone who has given their name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// As they typed it.
    pub name: String,
    /// The number of the first round of their latest pass through the list.
    pub pass_start: u32,
}

/// All that counts of one player of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstAttempts {
    /// The hash of their key.
    pub player: [u8; 32],
    /// None for someone who played without giving one.
    pub name: Option<String>,
    /// Their earliest round on each word, ended or not.
    pub rounds: Vec<Round>,
}

/// A name that someone gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// As it is shown.
    pub name: String,
    /// Names with the same likeness are one name.
    pub likeness: String,
    /// Whether they say that the pupil of this name, if there is one, is themselves.
    pub is_returning: bool,
}

/// What came of giving a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Enrolment {
    /// The player is that pupil now.
    Done,
    /// Another player has the name.
    NameTaken,
    /// The list has all the pupils that it may.
    Full,
}

fn enrol(
    db: &Connection,
    list: &str,
    player: [u8; 32],
    signature: &Signature,
    most: u32,
) -> Result<Enrolment, StoreError> {
    let Signature { name, likeness, is_returning } = signature;
    let has_row = |table: &str| {
        let select = format!("SELECT 1 FROM {table} WHERE list_id = ? AND player = ?");
        db.prepare(&select)?.exists(params![list, player])
    };
    let select = "SELECT player FROM hangman_pupils WHERE list_id = ? AND likeness = ?";
    let namesake: Option<[u8; 32]> =
        db.query_row(select, [list, likeness], |row| row.get(0)).optional()?;
    if let Some(former) = namesake.filter(|&former| former != player) {
        // Two histories cannot be made one.
        if !is_returning || has_row("hangman_pupils")? || has_row("hangman_rounds")? {
            return Ok(Enrolment::NameTaken);
        }
        for table in ["hangman_pupils", "hangman_rounds"] {
            let update = format!("UPDATE {table} SET player = ? WHERE list_id = ? AND player = ?");
            db.execute(&update, params![player, list, former])?;
        }
        return Ok(Enrolment::Done);
    }
    let others = "SELECT count(*) FROM hangman_pupils WHERE list_id = ? AND player != ?";
    if db.query_row(others, params![list, player], |row| row.get::<_, u32>(0))? >= most {
        return Ok(Enrolment::Full);
    }
    db.execute(
        "INSERT INTO hangman_pupils VALUES (?1, ?2, ?3, ?4, 1)
         ON CONFLICT (list_id, player) DO UPDATE SET name = ?3, likeness = ?4",
        params![list, player, name, likeness],
    )?;
    Ok(Enrolment::Done)
}

fn pupil(db: &Connection, list: &str, player: [u8; 32]) -> Result<Option<Pupil>, StoreError> {
    let select = "SELECT name, pass_start FROM hangman_pupils WHERE list_id = ? AND player = ?";
    let read = |row: &rusqlite::Row| Ok(Pupil { name: row.get(0)?, pass_start: row.get(1)? });
    Ok(db.prepare_cached(select)?.query_row(params![list, player], read).optional()?)
}

fn first_attempts(db: &Connection, list: &str) -> Result<Vec<FirstAttempts>, StoreError> {
    let mut all: Vec<_> = db
        .prepare_cached(
            "SELECT player, name FROM hangman_pupils WHERE list_id = ? ORDER BY likeness",
        )?
        .query_map([list], |row| {
            Ok(FirstAttempts { player: row.get(0)?, name: row.get(1)?, rounds: Vec::new() })
        })?
        .collect::<Result<_, _>>()?;
    let mut places: HashMap<_, _> = all.iter().map(|it| it.player).zip(0..).collect();
    let mut tried = HashSet::new();
    let mut select = db.prepare_cached(
        "SELECT player, round FROM hangman_rounds WHERE list_id = ? ORDER BY key",
    )?;
    let mut rows = select.query([list])?;
    while let Some(row) = rows.next()? {
        let (player, SavedRound { round, .. }) = (row.get(0)?, parse(row, 1)?);
        let place = *places.entry(player).or_insert_with(|| {
            all.push(FirstAttempts { player, name: None, rounds: Vec::new() });
            all.len() - 1
        });
        if tried.insert((place, round.secret().to_owned())) {
            all[place].rounds.push(round);
        }
    }
    Ok(all)
}

impl Store {
    /// Gives `player` a name in `list`, which may have `most` pupils. A returning pupil's rounds pass
    /// to `player`. It is a [conflict](StoreError::Conflict) if the list is gone.
    pub async fn enrol(
        &self,
        list: String,
        player: [u8; 32],
        signature: Signature,
        most: u32,
    ) -> Result<Enrolment, StoreError> {
        let write = self.write(move |db| {
            if !db.prepare("SELECT 1 FROM hangman_lists WHERE id = ?")?.exists([&list])? {
                return Err(StoreError::Conflict);
            }
            enrol(db, &list, player, &signature, most)
        });
        write.await
    }

    /// The pupil that `player` is in `list`, with the rounds of their latest pass in order.
    pub async fn pupil(
        &self,
        list: String,
        player: [u8; 32],
    ) -> Result<Option<(Pupil, Vec<SavedRound>)>, StoreError> {
        let read = self.read(move |db| {
            let Some(pupil) = pupil(db, &list, player)? else { return Ok(None) };
            let condition = "player = ? AND list_id = ? AND number >= ? ORDER BY number";
            let rounds =
                hangman_rounds::select(db, condition, params![player, list, pupil.pass_start])?;
            Ok(Some((pupil, rounds)))
        });
        read.await
    }

    /// Begins a pupil's next pass through `list` at the round `number`.
    pub async fn begin_pass(
        &self,
        list: String,
        player: [u8; 32],
        number: u32,
    ) -> Result<(), StoreError> {
        let write = self.write(move |db| {
            let update = "UPDATE hangman_pupils SET pass_start = ?1
                          WHERE list_id = ?2 AND player = ?3 AND pass_start < ?1";
            db.execute(update, params![number, list, player])?;
            Ok(())
        });
        write.await
    }

    /// Each player of `list`: the named in the order of their likenesses, then the rest as they came.
    pub async fn first_attempts(&self, list: String) -> Result<Vec<FirstAttempts>, StoreError> {
        self.read(move |db| first_attempts(db, &list)).await
    }

    /// Forgets the name and the rounds of `player` in `list`.
    pub async fn remove_pupil(&self, list: String, player: [u8; 32]) -> Result<(), StoreError> {
        let write = self.write(move |db| {
            for table in ["hangman_pupils", "hangman_rounds"] {
                let delete = format!("DELETE FROM {table} WHERE list_id = ? AND player = ?");
                db.execute(&delete, params![list, player])?;
            }
            Ok(())
        });
        write.await
    }
}
