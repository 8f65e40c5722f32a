//! The order in which a pupil meets a list's words: each once at random, and a missed one again.

use std::collections::HashMap;

use slovoteka_hangman::{Round, Status};

/// How many other words come before a missed one returns, while there are others.
const GAP: usize = 3;
/// So that a list ends for everyone.
const MAX_TRIES: usize = 3;

/// One pass through a list. It is worked out from the rounds, so it follows any edit of the list.
pub(super) struct Course<'a> {
    words: &'a [String],
    met: HashMap<&'a str, Tries>,
    rounds: usize,
}

struct Tries {
    count: usize,
    first: Status,
    last: Status,
    /// The place of the last among the rounds.
    at: usize,
}

impl Tries {
    fn is_settled(&self) -> bool {
        self.last == Status::Won || self.count >= MAX_TRIES
    }
}

impl<'a> Course<'a> {
    pub(super) fn new(words: &'a [String], rounds: impl IntoIterator<Item = &'a Round>) -> Self {
        let mut course = Self { words, met: HashMap::new(), rounds: 0 };
        for (at, round) in rounds.into_iter().enumerate() {
            let last = round.status();
            let before = course.met.get(round.secret());
            let (count, first) = before.map_or((1, last), |tries| (tries.count + 1, tries.first));
            course.met.insert(round.secret(), Tries { count, first, last, at });
            course.rounds += 1;
        }
        course
    }

    fn tries(&self, word: &str) -> Option<&Tries> {
        self.met.get(word)
    }

    /// The word after the last round, which has ended. None once the pass is over.
    pub(super) fn next(&self, seed: u64) -> Option<&'a str> {
        let words = || self.words.iter().map(String::as_str);
        let unmet: Vec<_> = words().filter(|word| self.tries(word).is_none()).collect();
        let missed = words().filter_map(|word| {
            self.tries(word).filter(|tries| !tries.is_settled()).map(|tries| (tries.at, word))
        });
        match missed.min() {
            Some((at, word)) if unmet.is_empty() || self.rounds - at > GAP => Some(word),
            _ => unmet.get(seed.checked_rem(unmet.len() as u64)? as usize).copied(),
        }
    }

    /// How many of the list's words have been dealt.
    pub(super) fn met(&self) -> usize {
        self.words.iter().filter(|word| self.tries(word).is_some()).count()
    }

    /// Whether `word` has been dealt more than once.
    pub(super) fn is_repeated(&self, word: &str) -> bool {
        self.tries(word).is_some_and(|tries| tries.count > 1)
    }

    /// Whether `word` would come again after a loss.
    pub(super) fn may_return(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
            && self.tries(word).is_none_or(|tries| tries.count < MAX_TRIES)
    }

    /// Whether any word but `word` is still to come.
    pub(super) fn goes_on_after(&self, word: &str) -> bool {
        let is_to_come = |other: &String| self.tries(other).is_none_or(|it| !it.is_settled());
        self.words.iter().any(|other| other != word && is_to_come(other))
    }

    pub(super) fn was_won_at_once(&self, word: &str) -> bool {
        self.tries(word).is_some_and(|tries| tries.first == Status::Won)
    }
}

#[cfg(test)]
mod tests {
    use slovoteka_lexicon::WordList;

    use super::*;

    fn played(word: &str, is_won: bool) -> Round {
        let mut round = Round::new(word, &WordList::default());
        for letter in if is_won { word } else { "TUVWXYZ" }.chars() {
            round.guess(&letter.to_string()).unwrap();
        }
        round
    }

    /// The words as they come to a pupil who loses each of `hard` its first `losses` times.
    fn pass(words: &str, hard: &str, losses: usize, seed: u64) -> String {
        let words = Vec::from_iter(words.chars().map(String::from));
        let (mut rounds, mut order) = (Vec::new(), String::new());
        loop {
            let seed = seed.rotate_left(rounds.len() as u32);
            let next = Course::new(&words, &rounds).next(seed).map(String::from);
            let Some(word) = next else { return order };
            let is_won = !hard.contains(&word) || order.matches(&word).count() >= losses;
            rounds.push(played(&word, is_won));
            order += &word;
        }
    }

    #[test]
    fn a_missed_word_returns_after_three_others_or_at_the_end() {
        assert_eq!(pass("ABCDEF", "", 0, 0), "ABCDEF");
        assert_eq!(pass("ABCDEF", "A", 1, 0), "ABCDAEF");
        assert_eq!(pass("ABCDEF", "E", 1, 0), "ABCDEFE");
        assert_eq!(pass("AB", "AB", 9, 0), "ABABAB");
        assert_eq!(pass("A", "A", 9, 0), "AAA");
    }

    #[test]
    fn every_pass_ends_and_deals_each_word_until_it_is_won_or_tried_thrice() {
        for seed in 0..200_u64 {
            let losses = seed as usize % 5;
            let order = pass("ABCDEFGH", "BDG", losses, seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
            for word in "ABCDEFGH".chars() {
                let times = if "BDG".contains(word) { (losses + 1).min(MAX_TRIES) } else { 1 };
                assert_eq!(order.matches(word).count(), times, "{word} in {order}");
            }
        }
    }
}
