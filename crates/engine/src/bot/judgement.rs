//! What the coach says of a turn.

use serde::{Deserialize, Serialize};
use slovoteka_erudit::Tiles;

use super::Ranked;

/// The loss from which each grade starts.
const GRADES: [(f32, Grade); 3] =
    [(0.16, Grade::Blunder), (0.08, Grade::Mistake), (0.035, Grade::Inaccuracy)];
/// Each loss of this size halves a turn's accuracy.
const HALVING_LOSS: f32 = 0.05;

/// A turn beside the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// What the two were compared by.
    pub basis: Basis,
    /// The turn that was made.
    pub made: Ranked,
    /// A better one and why, unless none was found.
    pub better: Option<(Ranked, Reason)>,
    /// The chance of winning that was given away. Points count as what they cost in an even game.
    pub loss: f32,
}

/// What turns are compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Basis {
    /// The chance of winning, by simulation.
    Chance,
    /// The proved result of the ending.
    Exact,
    /// The points and the kept tiles.
    Equity,
}

/// How good a turn was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// No turn was clearly better.
    Best,
    /// It lost under 3.5 points of a hundred in the chance of winning.
    Good,
    /// It lost under 8.
    Inaccuracy,
    /// It lost under 16.
    Mistake,
    /// It lost more.
    Blunder,
}

impl Grade {
    /// Its stable name, which is also its serialised form.
    pub fn code(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// The largest difference between a turn and a better one. `points` is its size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants tell of their fields")]
pub enum Reason {
    /// The better one scores more.
    Points { points: i64 },
    /// It keeps these bad tiles, and so a rack that is worth less.
    Keeps { tiles: Tiles, points: i64 },
    /// It gives these good tiles up, and so keeps a rack that is worth less.
    Spends { tiles: Tiles, points: i64 },
    /// The reply scores more on average: much by a square that multiplies words by `factor`, or else that is 1.
    Opens { factor: u8, points: i64 },
    /// A swap was better than laying tiles.
    Swap,
    /// A play that scores so much was better than laying none.
    Play { points: i64 },
    /// The opponent goes out first, and would not have.
    OtherGoesOut { points: i64 },
    /// The ending comes out worse.
    Ending { points: i64 },
    /// No one thing stands out, but the games that follow are won less often.
    Prospects,
}

impl Reason {
    /// Its stable name.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Points { .. } => "points",
            Self::Keeps { .. } => "keeps",
            Self::Spends { .. } => "spends",
            Self::Opens { .. } => "opens",
            Self::Swap => "swap",
            Self::Play { .. } => "play",
            Self::OtherGoesOut { .. } => "other_goes_out",
            Self::Ending { .. } => "ending",
            Self::Prospects => "prospects",
        }
    }
}

impl Judgement {
    pub(super) fn of_best(basis: Basis, made: Ranked) -> Self {
        Self { basis, made, better: None, loss: 0.0 }
    }

    pub(super) fn new(basis: Basis, made: Ranked, best: Ranked, loss: f32, reason: Reason) -> Self {
        Self { basis, made, better: Some((best, reason)), loss }
    }

    /// The verdict.
    pub fn grade(&self) -> Grade {
        let least = if self.better.is_some() { Grade::Good } else { Grade::Best };
        GRADES.iter().find(|(loss, _)| self.loss >= *loss).map_or(least, |&(_, grade)| grade)
    }

    /// From 0 to 100, of a player who made `turns`, unless there are none.
    pub fn accuracy<'a>(turns: impl IntoIterator<Item = &'a Self>) -> Option<u8> {
        let each =
            Vec::from_iter(turns.into_iter().map(|turn| libm::exp2f(-turn.loss / HALVING_LOSS)));
        (!each.is_empty())
            .then(|| (100.0 * each.iter().sum::<f32>() / each.len() as f32).round() as u8)
    }
}
