//! What a game's record is made of. These types are the stored format: only add to them.

use serde::{Deserialize, Serialize};

use crate::{BotLevel, Grounds, Name, Play, Tiles};

/// One step of a game, complete enough to replay without the word list or any randomness.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// Which kind of event it is, with all that replaying it needs.
    pub act: EventKind,
    /// How it ended the game, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

/// What can happen in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EventKind {
    /// The vacant seats were removed, each of the others got these tiles, and play began.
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
    /// Someone took a vacant seat.
    Seated {
        /// The first seat that was vacant.
        seat: usize,
        /// What the newcomer is called, in place of the name that the seat had.
        name: Name,
    },
    /// This seat was freed for someone else.
    Vacated(usize),
    /// This seat left the game to the others.
    Resigned(usize),
    /// A player put a question to the others.
    Asked {
        /// The seat that asks, whose yes is taken for granted.
        seat: usize,
        /// What is done if all the others agree.
        question: Question,
    },
    /// This seat said yes, and others have yet to.
    Agreed(usize),
    /// This seat said no, or withdrew its own question.
    Declined(usize),
    /// The last turn was undone. The tiles that it drew are the next to be drawn.
    TakenBack,
    /// The player to move took the first step of a hint, which leads to this play, or found that
    /// there is none.
    Hinted(Option<Play>),
    /// The player to move took the hint's next step.
    HintedMore,
    /// The turns of this free seat are skipped until someone takes it.
    Skipped(usize),
    /// A bot took a free seat.
    HandedToBot {
        /// The seat that was free.
        seat: usize,
        /// What the bot is called.
        name: Name,
        /// How well it plays.
        level: BotLevel,
    },
    /// The player to move took the first step of a hint that weighed more than the points.
    Advised {
        /// The best play, if there is one.
        play: Option<Play>,
        /// What it goes by.
        grounds: Grounds,
    },
}

/// What needs the consent of everyone at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Question {
    /// May this play stand, although the list lacks its words?
    Words(Play),
    /// May the misplay of the last turn stand after all?
    Appeal(Play),
    /// May the last turn be taken back?
    TakeBack,
    /// Shall the game end now?
    Finish,
}

/// What came of a turn: the outcome of a [`Move`](crate::Move), or of the clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Laid tiles, which stayed on the board.
    Play(Play),
    /// Put these tiles back in the bag.
    Exchange(Tiles),
    /// Gave the turn up, and kept the rack.
    Pass,
    /// Laid non-words under strict rules, and lost the turn. The tiles went back to the rack.
    Misplay(Play),
    /// Let the clock run out.
    Timeout,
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
    /// The points that each seat lost for overstepping its time. A game knows no clock, so whoever
    /// keeps one sets them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub penalties: Vec<i64>,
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
    /// Too few players are left.
    Resigned,
}
