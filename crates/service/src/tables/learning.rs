//! Learning what kept tiles are worth under unusual rules, while the game goes on with an estimate.

use std::sync::{Arc, Weak};
use std::time::Duration;

use slovoteka_engine::Adviser;

use super::{Snapshot, Table};
use crate::error::{Code, Result};
use crate::search::Search;
use crate::{Home, token};

/// Lets other searches in where they share one line, as in a browser.
const BREATHER: Duration = Duration::from_millis(50);

/// Goes on for as long as the table is in memory. Another table with those rules carries on from there.
pub(super) async fn learn(table: Weak<Table>, game: Arc<Snapshot>, home: Arc<dyn Home>) {
    if Adviser::has_to_learn(game.game.rules())
        && let Err(error) = recall_or_learn(&table, &game, &*home).await
    {
        tracing::warn!(%error, "the worths of kept tiles were not learnt");
    }
}

/// What the store keeps the result under.
pub(crate) fn learnt_under(now: &Snapshot) -> Result<token::Hash> {
    let text = serde_json::to_string(&(now.game.rules(), now.words.key()));
    Ok(token::hash(&text.or(Err(Code::Internal))?))
}

async fn recall_or_learn(table: &Weak<Table>, now: &Snapshot, home: &dyn Home) -> Result<()> {
    let (rules, words, store) = (now.game.rules(), &now.words, home.stored()?);
    let key = learnt_under(now)?;
    if let Some(learnt) = store.leaves(key).await? {
        return home.find(words, Search::Recall(rules.clone(), learnt)).await;
    }
    while table.strong_count() > 0 {
        home.sleep(BREATHER).await;
        if let Some(learnt) = home.find(words, Search::Learn(rules.clone())).await? {
            return Ok(store.keep_leaves(key, learnt).await?);
        }
    }
    Ok(())
}
