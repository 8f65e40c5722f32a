//! The turns that return as puzzles until they are solved.

use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Play, Tiles};

use crate::columns::{json, parse};
use crate::{Hosting, Role, Store, StoreError};

/// A turn that had a much better play. It is a part of the stored format: only add to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Its index in the game's transcript.
    pub turn: usize,
    /// Whose it was.
    pub seat: usize,
    /// Their name in that game.
    #[serde(default)]
    pub name: String,
    /// The board's rows before it.
    #[serde(default)]
    pub board: Vec<String>,
    /// What they held.
    #[serde(default)]
    pub rack: Tiles,
    /// Whether it was compared with well-known words alone.
    #[serde(default)]
    pub is_in_common_words: bool,
    /// The better play.
    pub answer: Play,
}

impl Mistake {
    /// One with the other fields still empty.
    pub fn new(turn: usize, seat: usize, answer: Play) -> Self {
        let (name, board, rack, is_in_common_words) = Default::default();
        Self { turn, seat, name, board, rack, is_in_common_words, answer }
    }
}

impl Store {
    /// Adds those of a game's `mistakes` that are new.
    pub async fn note_mistakes(&self, id: &str, mistakes: Vec<Mistake>) -> Result<(), StoreError> {
        let id = id.to_owned();
        let write = self.write(move |db| {
            let mut insert = db.prepare_cached(
                "INSERT OR IGNORE INTO mistakes SELECT key, ?, FALSE, ? FROM games WHERE id = ?",
            )?;
            for mistake in mistakes {
                insert.execute(params![mistake.turn as i64, json(&mistake), id])?;
            }
            Ok(())
        });
        write.await
    }

    /// Lets the mistake at `turn` of a game rest, if there is one.
    pub async fn solve_mistake(&self, id: &str, turn: usize) -> Result<(), StoreError> {
        let id = id.to_owned();
        let update = "UPDATE mistakes SET solved = TRUE
                      WHERE game = (SELECT key FROM games WHERE id = ?) AND turn = ?";
        self.write(move |db| Ok(db.execute(update, params![id, turn as i64]).map(drop)?)).await
    }

    /// The unsolved mistakes, each with its game's id, the latest game first. They are those of the
    /// seats that `claims` act for, and those made at the one screen of `circle`.
    pub async fn unsolved_mistakes(
        &self,
        claims: Vec<(String, [u8; 32])>,
        circle: Option<String>,
    ) -> Result<Vec<(String, Mistake)>, StoreError> {
        let read = self.read(move |db| {
            let mut select = db.prepare_cached(
                "SELECT id, hosting, mistake, key FROM mistakes JOIN games ON key = mistakes.game
                 JOIN setups ON setups.game = key WHERE NOT solved ORDER BY key DESC, turn",
            )?;
            let mut grant =
                db.prepare_cached("SELECT role FROM grants WHERE game = ? AND token_hash = ?")?;
            let own = |row: &Row| -> Result<_, StoreError> {
                let (id, hosting): (String, Hosting) = (row.get(0)?, parse(row, 1)?);
                let mut role = (circle.is_some() && hosting.circle == circle).then_some(Role::Host);
                if let Some((_, hash)) = claims.iter().find(|(claimed, _)| *claimed == id) {
                    let mut roles = grant
                        .query_and_then(params![row.get::<_, i64>(3)?, hash], |it| parse(it, 0))?;
                    role = roles.next().transpose()?.or(role);
                }
                let Some(role) = role else { return Ok(None) };
                let mistake: Mistake = parse(row, 2)?;
                let is_own =
                    role == Role::Seat(mistake.seat) || (role == Role::Host && !hosting.devices);
                Ok(is_own.then_some((id, mistake)))
            };
            select.query_and_then([], own)?.filter_map(Result::transpose).collect()
        });
        read.await
    }
}
