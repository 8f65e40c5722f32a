use serde::{Deserialize, Serialize};

use crate::{Date, Level, MAX_MISSES, Round, Status, Tally};

/// Where a round's secret came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// It was drawn from the list, or from one level of it.
    Random(Option<Level>),
    /// It was the word of this day.
    Daily(Date),
    /// A friend chose it.
    Friend,
    /// It kept changing.
    Evil,
}

/// A round that has ended. This is a stored format: only add to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finished {
    /// Where its secret came from.
    pub mode: Mode,
    /// The secret, as it stood at the end.
    pub word: String,
    /// How many misses there were, hints included. [`MAX_MISSES`] of them is a loss.
    pub misses: usize,
}

impl Finished {
    /// The result of `round`, if it has ended.
    pub fn of(round: &Round, mode: Mode) -> Option<Self> {
        // Whatever the round allowed, a loss must read as one, and a win as none.
        let misses = match round.status() {
            Status::Playing => return None,
            Status::Won => round.clues().miss_count().min(MAX_MISSES - 1),
            Status::Lost => MAX_MISSES,
        };
        Some(Self { mode, word: round.secret().to_owned(), misses })
    }
}

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    /// The one that goes on now.
    pub current: u32,
    /// The longest there was.
    pub best: u32,
}

impl Streak {
    pub(crate) fn add(&mut self, is_won: bool) {
        self.current = if is_won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

/// What the finished rounds add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// How many there were.
    pub played: u32,
    /// How many of them were won.
    pub won: u32,
    /// The wins with no miss, with one, and so on.
    pub wins_by_misses: [u32; MAX_MISSES],
    /// Rounds won in a row.
    pub rounds: Streak,
    /// Days in a row on which the word of the day was won.
    pub days: Streak,
}

impl Statistics {
    /// Adds up `results`, which come in the order they were played. A day's word counts only the
    /// first time, as by the second it is known.
    pub fn of<'a>(results: impl IntoIterator<Item = &'a Finished>, today: Date) -> Self {
        let mut tally = Tally::default();
        results.into_iter().for_each(|result| tally.count(result));
        tally.statistics(today)
    }
}
