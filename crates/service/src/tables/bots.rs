//! Taking the bots' turns.

use std::pin::pin;
use std::sync::Arc;

use futures_util::future::{Either, select};
use slovoteka_engine::{Outlook, Strategy};
use slovoteka_erudit::Move;

use super::table::Attendant;
use super::{Change, RETRY_PAUSE, Snapshot, Table, learning};
use crate::Home;
use crate::error::Result;
use crate::search::Search;

/// Plays for the bots for as long as the table is in memory. It works from the state alone, so a
/// game that is read from disk goes on where it was.
pub(super) async fn play(Attendant { table, mut changes, home }: Attendant, prepares: bool) {
    if prepares {
        // Ahead of need, so that the first turn or hint does not wait for the word graphs.
        let first = changes.borrow().clone();
        let _ = home.find::<()>(&first.words, Search::Prepare(first.game.rules().clone())).await;
        home.spawn(Box::pin(learning::learn(table.clone(), first, home.clone())));
    }
    changes.mark_changed();
    while changes.changed().await.is_ok() {
        let now = changes.borrow_and_update().clone();
        let is_due = now.game.bot_to_move().is_some() && !now.deleted && now.wait().is_none();
        let Some(strategy) =
            is_due.then(|| Strategy::of(&now.game.players()[now.game.to_move()])).flatten()
        else {
            continue;
        };
        let Some(table) = table.upgrade() else { return };
        // A change makes the search pointless, so it is given up and another begun.
        let turn = Box::pin(take_turn(table, &now, strategy, &*home));
        let taken = match select(turn, pin!(changes.changed())).await {
            Either::Left((taken, _)) => Some(taken),
            Either::Right(_) => None,
        };
        if taken.is_none() {
            changes.mark_changed();
        } else if let Some(Err(error)) = taken {
            tracing::warn!(%error, "a bot's turn was not taken");
            home.sleep(RETRY_PAUSE).await;
            changes.mark_changed();
        }
    }
}

async fn take_turn(
    table: Arc<Table>,
    seen: &Snapshot,
    strategy: Strategy,
    home: &dyn Home,
) -> Result<()> {
    let search = Search::Move {
        rules: seen.game.rules().clone(),
        strategy,
        is_for_family: seen.game.setup().family,
        outlook: Outlook::of(&seen.game),
        seed: seen.hosting.seed,
        // Not the stream of the draws, so that it tells nothing of them.
        stream: !seen.rng().get_stream(),
    };
    let chosen: Move = home.find(&seen.words, search).await?;
    let taken = table.change(|now| {
        // What changed meanwhile will wake the bot again.
        let is_same =
            now.game.version() == seen.game.version() && Arc::ptr_eq(&now.words, &seen.words);
        if !is_same || now.wait().is_some() {
            return Ok(Change::default());
        }
        Ok(now.game.take_turn(&chosen, now.words.list(), &mut now.rng())?.into())
    });
    taken.await.map(drop)
}
