use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::WordList;
use unicode_script::UnicodeScript;

use crate::letters::{self, is_same};
use crate::{Answer, Clues, Refusal, Status, Step, guess};

/// One secret and the guesses at it. Its serialised form is a stored format: only add to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub(crate) secret: String,
    alphabet: Vec<char>,
    clues: Clues,
}

impl Round {
    /// A round on `secret`, spelt as word lists spell it. The `list` that it comes from tells
    /// which letters there are besides the usual ones, such as Ї or Ü.
    pub fn new(secret: &str, list: &WordList) -> Self {
        Self::with_alphabet(secret, letters::alphabet(secret, list))
    }

    fn with_alphabet(secret: &str, alphabet: Vec<char>) -> Self {
        Self { secret: secret.to_owned(), alphabet, clues: Clues::of(secret, &[]) }
    }

    /// A round on each word of `list`, in its order.
    pub fn on_each(list: &WordList) -> impl Iterator<Item = Self> {
        let mut alphabets = HashMap::new();
        list.iter().map(move |entry| {
            let known = alphabets.entry(letters::script(entry.word));
            let alphabet = known.or_insert_with(|| letters::alphabet(entry.word, list));
            Self::with_alphabet(entry.word, alphabet.clone())
        })
    }

    /// Plays a typed line: one letter, in either case.
    ///
    /// ```
    /// use slovoteka_hangman::{Refusal, Round};
    /// use slovoteka_lexicon::WordList;
    ///
    /// let mut round = Round::new("МОЛОКО", &WordList::default());
    /// assert_eq!(round.guess("о")?.opened, 3);
    /// assert_eq!(round.guess("o"), Err(Refusal::OtherAlphabet), "a Latin letter");
    /// assert_eq!(round.clues().miss_count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn guess(&mut self, typed: &str) -> Result<Answer, Refusal> {
        Ok(self.play(self.admit(typed)?))
    }

    /// The letter that `typed` is, if it may be guessed.
    pub(crate) fn admit(&self, typed: &str) -> Result<char, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::Over);
        }
        let letter = guess::letter(typed)?;
        let is_known = self.alphabet.contains(&letter)
            || (self.alphabet.is_empty() && letter.script() == letters::script(&self.secret));
        if !is_known {
            return Err(Refusal::OtherAlphabet);
        }
        match self.clues.step_with(letter) {
            Some(step) => Err(Refusal::Repeated { letter, earlier: step.letter() }),
            None => Ok(letter),
        }
    }

    pub(crate) fn play(&mut self, letter: char) -> Answer {
        let answer = self.answer(letter);
        let step = if answer.opened > 0 { Step::Hit(letter) } else { Step::Miss(letter) };
        self.clues.take(step, &self.secret);
        answer
    }

    fn answer(&self, letter: char) -> Answer {
        Answer { letter, opened: self.secret.chars().filter(|&own| is_same(own, letter)).count() }
    }

    /// Whether a hint can be had. It cannot when its price would lose the round.
    pub fn can_hint(&self) -> bool {
        self.status() == Status::Playing && self.clues.misses_left() > 1
    }

    /// Opens the first hidden letter at the price of a miss, if [that is possible](Self::can_hint).
    ///
    /// ```
    /// use slovoteka_hangman::Round;
    /// use slovoteka_lexicon::WordList;
    ///
    /// let mut round = Round::new("КОТ", &WordList::default());
    /// assert_eq!(round.hint().unwrap().letter, 'К');
    /// assert_eq!(round.clues().miss_count(), 1);
    /// ```
    pub fn hint(&mut self) -> Option<Answer> {
        let mut places = self.secret.chars().zip(self.clues.pattern());
        let (letter, _) = places.find(|(_, shown)| shown.is_none()).filter(|_| self.can_hint())?;
        self.clues.take(Step::Hint(letter), &self.secret);
        Some(self.answer(letter))
    }

    /// Whether it goes on, or how it ended.
    pub fn status(&self) -> Status {
        self.clues.status()
    }

    /// The word, which a player sees only at the end.
    pub fn secret(&self) -> &str {
        &self.secret
    }

    /// What the player sees.
    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    /// The letters to choose from. It is empty for a script other than Cyrillic and Latin.
    pub fn alphabet(&self) -> &[char] {
        &self.alphabet
    }
}
