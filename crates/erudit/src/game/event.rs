//! What a game's record is made of. These types are the stored format: only add to them.

use serde::{Deserialize, Serialize};

use crate::{Play, Tiles};

/// One step of a game, complete enough to replay without the word list or any randomness.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub act: Act,
    /// How it ended the game, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

/// What can happen in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Act {
    /// Each seat got these tiles, and play began.
    Dealt(Vec<Tiles>),
    /// The player to move took a turn.
    Moved {
        /// What they did.
        action: Action,
        /// The tiles they then drew.
        drawn: Tiles,
    },
    /// The players stopped early.
    Stopped,
}

/// What a player did with a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Laid tiles.
    Play(Play),
    /// Put these tiles back in the bag.
    Exchange(Tiles),
    /// Nothing.
    Pass,
    /// Laid these non-words under strict rules, and lost the turn.
    Misplay(Vec<String>),
}

impl Action {
    /// What it scored.
    pub fn points(&self) -> i64 {
        self.play().map_or(0, |play| play.points)
    }

    /// The play, if tiles were laid.
    pub fn play(&self) -> Option<&Play> {
        match self {
            Self::Play(play) => Some(play),
            _ => None,
        }
    }
}

/// The end of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// Why it ended.
    pub reason: EndReason,
    /// What left-over tiles added to each seat's score.
    pub adjustments: Vec<i64>,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EndReason {
    /// A player reached the points limit.
    Limit,
    /// The players stopped early.
    Early,
    /// The bag and one rack are empty.
    Out,
    /// Nobody scored for too long.
    Stalled,
}
