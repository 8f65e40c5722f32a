use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Date, Finished, MAX_MISSES, Mode, Statistics, Streak};

/// A day's round may end after later days' have. Past this many it no longer counts as that day's.
const OPEN_DAYS: usize = 7;

/// A running sum of results, which stays small however many there are. This is a stored format:
/// only add to it.
///
/// ```
/// use slovoteka_hangman::{Date, Finished, Mode, Round, Tally};
/// use slovoteka_lexicon::WordList;
///
/// let (mut tally, mut round) = (Tally::default(), Round::new("Я", &WordList::default()));
/// round.guess("я")?;
/// tally.add(&Finished::of(&round, Mode::Friend).unwrap());
/// assert_eq!(tally.statistics(Date::constant(2000, 1, 1)).rounds.current, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    played: u32,
    wins_by_misses: [u32; MAX_MISSES],
    rounds: Streak,
    /// The days before the open ones.
    closed_days: Days,
    /// The latest days' words, and whether each was won.
    open_days: BTreeMap<Date, BTreeMap<String, bool>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Days {
    streak: Streak,
    /// The day that would carry the streak on.
    due: Option<Date>,
}

impl Days {
    fn add(&mut self, date: Date, words: &BTreeMap<String, bool>) {
        if self.due.is_some_and(|due| date < due) {
            return;
        }
        if self.due != Some(date) {
            self.streak.current = 0;
        }
        self.streak.add(words.values().any(|&is_won| is_won));
        self.due = date.tomorrow().ok();
    }
}

impl Tally {
    /// Counts the next result. A day's word counts only the first time, as by the second it is known.
    pub fn add(&mut self, result: &Finished) {
        self.count(result);
        while self.open_days.len() > OPEN_DAYS {
            let Some((date, words)) = self.open_days.pop_first() else { break };
            self.closed_days.add(date, &words);
        }
    }

    /// The same, but closes no day.
    pub(crate) fn count(&mut self, result: &Finished) {
        let is_won = result.misses < MAX_MISSES;
        if let Mode::Daily(date) = result.mode {
            let words = self.open_days.entry(date).or_default();
            if words.contains_key(&result.word) {
                return;
            }
            words.insert(result.word.clone(), is_won);
        }
        self.played += 1;
        self.rounds.add(is_won);
        if let Some(wins) = self.wins_by_misses.get_mut(result.misses) {
            *wins += 1;
        }
    }

    /// How things stand `today`.
    pub fn statistics(&self, today: Date) -> Statistics {
        let mut days = self.closed_days;
        self.open_days.iter().for_each(|(&date, words)| days.add(date, words));
        if days.due.is_some_and(|due| due < today) {
            days.streak.current = 0;
        }
        let &Self { played, wins_by_misses, rounds, .. } = self;
        let won = wins_by_misses.iter().sum();
        Statistics { played, won, wins_by_misses, rounds, days: days.streak }
    }
}
