//! A game's clocks: one for the present turn, and one for each player's whole game.

use std::ops::RangeInclusive;
use std::time::Duration;

use slovoteka_erudit::{Game, Seat};
use slovoteka_store::{ClockReading, Hosting};

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    pub(crate) turn_seconds: Option<u32>,
    pub(crate) total_seconds: Option<u32>,
    /// What they showed when they last started or stopped.
    banked: ClockReading,
    running: Option<Run>,
}

#[derive(Clone, Copy)]
struct Run {
    since: Duration,
    /// Nobody pays for the time that a free seat or a bot takes.
    payer: Option<Seat>,
}

impl Clock {
    pub(crate) const SECONDS: RangeInclusive<u32> = 5..=3_600;
    pub(crate) const TOTAL_SECONDS: RangeInclusive<u32> = 60..=10_800;
    pub(crate) const POINTS_A_MINUTE_OVER: i64 = 10;

    /// Stopped at `banked`, if the game has a clock.
    pub(super) fn new(hosting: &Hosting, banked: ClockReading) -> Option<Self> {
        let Hosting { turn_seconds, total_seconds, .. } = *hosting;
        turn_seconds.or(total_seconds)?;
        Some(Self { turn_seconds, total_seconds, banked, running: None })
    }

    pub(crate) fn reading(self, now: Duration) -> ClockReading {
        let mut reading = self.banked;
        if let Some(Run { since, payer }) = self.running {
            let passed = now.saturating_sub(since).as_millis() as u64;
            reading.turn_ms = reading.turn_ms.saturating_add(passed);
            if let Some(used) = payer.map(|seat| &mut reading.seats_ms[seat.index()]) {
                *used = used.saturating_add(passed);
            }
        }
        reading
    }

    /// From `now` on it runs for the mover of `game`, or stands.
    pub(super) fn settle(&mut self, game: &Game, runs: bool, now: Duration) {
        let is_person = game.player(game.mover()).is_some_and(|it| !it.vacant && it.bot.is_none());
        self.banked = self.reading(now);
        self.running = runs.then_some(Run { since: now, payer: is_person.then(|| game.mover()) });
    }

    /// Stops it, and gives a new turn its whole time.
    pub(super) fn follow(&mut self, before: &Game, after: &Game, now: Duration) {
        self.settle(before, false, now);
        if before.to_move() != after.to_move() || !before.turns().eq(after.turns()) {
            self.banked.turn_ms = 0;
        }
    }

    pub(crate) fn turn_left(self, now: Duration) -> Option<Duration> {
        let whole = Duration::from_secs(self.turn_seconds?.into());
        Some(whole.saturating_sub(Duration::from_millis(self.reading(now).turn_ms)))
    }

    /// In milliseconds, below zero once `seat` is over its time.
    pub(crate) fn total_left(self, seat: Seat, now: Duration) -> Option<i64> {
        let used = self.reading(now).seats_ms[seat.index()];
        Some((i64::from(self.total_seconds?) * 1000).saturating_sub_unsigned(used))
    }

    /// The points that `seat` would lose if the game ended now.
    pub(crate) fn penalty(self, seat: Seat, now: Duration) -> i64 {
        let over = self.total_left(seat, now).unwrap_or(0).min(0).unsigned_abs();
        over.div_ceil(60_000) as i64 * Self::POINTS_A_MINUTE_OVER
    }

    pub(crate) fn is_running(self) -> bool {
        self.running.is_some()
    }

    pub(crate) fn is_charging(self) -> bool {
        self.running.is_some_and(|run| run.payer.is_some())
    }

    pub(super) fn has_run_out(self, now: Duration) -> bool {
        self.is_running() && self.turn_left(now).is_some_and(|left| left.is_zero())
    }
}
