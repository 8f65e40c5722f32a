//! Listing games, without replaying them.

use rusqlite::{Connection, Row, params};

use crate::columns::parse;
use crate::replay::load;
use crate::{Hosting, Listing, Role, Store, StoreError, Summary};

pub(crate) const LISTINGS: &str = "SELECT id, updated_ms, finished, summary, hosting
                                   FROM games JOIN setups ON setups.game = key";

impl Store {
    /// Up to `limit` finished or unfinished games, the latest first, after skipping `offset`.
    pub async fn list_games(
        &self,
        finished: bool,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<Listing>, StoreError> {
        let list = self.read(move |db| {
            let mut select = db.prepare_cached(&format!(
                "{LISTINGS} WHERE finished = ? ORDER BY updated_ms DESC, key DESC LIMIT ? OFFSET ?"
            ))?;
            let rows =
                select.query_and_then(params![finished, limit, offset], |it| listing(db, it));
            rows?.collect()
        });
        list.await
    }

    /// The same, of those that are `wanted` among the latest `reach`.
    pub async fn search_games(
        &self,
        finished: bool,
        (offset, limit, reach): (u32, u32, u32),
        wanted: impl Fn(&Listing) -> bool + Send + 'static,
    ) -> Result<Vec<Listing>, StoreError> {
        let list = self.read(move |db| {
            let mut select = db.prepare_cached(&format!(
                "{LISTINGS} WHERE finished = ? ORDER BY updated_ms DESC, key DESC LIMIT ?"
            ))?;
            let rows = select.query_and_then(params![finished, reach], |row| listing(db, row))?;
            let found = rows.filter(|game| game.as_ref().map_or(true, &wanted));
            found.skip(offset as usize).take(limit as usize).collect()
        });
        list.await
    }

    /// The listings of those games for which the given hash is that of a token, the latest first.
    pub async fn find_games(
        &self,
        claims: Vec<(String, [u8; 32])>,
    ) -> Result<Vec<Listing>, StoreError> {
        let find = self.read(move |db| {
            let mut select = db.prepare_cached(
                "SELECT id, updated_ms, finished, summary, hosting, role FROM games
                 JOIN setups ON setups.game = key JOIN grants ON grants.game = key
                 WHERE id = ? AND token_hash = ?",
            )?;
            let claimed = |row: &Row| -> Result<_, StoreError> {
                Ok(Listing { role: parse(row, 5)?, ..listing(db, row)? })
            };
            let mut found = Vec::new();
            for claim in claims {
                found.extend(select.query_and_then(claim, claimed)?.next().transpose()?);
            }
            found.sort_by_key(|game| std::cmp::Reverse(game.updated_ms));
            Ok(found)
        });
        find.await
    }
}

pub(crate) fn listing(db: &Connection, row: &Row) -> Result<Listing, StoreError> {
    let id: String = row.get(0)?;
    // One unreadable summary must not hide the other games.
    let mut summary: Summary = parse(row, 3).unwrap_or_default();
    // Until format 5 a summary held less.
    if summary.started
        && summary.board.is_empty()
        && let Ok(Some(saved)) = load(db, &id)
    {
        summary = Summary::of(&saved.game);
    }
    let (finished, devices) = (row.get(2)?, parse(row, 4).is_ok_and(|run: Hosting| run.devices));
    Ok(Listing { id, updated_ms: row.get(1)?, finished, devices, summary, role: Role::Host })
}
