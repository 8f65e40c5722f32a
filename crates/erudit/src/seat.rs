use serde::{Deserialize, Deserializer, Serialize, de};

/// The fewest players of a game, whose racks the tiles of any rule set must fill.
pub(crate) const MIN_PLAYERS: usize = 2;

/// A player's place in the order of turns, counted from 0. It serialises as that number.
///
/// ```
/// use slovoteka_erudit::Seat;
///
/// assert_eq!(Seat::new(1).map(Seat::index), Some(1));
/// assert_eq!(Seat::new(Seat::COUNT), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Seat(u8);

impl Seat {
    /// The most players that a game or a GCG file may have.
    pub const COUNT: usize = 9;

    /// The seat at `index`, if any game has one. [`Game::seat`](crate::Game::seat) asks one game.
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// Its place in whatever is listed by seat.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every seat, in the order of turns.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..Self::COUNT as u8).map(Self)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let index = u8::deserialize(input)?;
        let wrong = || de::Error::invalid_value(de::Unexpected::Unsigned(index.into()), &"a seat");
        Self::new(index.into()).ok_or_else(wrong)
    }
}
