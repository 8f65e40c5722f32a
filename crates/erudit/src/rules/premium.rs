/// What a square does to the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Premium {
    /// Nothing: `.` in a rule file.
    Plain,
    /// Doubles the letter: `d`, green.
    DoubleLetter,
    /// Triples the letter: `t`, yellow.
    TripleLetter,
    /// Doubles the word: `D`, blue.
    DoubleWord,
    /// Triples the word: `T`, red.
    TripleWord,
}

impl Premium {
    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            '.' => Self::Plain,
            'd' => Self::DoubleLetter,
            't' => Self::TripleLetter,
            'D' => Self::DoubleWord,
            'T' => Self::TripleWord,
            _ => return None,
        })
    }

    /// What the letter's value is multiplied by.
    pub fn letter_factor(self) -> u8 {
        match self {
            Self::DoubleLetter => 2,
            Self::TripleLetter => 3,
            _ => 1,
        }
    }

    /// What the word's sum is multiplied by.
    pub fn word_factor(self) -> u8 {
        match self {
            Self::DoubleWord => 2,
            Self::TripleWord => 3,
            _ => 1,
        }
    }
}
