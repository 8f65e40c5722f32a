use serde::{Deserialize, Serialize};

use crate::{Direction, Placement, Square};

/// Tiles that the judge has accepted, and what they score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Play {
    /// The tiles that left the rack, row by row. One that lies where a blank lay took that blank.
    pub tiles: Vec<Placement>,
    /// The new and lengthened words, the main one first.
    pub words: Vec<ScoredWord>,
    /// What using the whole rack added.
    pub bonus: i64,
    /// The whole score.
    pub points: i64,
    /// Those of its words that the list did not allow.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unlisted: Vec<String>,
}

/// A word and the arithmetic of its score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScoredWord {
    /// The word in capitals: in its true spelling once it has been looked up.
    pub word: String,
    /// Its first square.
    pub start: Square,
    /// The way it reads.
    pub direction: Direction,
    /// What each letter counted.
    pub letters: Vec<LetterScore>,
    /// What the word premiums multiplied the sum by.
    pub factor: i64,
    /// The letters' sum times the factor, without the bonus for a whole rack.
    pub points: i64,
}

/// A letter's value, and what its square multiplied it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LetterScore(pub u8, pub u8);

impl ScoredWord {
    /// The squares that the word covers.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.start.onwards(self.direction).take(self.letters.len())
    }

    /// The sum written out, as in `(2×2 + 1 + 2) × 3 = 21`.
    pub fn arithmetic(&self) -> String {
        let terms = self.letters.iter().map(|&LetterScore(value, factor)| match factor {
            1 => value.to_string(),
            _ => format!("{value}×{factor}"),
        });
        let sum = terms.collect::<Vec<_>>().join(" + ");
        match self.factor {
            1 => format!("{sum} = {}", self.points),
            factor => format!("({sum}) × {factor} = {}", self.points),
        }
    }
}
