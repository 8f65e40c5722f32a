use slovoteka_lexicon::file::normalize;

/// What a guess brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The letter, as a capital.
    pub letter: char,
    /// How many places it opened: none for a miss.
    pub opened: usize,
}

/// Why a typed line is no guess. It costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing was typed.
    #[error("nothing typed")]
    Empty,
    /// A digit or a sign.
    #[error("not a letter")]
    NotALetter,
    /// More than one letter.
    #[error("several letters")]
    SeveralLetters,
    /// A letter that the secret's alphabet lacks.
    #[error("another alphabet")]
    OtherAlphabet,
    /// A letter that was tried already.
    #[error("{letter} repeats {earlier}")]
    Repeated {
        /// The letter typed now.
        letter: char,
        /// The same letter as it was typed then: Е for Ё, perhaps.
        earlier: char,
    },
    /// The round has ended.
    #[error("the round is over")]
    Over,
}

/// The one capital letter that `typed` holds.
pub(crate) fn letter(typed: &str) -> Result<char, Refusal> {
    let word = normalize(typed).unwrap_or_default();
    let mut letters = word.chars();
    if let (Some(letter), None) = (letters.next(), letters.next()) {
        return Ok(letter);
    }
    Err(match typed.chars().filter(|symbol| symbol.is_alphabetic()).count() {
        _ if typed.trim().is_empty() => Refusal::Empty,
        0 => Refusal::NotALetter,
        1 if typed.trim().chars().count() == 1 && word.is_empty() => Refusal::OtherAlphabet,
        1 if word.is_empty() => Refusal::NotALetter,
        _ => Refusal::SeveralLetters,
    })
}
