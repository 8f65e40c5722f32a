//! A bot's strength, on the scale of the players' own ratings.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{BotLevel, SetupError};

const LEVEL_STEP: u16 = 500;
/// By its matches with level 4.
const TOP_LEVEL: u16 = 2_120;

/// A point on the ladder of bots. One that is 200 higher wins about three games of four.
///
/// ```
/// use slovoteka_erudit::BotRating;
///
/// assert_eq!(BotRating::try_from(1_200)?.level().number(), 2);
/// assert!(BotRating::try_from(2_400).is_err());
/// # Ok::<(), slovoteka_erudit::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct BotRating(u16);

impl BotRating {
    /// The ratings that there are bots for. The last is level 4's.
    pub const RANGE: RangeInclusive<u16> = 400..=2_000;

    /// The bot that comes closest to a player rated `points`.
    pub fn nearest(points: u16) -> Self {
        Self(points.clamp(*Self::RANGE.start(), *Self::RANGE.end()))
    }

    /// The rating as a number.
    pub fn points(self) -> u16 {
        self.0
    }

    /// The level that it is closest to.
    pub fn level(self) -> BotLevel {
        let number = i64::from((self.0 + LEVEL_STEP / 2) / LEVEL_STEP);
        number.try_into().expect("the range is that of levels 1 to 4")
    }
}

impl TryFrom<i64> for BotRating {
    type Error = SetupError;

    fn try_from(points: i64) -> Result<Self, SetupError> {
        let points = u16::try_from(points).ok().filter(|points| Self::RANGE.contains(points));
        points.map(Self).ok_or(SetupError::BadRating)
    }
}

impl BotLevel {
    /// Its rating. The top level's is above the [ladder](BotRating::RANGE).
    pub fn rating(self) -> u16 {
        if self == Self::TOP { TOP_LEVEL } else { u16::from(self.number()) * LEVEL_STEP }
    }
}
