use std::time::Duration;

use slovoteka_erudit::Game;

/// Time played. It runs while someone has a game open that has started and not ended.
pub(super) struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
    watchers: usize,
    in_play: bool,
}

impl Stopwatch {
    pub(super) fn new(played: Duration, game: &Game) -> Self {
        Self { banked: played, running_since: None, watchers: 0, in_play: is_in_play(game) }
    }

    pub(super) fn played(&self, now: Duration) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub(super) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn arrive(&mut self, now: Duration) {
        self.watchers += 1;
        self.settle(now);
    }

    pub(super) fn leave(&mut self, now: Duration) {
        self.watchers -= 1;
        self.settle(now);
    }

    /// Starts with the deal, and stops at the time that was stored with the last event.
    pub(super) fn follow(&mut self, game: &Game, played: Duration, now: Duration) {
        if self.in_play != is_in_play(game) {
            (self.banked, self.running_since, self.in_play) = (played, None, is_in_play(game));
            self.settle(now);
        }
    }

    fn settle(&mut self, now: Duration) {
        self.banked = self.played(now);
        self.running_since = (self.watchers > 0 && self.in_play).then_some(now);
    }
}

fn is_in_play(game: &Game) -> bool {
    game.is_started() && !game.is_over()
}
