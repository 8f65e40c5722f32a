use std::ops::RangeInclusive;
use std::time::Duration;

use slovoteka_erudit::Game;

/// The time for the present turn. It is not stored, so a restart gives the turn its whole time.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    pub(crate) seconds: u32,
    /// What was left when it last started or stopped.
    banked: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    pub(crate) const SECONDS: RangeInclusive<u32> = 5..=3_600;

    pub(super) fn new(seconds: u32, game: &Game, now: Duration) -> Self {
        Self::with_left(seconds, Duration::from_secs(seconds.into()), game, now)
    }

    fn with_left(seconds: u32, banked: Duration, game: &Game, now: Duration) -> Self {
        let runs = game.is_started() && !game.is_over() && game.awaited_votes().is_empty();
        Self { seconds, banked, running_since: runs.then_some(now) }
    }

    pub(super) fn after(self, before: &Game, after: &Game, now: Duration) -> Self {
        let is_same_turn = before.to_move() == after.to_move() && before.turns().eq(after.turns());
        if is_same_turn {
            Self::with_left(self.seconds, self.left(now), after, now)
        } else {
            Self::new(self.seconds, after, now)
        }
    }

    pub(crate) fn left(self, now: Duration) -> Duration {
        self.banked
            .saturating_sub(self.running_since.map_or(Duration::ZERO, |at| now.saturating_sub(at)))
    }

    pub(crate) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn has_run_out(self, now: Duration) -> bool {
        self.is_running() && self.left(now).is_zero()
    }
}
