use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A character that no tile can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a tile")]
pub struct NotATile(pub char);

/// A tile off the board. In text, a blank is `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub enum Tile {
    /// A blank, or star.
    Blank,
    /// A capital letter.
    Letter(char),
}

impl Tile {
    /// The tile in text.
    pub fn to_char(self) -> char {
        match self {
            Self::Blank => '?',
            Self::Letter(letter) => letter,
        }
    }
}

impl From<Tile> for char {
    fn from(tile: Tile) -> Self {
        tile.to_char()
    }
}

impl TryFrom<char> for Tile {
    type Error = NotATile;

    fn try_from(symbol: char) -> Result<Self, NotATile> {
        match symbol {
            '?' => Ok(Self::Blank),
            _ => Face::try_from(symbol).map(|face| Self::Letter(face.letter)),
        }
    }
}

/// A tile on the board. In text, a blank is the lower case of the letter it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Face {
    /// The capital letter shown.
    pub letter: char,
    /// Whether the tile is a blank.
    pub blank: bool,
}

impl Face {
    /// The tile that left the rack for this face.
    pub fn tile(self) -> Tile {
        if self.blank { Tile::Blank } else { Tile::Letter(self.letter) }
    }
}

impl From<Face> for char {
    fn from(face: Face) -> Self {
        let small = || only(face.letter.to_lowercase()).unwrap_or(face.letter);
        if face.blank { small() } else { face.letter }
    }
}

impl TryFrom<char> for Face {
    type Error = NotATile;

    fn try_from(symbol: char) -> Result<Self, NotATile> {
        if symbol.is_uppercase() {
            return Ok(Self { letter: symbol, blank: false });
        }
        let capital = only(symbol.to_uppercase()).filter(|&capital| capital != symbol);
        capital.map(|letter| Self { letter, blank: true }).ok_or(NotATile(symbol))
    }
}

fn only(mut symbols: impl ExactSizeIterator<Item = char>) -> Option<char> {
    if symbols.len() == 1 { symbols.next() } else { None }
}

/// Some tiles in order: a rack, a draw or the contents of the bag.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Tiles(Vec<Tile>);

impl Tiles {
    /// These tiles less the `taken` ones, or the first taken one that is missing.
    ///
    /// ```
    /// use slovoteka_erudit::{Tile, Tiles};
    ///
    /// let rack: Tiles = "КОТ?".parse()?;
    /// assert_eq!(rack.without([Tile::Blank]), Ok("КОТ".parse()?));
    /// assert_eq!(rack.without([Tile::Letter('Я')]), Err(Tile::Letter('Я')));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn without(&self, taken: impl IntoIterator<Item = Tile>) -> Result<Self, Tile> {
        let mut rest = self.0.clone();
        for tile in taken {
            rest.remove(rest.iter().position(|&own| own == tile).ok_or(tile)?);
        }
        Ok(Self(rest))
    }

    /// These tiles and then the `added` ones.
    #[must_use]
    pub fn with(&self, added: impl IntoIterator<Item = Tile>) -> Self {
        self.iter().copied().chain(added).collect()
    }
}

impl Deref for Tiles {
    type Target = [Tile];

    fn deref(&self) -> &[Tile] {
        &self.0
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        Self(tiles.into_iter().collect())
    }
}

impl FromStr for Tiles {
    type Err = NotATile;

    fn from_str(text: &str) -> Result<Self, NotATile> {
        text.chars().map(Tile::try_from).collect()
    }
}

impl TryFrom<String> for Tiles {
    type Error = NotATile;

    fn try_from(text: String) -> Result<Self, NotATile> {
        text.parse()
    }
}

impl From<Tiles> for String {
    fn from(tiles: Tiles) -> Self {
        tiles.to_string()
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|tile| write!(out, "{}", tile.to_char()))
    }
}
