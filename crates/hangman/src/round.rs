use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::WordList;
use slovoteka_lexicon::themes::{Theme, Themed};
use unicode_script::UnicodeScript;

use crate::letters::{self, is_same};
use crate::{Answer, Clues, MAX_MISSES, Refusal, Scene, Status, Step, guess};

/// One secret and the guesses at it. Its serialised form is a stored format: only add to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub(crate) secret: String,
    alphabet: Vec<char>,
    clues: Clues,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    extras: Option<Box<Extras>>,
}

/// What a round may come with. None of it bears on the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Extras {
    theme: Option<String>,
    clue: Option<String>,
    is_clue_open: bool,
    picture: Option<String>,
    scene: Option<Scene>,
    guesser: Option<String>,
}

impl Round {
    /// A round on `secret`, spelt as word lists spell it. The `list` that it comes from tells
    /// which letters there are besides the usual ones, such as Ї or Ü.
    pub fn new(secret: &str, list: &WordList) -> Self {
        Self::with_alphabet(secret, letters::alphabet(secret, list))
    }

    fn with_alphabet(secret: &str, alphabet: Vec<char>) -> Self {
        Self {
            secret: secret.to_owned(),
            alphabet,
            clues: Clues::of(secret, MAX_MISSES),
            extras: None,
        }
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

/// What a round comes with: its allowance of misses, a theme, a clue, a scene and a guesser's name.
impl Round {
    /// The same round, lost at this many `misses`, or at the nearest number in
    /// [`MISSES_ALLOWED`](crate::MISSES_ALLOWED).
    ///
    /// ```
    /// use slovoteka_hangman::Round;
    /// use slovoteka_lexicon::WordList;
    ///
    /// let mut round = Round::new("НОВЫЙ ГОД", &WordList::default()).allowing(3).with_clue("Праздник");
    /// assert_eq!((round.clues().pattern()[5], round.clues().misses_left()), (Some(' '), 3));
    /// assert_eq!(round.open_clue(), Some("Праздник"));
    /// assert_eq!(round.clues().misses_left(), 3, "a clue is free");
    /// ```
    #[must_use]
    pub fn allowing(mut self, misses: usize) -> Self {
        self.clues.allow(misses);
        self
    }

    /// The same round, with a line that describes the secret.
    #[must_use]
    pub fn with_clue(self, clue: impl Into<String>) -> Self {
        self.with(|extras| extras.clue = Some(clue.into()))
    }

    /// The same round, with the theme, the clue and the picture of a built-in secret.
    #[must_use]
    pub fn with_theme(self, themed: Themed) -> Self {
        self.with_clue(themed.clue).with(|extras| {
            extras.theme = Some(themed.theme.code().into());
            extras.picture = themed.picture.map(Into::into);
        })
    }

    /// The same round, drawn as `scene` whatever the player prefers.
    #[must_use]
    pub fn in_scene(self, scene: Scene) -> Self {
        self.with(|extras| extras.scene = Some(scene))
    }

    /// The same round, in the name of one of several who share a device.
    #[must_use]
    pub fn guessed_by(self, name: impl Into<String>) -> Self {
        self.with(|extras| extras.guesser = Some(name.into()))
    }

    fn with(mut self, change: impl FnOnce(&mut Extras)) -> Self {
        change(self.extras.get_or_insert_default());
        self
    }

    /// Shows the clue from now on, and gives it. It costs nothing.
    pub fn open_clue(&mut self) -> Option<&str> {
        let extras = self.extras.as_mut()?;
        extras.is_clue_open = extras.clue.is_some();
        extras.clue.as_deref()
    }

    /// Whether the player has been shown the clue.
    pub fn is_clue_open(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.is_clue_open)
    }

    /// The line that describes the secret, open or not.
    pub fn clue(&self) -> Option<&str> {
        self.extras.as_ref()?.clue.as_deref()
    }

    /// What the secret belongs to, which a player sees from the start.
    pub fn theme(&self) -> Option<Theme> {
        Theme::from_code(self.extras.as_ref()?.theme.as_ref()?)
    }

    /// An emoji of the secret, which a player sees only at the end.
    pub fn picture(&self) -> Option<&str> {
        self.extras.as_ref()?.picture.as_deref()
    }

    /// The scene that was set for it.
    pub fn scene(&self) -> Option<Scene> {
        self.extras.as_ref()?.scene
    }

    /// The name that it is played in.
    pub fn guesser(&self) -> Option<&str> {
        self.extras.as_ref()?.guesser.as_deref()
    }
}
