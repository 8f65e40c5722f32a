//! Minding a game's clocks.

use std::pin::pin;
use std::time::Duration;

use futures_util::future::{Either, pending, select};
use slovoteka_store::Hosting;

use super::table::Attendant;
use super::{Change, RETRY_PAUSE, Snapshot, Wait};
use crate::error::Result;

/// How often a running clock is stored, and so the most that a crash can give back.
const NOTING_PERIOD: Duration = Duration::from_secs(1);

/// Minds the clocks for as long as the table is in memory.
pub(super) async fn keep(Attendant { table, mut changes, home }: Attendant) {
    loop {
        let nap = nap(&changes.borrow_and_update(), home.now());
        let alarm = nap.map_or_else(|| Box::pin(pending()) as _, |nap| home.sleep(nap));
        match select(pin!(changes.changed()), alarm).await {
            Either::Left((Ok(()), _)) => continue,
            Either::Left((Err(_), _)) => return,
            Either::Right(_) => {}
        }
        let Some(table) = table.upgrade() else { return };
        table.note_clocks();
        if table.change(|now| due(now, home.now())).await.is_err() {
            drop(table);
            home.sleep(RETRY_PAUSE).await;
        }
    }
}

/// How long there is nothing to do, if anything lies ahead.
fn nap(table: &Snapshot, now: Duration) -> Option<Duration> {
    let clock = table.clock?;
    if has_gathered(table) {
        return Some(Duration::ZERO);
    }
    clock.is_running().then(|| clock.turn_left(now).unwrap_or(NOTING_PERIOD).min(NOTING_PERIOD))
}

fn has_gathered(table: &Snapshot) -> bool {
    table.wait() == Some(Wait::Gathering) && table.absent().is_empty()
}

fn due(table: &Snapshot, now: Duration) -> Result<Change> {
    if has_gathered(table) {
        let mut hosting = Hosting::clone(&table.hosting);
        hosting.gathering = false;
        Ok(Change::default().hosted(hosting))
    } else if table.clock.is_some_and(|clock| clock.has_run_out(now)) {
        Ok(table.game.time_out()?.into())
    } else {
        Ok(Change::default())
    }
}
