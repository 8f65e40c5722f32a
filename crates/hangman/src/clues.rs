use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::letters::{is_letter, is_same};

/// The miss that loses, unless a round [allows](crate::Round::allowing) another number.
pub const MAX_MISSES: usize = 7;
/// The numbers that a round may allow.
pub const MISSES_ALLOWED: RangeInclusive<usize> = 3..=12;

/// How a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It takes guesses.
    Playing,
    /// Every letter is open.
    Won,
    /// The misses ran out.
    Lost,
}

/// What is known about a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It has been neither guessed nor given as a hint.
    Untried,
    /// It is in the secret.
    Hit,
    /// It is not.
    Miss,
}

/// A letter that was tried or given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Step {
    /// It was guessed, and is in the secret.
    Hit(char),
    /// It was guessed, and is not.
    Miss(char),
    /// It was opened at the price of a miss.
    Hint(char),
}

impl Step {
    /// The letter, as a capital.
    pub fn letter(self) -> char {
        let (Self::Hit(letter) | Self::Miss(letter) | Self::Hint(letter)) = self;
        letter
    }
}

/// Why the reply to a guess cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadReply {
    /// The word has no such place, or another letter is there.
    #[error("place {0} is not hidden")]
    Place(usize),
    /// The letter was asked about before.
    #[error("the letter is repeated")]
    Repeated,
    /// The round has ended.
    #[error("the round is over")]
    Over,
}

/// All that the guesser sees of a round.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clues {
    pattern: Vec<Option<char>>,
    steps: Vec<Step>,
    /// Whether the pattern tells Ё from Е and Й from И. A person's replies do not.
    is_spelt: bool,
    /// The miss that loses, if it is not the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    allowed: Option<usize>,
}

impl Clues {
    /// A word of `length` letters that a person has in mind. Their replies go to [`reply`](Self::reply).
    pub fn unknown(length: usize) -> Self {
        Self { pattern: vec![None; length], steps: Vec::new(), is_spelt: false, allowed: None }
    }

    /// What shows of `secret` before the first guess.
    pub(crate) fn of(secret: &str, misses_allowed: usize) -> Self {
        let pattern = secret.chars().map(|symbol| (!is_letter(symbol)).then_some(symbol)).collect();
        let mut clues = Self { pattern, steps: Vec::new(), is_spelt: true, allowed: None };
        clues.allow(misses_allowed);
        clues
    }

    pub(crate) fn allow(&mut self, misses: usize) {
        let misses = misses.clamp(*MISSES_ALLOWED.start(), *MISSES_ALLOWED.end());
        self.allowed = (misses != MAX_MISSES).then_some(misses);
    }

    pub(crate) fn take(&mut self, step: Step, secret: &str) {
        self.steps.push(step);
        for (shown, own) in self.pattern.iter_mut().zip(secret.chars()) {
            if is_same(own, step.letter()) {
                *shown = Some(own);
            }
        }
    }

    /// Notes that the capital `letter` is at `places`, counted from 0. With none it is a miss.
    pub fn reply(&mut self, letter: char, places: &[usize]) -> Result<(), BadReply> {
        if self.status() != Status::Playing {
            return Err(BadReply::Over);
        }
        if self.mark(letter) != Mark::Untried {
            return Err(BadReply::Repeated);
        }
        if let Some(&place) = places.iter().find(|&&place| self.pattern.get(place) != Some(&None)) {
            return Err(BadReply::Place(place));
        }
        places.iter().for_each(|&place| self.pattern[place] = Some(letter));
        self.steps.push(if places.is_empty() { Step::Miss(letter) } else { Step::Hit(letter) });
        Ok(())
    }

    /// Each place of the secret, if it is open. Spaces, hyphens and other signs always are.
    pub fn pattern(&self) -> &[Option<char>] {
        &self.pattern
    }

    /// The letters so far, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The missed letters, in order.
    pub fn missed(&self) -> impl Iterator<Item = char> {
        self.steps.iter().filter(|step| matches!(step, Step::Miss(_))).map(|step| step.letter())
    }

    /// How many misses there were, hints included.
    pub fn miss_count(&self) -> usize {
        self.steps.iter().filter(|step| !matches!(step, Step::Hit(_))).count()
    }

    /// The miss that loses.
    pub fn misses_allowed(&self) -> usize {
        self.allowed.unwrap_or(MAX_MISSES)
    }

    /// How many more misses lose the round.
    pub fn misses_left(&self) -> usize {
        self.misses_allowed().saturating_sub(self.miss_count())
    }

    /// Whether the round goes on, or how it ended.
    pub fn status(&self) -> Status {
        if self.misses_left() == 0 {
            Status::Lost
        } else if self.pattern.iter().all(Option::is_some) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// What is known about a capital `letter`.
    pub fn mark(&self, letter: char) -> Mark {
        match self.step_with(letter) {
            None => Mark::Untried,
            Some(Step::Miss(_)) => Mark::Miss,
            Some(_) => Mark::Hit,
        }
    }

    pub(crate) fn step_with(&self, letter: char) -> Option<Step> {
        self.steps.iter().copied().find(|step| is_same(step.letter(), letter))
    }

    /// Whether `word` could be the secret.
    pub fn fits(&self, word: &str) -> bool {
        let mut symbols = word.chars();
        let fits_place = |shown: &Option<char>| match (*shown, symbols.next()) {
            (_, None) => false,
            (Some(shown), Some(own)) => shown == own || (!self.is_spelt && is_same(shown, own)),
            (None, Some(own)) => is_letter(own) && self.step_with(own).is_none(),
        };
        self.pattern.iter().all(fits_place) && symbols.next().is_none()
    }
}
