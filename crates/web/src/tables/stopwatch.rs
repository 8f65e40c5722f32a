use std::time::{Duration, Instant};

/// Time played. It runs while someone has an unfinished game open.
pub(super) struct Stopwatch {
    banked: Duration,
    running_since: Option<Instant>,
    watchers: usize,
    over: bool,
}

impl Stopwatch {
    pub(super) fn new(played: Duration, over: bool) -> Self {
        Self { banked: played, running_since: None, watchers: 0, over }
    }

    pub(super) fn played(&self) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub(super) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn arrive(&mut self) {
        self.watchers += 1;
        self.settle();
    }

    pub(super) fn leave(&mut self) {
        self.watchers -= 1;
        self.settle();
    }

    /// Stops for good, at the time that was stored with the last event.
    pub(super) fn finish(&mut self, played: Duration) {
        (self.banked, self.running_since, self.over) = (played, None, true);
    }

    fn settle(&mut self) {
        self.banked = self.played();
        self.running_since = (self.watchers > 0 && !self.over).then(Instant::now);
    }
}
