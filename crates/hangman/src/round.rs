use slovoteka_lexicon::WordList;

use crate::letters::{Letters, is_same};
use crate::{Answer, Refusal, guess};

/// The miss that loses.
pub const MAX_MISSES: usize = 7;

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
    /// Nothing yet.
    Untried,
    /// It is in the secret.
    Hit,
    /// It is not.
    Miss,
}

/// One secret and the guesses at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    secret: String,
    letters: Letters,
    hits: Vec<char>,
    misses: Vec<char>,
}

impl Round {
    /// A round on `secret`, spelt as word lists spell it. The `list` that it comes from tells
    /// which letters there are besides the usual ones, such as Ї or Ü.
    pub fn new(secret: &str, list: &WordList) -> Self {
        let letters = Letters::of(secret, list);
        Self { secret: secret.to_owned(), letters, hits: Vec::new(), misses: Vec::new() }
    }

    /// Plays a typed line: one letter, in either case.
    pub fn guess(&mut self, typed: &str) -> Result<Answer, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::Over);
        }
        let letter = guess::letter(typed)?;
        if !self.letters.admits(letter) {
            return Err(Refusal::OtherAlphabet);
        }
        let mut tried = self.hits.iter().chain(&self.misses).copied();
        if let Some(earlier) = tried.find(|&earlier| is_same(earlier, letter)) {
            return Err(Refusal::Repeated { letter, earlier });
        }
        let opened = self.secret.chars().filter(|&own| is_same(own, letter)).count();
        if opened > 0 { &mut self.hits } else { &mut self.misses }.push(letter);
        Ok(Answer { letter, opened })
    }

    /// Whether it goes on, or how it ended.
    pub fn status(&self) -> Status {
        if self.misses_left() == 0 {
            Status::Lost
        } else if self.pattern().all(|shown| shown.is_some()) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// The word, which a player sees only at the end.
    pub fn secret(&self) -> &str {
        &self.secret
    }

    /// Each place of the secret, if it is open. Hyphens and apostrophes always are.
    pub fn pattern(&self) -> impl Iterator<Item = Option<char>> {
        let is_open = |symbol: char| !symbol.is_alphabetic() || self.mark(symbol) == Mark::Hit;
        self.secret.chars().map(move |symbol| is_open(symbol).then_some(symbol))
    }

    /// The missed letters, in the order they were tried.
    pub fn misses(&self) -> &[char] {
        &self.misses
    }

    /// How many more misses lose the round.
    pub fn misses_left(&self) -> usize {
        MAX_MISSES - self.misses.len()
    }

    /// The letters to choose from. It is empty for a script other than Cyrillic and Latin.
    pub fn alphabet(&self) -> &[char] {
        match &self.letters {
            Letters::Listed(letters) => letters,
            Letters::Script(_) => &[],
        }
    }

    /// What the guesses have shown about a capital `letter`.
    pub fn mark(&self, letter: char) -> Mark {
        let is_among = |tried: &[char]| tried.iter().any(|&other| is_same(other, letter));
        match (is_among(&self.hits), is_among(&self.misses)) {
            (true, _) => Mark::Hit,
            (_, true) => Mark::Miss,
            _ => Mark::Untried,
        }
    }
}
