use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Date, Level, MAX_MISSES, Round, Status};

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
        let (word, misses) = (round.secret().to_owned(), round.clues().miss_count());
        (round.status() != Status::Playing).then_some(Self { mode, word, misses })
    }
}

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The one that goes on now.
    pub current: u32,
    /// The longest there was.
    pub best: u32,
}

impl Streak {
    fn add(&mut self, is_won: bool) {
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
        let (mut all, mut daily) = (Self::default(), BTreeMap::new());
        for result in results {
            let is_won = result.misses < MAX_MISSES;
            if let Mode::Daily(date) = result.mode {
                let words: &mut BTreeMap<_, _> = daily.entry(date).or_default();
                if words.contains_key(&result.word) {
                    continue;
                }
                words.insert(&result.word, is_won);
            }
            all.played += 1;
            all.rounds.add(is_won);
            if let Some(wins) = all.wins_by_misses.get_mut(result.misses) {
                (*wins, all.won) = (*wins + 1, all.won + 1);
            }
        }
        let mut due = None;
        for (date, words) in daily {
            if due != Some(date) {
                all.days.current = 0;
            }
            all.days.add(words.values().any(|&is_won| is_won));
            due = date.tomorrow().ok();
        }
        if due.is_some_and(|due| due < today) {
            all.days.current = 0;
        }
        all
    }
}
