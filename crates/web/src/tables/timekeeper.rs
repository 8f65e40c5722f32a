//! Passing for a player whose time has run out.

use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::watch;

use super::{Change, RETRY_PAUSE, Snapshot, Table};

/// Minds the clock for as long as the table is in memory.
pub(super) async fn keep(table: Weak<Table>, mut changes: watch::Receiver<Arc<Snapshot>>) {
    loop {
        let clock = changes.borrow_and_update().clock.filter(|clock| clock.is_running());
        let left = clock.map_or(Duration::MAX, |clock| clock.left());
        match tokio::time::timeout(left, changes.changed()).await {
            Ok(Ok(())) => {}
            Ok(Err(_)) => return,
            Err(_) => {
                let Some(table) = table.upgrade() else { return };
                let passed = table.change(|now| match now.clock {
                    Some(clock) if clock.has_run_out() => Ok(now.game.time_out()?.into()),
                    _ => Ok(Change::default()),
                });
                if passed.await.is_err() {
                    drop(table);
                    tokio::time::sleep(RETRY_PAUSE).await;
                }
            }
        }
    }
}
