use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::RuleSet;
use crate::seat::MIN_PLAYERS;

/// Why a game cannot be set up so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are too few or too many players.
    #[error("a game takes 2 to 4 players")]
    PlayerCount,
    /// A name is empty, too long, or holds control characters.
    #[error("a name is one line of 1 to {} characters", Name::MAX_CHARS)]
    BadName,
    /// The points limit is out of range.
    #[error("the points limit is out of range")]
    BadLimit,
    /// The bag cannot fill every rack.
    #[error("there are too few tiles for so many players")]
    TooFewTiles,
    /// There is no bot of that level.
    #[error("a bot's level is 1 to 5")]
    BadLevel,
}

/// A player's name: one short line, kept as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// The longest name, in characters.
    pub const MAX_CHARS: usize = 32;

    /// The name's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = SetupError;

    fn try_from(text: String) -> Result<Self, SetupError> {
        // Bidirectional overrides would reorder the text around the name.
        let unsafe_symbol = |symbol: char| {
            symbol.is_control()
                || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name = text.trim();
        let fits = (1..=Self::MAX_CHARS).contains(&name.chars().count());
        if fits && !name.contains(unsafe_symbol) {
            Ok(Self(name.into()))
        } else {
            Err(SetupError::BadName)
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// How well a bot plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct BotLevel(u8);

impl BotLevel {
    /// The strongest, and the only level that looks ahead.
    pub const TOP: Self = Self(5);

    /// The level as a number.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<i64> for BotLevel {
    type Error = SetupError;

    fn try_from(number: i64) -> Result<Self, SetupError> {
        let level = u8::try_from(number).ok().filter(|level| (1..=Self::TOP.0).contains(level));
        level.map(Self).ok_or(SetupError::BadLevel)
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// What the others see. Two players may have the same.
    pub name: Name,
    /// Whether the seat waits for someone to take it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub vacant: bool,
    /// The level, if this is a bot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<BotLevel>,
}

impl Player {
    /// A person called `name`.
    pub fn person(name: Name) -> Self {
        Self { name, vacant: false, bot: None }
    }

    /// A bot called `name`.
    pub fn bot(name: Name, level: BotLevel) -> Self {
        Self { bot: Some(level), ..Self::person(name) }
    }

    /// A seat that goes by `name` until someone takes it.
    pub fn awaited(name: Name) -> Self {
        Self { vacant: true, ..Self::person(name) }
    }
}

/// What is settled before a game starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The whole rule set.
    pub rules: RuleSet,
    /// The players, in the order of their turns.
    pub players: Vec<Player>,
    /// The score that ends the game at once.
    pub points_limit: Option<u32>,
    /// Whether players may take hints.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hints: bool,
}

impl Setup {
    /// How many may play.
    pub const PLAYERS: RangeInclusive<usize> = MIN_PLAYERS..=4;
    /// The points limits that may be set.
    pub const LIMITS: RangeInclusive<u32> = 1..=100_000;

    /// A setup with no options.
    pub fn new(rules: RuleSet, players: Vec<Player>) -> Self {
        Self { rules, players, points_limit: None, hints: false }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        let dealt = self.players.len() * self.rules.rack_size();
        if !Self::PLAYERS.contains(&self.players.len()) {
            Err(SetupError::PlayerCount)
        } else if self.points_limit.is_some_and(|limit| !Self::LIMITS.contains(&limit)) {
            Err(SetupError::BadLimit)
        } else if !self.rules.switches().endless_bag && self.rules.all_tiles().len() < dealt {
            Err(SetupError::TooFewTiles)
        } else {
            Ok(())
        }
    }
}
