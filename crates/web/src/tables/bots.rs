//! Taking the bots' turns.

use std::sync::{Arc, Weak};

use slovoteka_engine::Outlook;
use slovoteka_erudit::BotLevel;
use tokio::sync::watch;

use super::{Change, RETRY_PAUSE, Snapshot, Table};
use crate::error::Result;
use crate::thinkers::Thinkers;

/// Plays for the bots for as long as the table is in memory. It works from the state alone, so a
/// game that is read from disk goes on where it was.
pub(super) async fn play(
    table: Weak<Table>,
    mut changes: watch::Receiver<Arc<Snapshot>>,
    thinkers: Arc<Thinkers>,
) {
    // Ahead of need, so that the first turn or hint does not wait for the word graphs.
    let first = changes.borrow().clone();
    let _ = thinkers.adviser(first.game.rules(), &first.words).await;
    drop(first);
    changes.mark_changed();
    while changes.changed().await.is_ok() {
        let now = changes.borrow_and_update().clone();
        let Some(level) = now.game.bot_to_move().filter(|_| !now.deleted) else { continue };
        let Some(table) = table.upgrade() else { return };
        if let Err(error) = take_turn(table, &now, level, &thinkers).await {
            tracing::warn!(%error, "a bot's turn was not taken");
            tokio::time::sleep(RETRY_PAUSE).await;
            changes.mark_changed();
        }
    }
}

async fn take_turn(
    table: Arc<Table>,
    seen: &Snapshot,
    level: BotLevel,
    thinkers: &Thinkers,
) -> Result<()> {
    let adviser = thinkers.adviser(seen.game.rules(), &seen.words).await?;
    let wish = thinkers.choose(adviser, level, Outlook::of(&seen.game), seen.bot_rng()).await?;
    let taken = table.change(|now| {
        // What changed meanwhile will wake the bot again.
        if now.game.version() != seen.game.version() || !Arc::ptr_eq(&now.words, &seen.words) {
            return Ok(Change::default());
        }
        Ok(now.game.take_turn(&wish, now.words.list(), &mut now.rng())?.into())
    });
    taken.await.map(drop)
}
