//! Remembered players, and the seats that they have had.

use rusqlite::{Connection, OptionalExtension, Row, params};
use sha2::{Digest, Sha256};

use crate::listing::{LISTINGS, listing};
use crate::{Listing, Store, StoreError};

const PLAYER: &str = "players.id, name, colour";

/// Someone who is remembered from game to game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remembered {
    /// It stays the same when they are renamed.
    pub id: String,
    /// What they are called now.
    pub name: String,
    /// Below [`Remembered::COLOURS`].
    pub colour: u8,
}

impl Remembered {
    /// How many colours there are.
    pub const COLOURS: u8 = 8;
}

/// A game that a remembered player sat in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appearance {
    /// The game.
    pub game: Listing,
    /// Its remembered players, each with their seat.
    pub seated: Vec<(usize, Remembered)>,
}

/// Who takes some seats of a game.
#[derive(Debug)]
pub(crate) struct Seating {
    pub(crate) circle: String,
    /// Without a name, the seat goes to nobody who is remembered.
    pub(crate) seats: Vec<(usize, Option<String>)>,
}

fn folded(name: &str) -> String {
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase().replace('ё', "е")
}

fn remembered(row: &Row) -> rusqlite::Result<Remembered> {
    Ok(Remembered { id: row.get(0)?, name: row.get(1)?, colour: row.get(2)? })
}

impl Seating {
    pub(crate) fn write(
        &self,
        db: &Connection,
        (game, id): (i64, &str),
        now: i64,
    ) -> Result<(), StoreError> {
        for (seat, name) in &self.seats {
            let seat = *seat as i64;
            db.execute("DELETE FROM seatings WHERE game = ? AND seat = ?", [game, seat])?;
            let Some(name) = name else { continue };
            let digest = Sha256::digest(format!("{id} {seat} {now} {name}"));
            let id: String = digest[..8].iter().map(|byte| format!("{byte:02x}")).collect();
            let player: i64 = db.query_row(
                "INSERT INTO players VALUES (NULL, ?, ?, ?, ?, ?, ?)
                 ON CONFLICT (circle, folded) DO UPDATE SET seated_ms = excluded.seated_ms
                 RETURNING key",
                params![id, self.circle, name, folded(name), self.rarest_colour(db)?, now],
                |row| row.get(0),
            )?;
            // One person cannot be their own opponent.
            db.execute(
                "INSERT INTO seatings SELECT ?1, ?2, ?3
                 WHERE NOT EXISTS (SELECT * FROM seatings WHERE game = ?1 AND player = ?3)",
                [game, seat, player],
            )?;
        }
        Ok(())
    }

    fn rarest_colour(&self, db: &Connection) -> Result<u8, StoreError> {
        let mut select = db.prepare_cached("SELECT colour FROM players WHERE circle = ?")?;
        let taken: Vec<u8> =
            select.query_map([&self.circle], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let users = |colour: &u8| taken.iter().filter(|other| *other == colour).count();
        Ok((0..Remembered::COLOURS).min_by_key(users).unwrap_or_default())
    }
}

fn seated(db: &Connection, game: &str) -> Result<Vec<(usize, Remembered)>, StoreError> {
    let mut select = db.prepare_cached(&format!(
        "SELECT {PLAYER}, seat FROM games JOIN seatings ON game = games.key
         JOIN players ON players.key = player WHERE games.id = ?"
    ))?;
    let seated = |row: &Row| Ok((usize::from(row.get::<_, u8>(3)?), remembered(row)?));
    select.query_and_then([game], seated)?.collect()
}

/// The games of the players whose `column` holds `value`.
fn appearances(
    db: &Connection,
    column: &str,
    value: String,
    order: &str,
) -> Result<Vec<Appearance>, StoreError> {
    let mut select = db.prepare_cached(&format!(
        "{LISTINGS} WHERE key IN (
             SELECT game FROM seatings JOIN players ON players.key = player WHERE {column} = ?
         ) ORDER BY {order}"
    ))?;
    let appearance = |row: &Row| {
        let game = listing(db, row)?;
        Ok(Appearance { seated: seated(db, &game.id)?, game })
    };
    select.query_and_then([value], appearance)?.collect()
}

impl Store {
    /// Up to `limit` players of `circle`, those who played last first.
    pub async fn players(&self, circle: String, limit: u32) -> Result<Vec<Remembered>, StoreError> {
        let read = self.read(move |db| {
            let mut select = db.prepare_cached(&format!(
                "SELECT {PLAYER} FROM players WHERE circle = ? ORDER BY seated_ms DESC, key LIMIT ?"
            ))?;
            Ok(select.query_map(params![circle, limit], remembered)?.collect::<Result<_, _>>()?)
        });
        read.await
    }

    /// The player `id`, if they are of `circle`.
    pub async fn player(
        &self,
        circle: String,
        id: String,
    ) -> Result<Option<Remembered>, StoreError> {
        let select = format!("SELECT {PLAYER} FROM players WHERE circle = ? AND id = ?");
        self.read(move |db| Ok(db.query_row(&select, [circle, id], remembered).optional()?)).await
    }

    /// The id of whoever goes by `name` in `circle`.
    pub async fn player_named(
        &self,
        circle: String,
        name: &str,
    ) -> Result<Option<String>, StoreError> {
        let (select, name) =
            ("SELECT id FROM players WHERE circle = ? AND folded = ?", folded(name));
        self.read(move |db| {
            Ok(db.query_row(select, [circle, name], |row| row.get(0)).optional()?)
        })
        .await
    }

    /// The remembered players of the game `id`, each with their seat.
    pub async fn seated(&self, id: &str) -> Result<Vec<(usize, Remembered)>, StoreError> {
        let id = id.to_owned();
        self.read(move |db| seated(db, &id)).await
    }

    /// The games of the player `id`, the latest first.
    pub async fn appearances(&self, id: String) -> Result<Vec<Appearance>, StoreError> {
        self.read(move |db| appearances(db, "players.id", id, "updated_ms DESC, key DESC")).await
    }

    /// The games of all the players of `circle`, in the order that they were set up.
    pub async fn games_of_circle(&self, circle: String) -> Result<Vec<Appearance>, StoreError> {
        self.read(move |db| appearances(db, "circle", circle, "key")).await
    }

    /// Stores a new name and colour, unless another of the same circle has that name.
    pub async fn change_player(&self, player: Remembered) -> Result<bool, StoreError> {
        let write = self.write(move |db| {
            let changed = db.execute(
                "UPDATE OR IGNORE players SET name = ?, folded = ?, colour = ? WHERE id = ?",
                params![player.name, folded(&player.name), player.colour, player.id],
            )?;
            Ok(changed > 0)
        });
        write.await
    }

    /// Forgets the player `id`. Their games stay as they were played.
    pub async fn delete_player(&self, id: String) -> Result<(), StoreError> {
        self.write(move |db| Ok(db.execute("DELETE FROM players WHERE id = ?", [id]).map(drop)?))
            .await
    }
}
