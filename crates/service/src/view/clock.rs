//! The clocks, as they stand.

use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use crate::tables::{Clock, Snapshot};

/// The time for the present turn.
#[derive(Serialize, ToSchema)]
pub(super) struct ClockView {
    seconds: u32,
    left_ms: u64,
    running: bool,
}

impl ClockView {
    pub(super) fn new(table: &Snapshot, now: Duration) -> Option<Self> {
        let clock = table.clock?;
        let left_ms = clock.turn_left(now)?.as_millis() as u64;
        Some(Self { seconds: clock.turn_seconds?, left_ms, running: clock.is_running() })
    }
}

/// Each player's time for the whole game.
#[derive(Serialize, ToSchema)]
pub(super) struct TotalClockView {
    seconds: u32,
    /// By seat. Below zero, a player is over their time.
    left_ms: Vec<i64>,
    /// The points that each started minute over costs when the game ends.
    minute_penalty: i64,
    /// Whether it runs for the seat to move. It never does for a bot or a free seat.
    running: bool,
}

impl TotalClockView {
    pub(super) fn new(table: &Snapshot, now: Duration) -> Option<Self> {
        let clock = table.clock?;
        let left_ms = table.game.seats().filter_map(|seat| clock.total_left(seat, now));
        Some(Self {
            seconds: clock.total_seconds?,
            left_ms: left_ms.collect(),
            minute_penalty: Clock::POINTS_A_MINUTE_OVER,
            running: clock.is_charging(),
        })
    }
}
