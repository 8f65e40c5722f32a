//! Passing for a player whose time has run out.

use std::pin::pin;

use futures_util::future::{Either, pending, select};

use super::table::Attendant;
use super::{Change, RETRY_PAUSE};

/// Minds the clock for as long as the table is in memory.
pub(super) async fn keep(Attendant { table, mut changes, home }: Attendant) {
    loop {
        let clock = changes.borrow_and_update().clock.filter(|clock| clock.is_running());
        let alarm =
            clock.map_or_else(|| Box::pin(pending()) as _, |it| home.sleep(it.left(home.now())));
        match select(pin!(changes.changed()), alarm).await {
            Either::Left((Ok(()), _)) => continue,
            Either::Left((Err(_), _)) => return,
            Either::Right(_) => {}
        }
        let Some(table) = table.upgrade() else { return };
        let passed = table.change(|now| match now.clock {
            Some(clock) if clock.has_run_out(home.now()) => Ok(now.game.time_out()?.into()),
            _ => Ok(Change::default()),
        });
        if passed.await.is_err() {
            drop(table);
            home.sleep(RETRY_PAUSE).await;
        }
    }
}
