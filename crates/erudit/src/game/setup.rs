use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::BotRating;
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
    /// There is no bot of that rating.
    #[error("a bot's rating is 400 to 2000")]
    BadRating,
    /// A head start is too large, or reaches the points limit.
    #[error("a head start is at most {}, and below the points limit", Player::MAX_HEAD_START)]
    BadHeadStart,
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
    /// How well the bot plays, if not just as its level, which is then the nearest one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<BotRating>,
    /// Whether that rating was chosen to match the people at the table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_matched: bool,
    /// The points that they begin with.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub head_start: u16,
}

fn is_zero(points: &u16) -> bool {
    *points == 0
}

impl Player {
    /// The largest head start, in points.
    pub const MAX_HEAD_START: u16 = 500;

    /// A person called `name`.
    pub fn person(name: Name) -> Self {
        Self { name, vacant: false, bot: None, rating: None, is_matched: false, head_start: 0 }
    }

    /// A bot called `name`.
    pub fn bot(name: Name, level: BotLevel) -> Self {
        Self { bot: Some(level), ..Self::person(name) }
    }

    /// A bot called `name`, anywhere on the ladder.
    pub fn rated_bot(name: Name, rating: BotRating) -> Self {
        Self { rating: Some(rating), ..Self::bot(name, rating.level()) }
    }

    /// The rating, if this is a bot.
    pub fn bot_rating(&self) -> Option<u16> {
        self.bot.map(|level| self.rating.map_or(level.rating(), BotRating::points))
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
    /// Whether even the strongest bots keep off the words that are unfit for children.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub family: bool,
}

impl Setup {
    /// How many may play.
    pub const PLAYERS: RangeInclusive<usize> = MIN_PLAYERS..=4;
    /// The points limits that may be set.
    pub const LIMITS: RangeInclusive<u32> = 1..=100_000;

    /// A setup with no options.
    pub fn new(rules: RuleSet, players: Vec<Player>) -> Self {
        Self { rules, players, points_limit: None, hints: false, family: false }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        let dealt = self.players.len() * self.rules.rack_size();
        let head_start = self.players.iter().map(|it| it.head_start).max().unwrap_or_default();
        if !Self::PLAYERS.contains(&self.players.len()) {
            Err(SetupError::PlayerCount)
        } else if self.points_limit.is_some_and(|limit| !Self::LIMITS.contains(&limit)) {
            Err(SetupError::BadLimit)
        } else if head_start > Player::MAX_HEAD_START
            || self.points_limit.is_some_and(|limit| limit <= head_start.into())
        {
            Err(SetupError::BadHeadStart)
        } else if !self.rules.switches().endless_bag && self.rules.all_tiles().len() < dealt {
            Err(SetupError::TooFewTiles)
        } else {
            Ok(())
        }
    }
}
