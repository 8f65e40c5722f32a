//! The use cases that need no game: finding words and moves, meanings, and house words.

mod doubts;
mod finder;
mod house_words;
mod meanings;
mod positions;

pub use self::finder::FoundWords;
pub use self::house_words::{HouseEdit, HouseImport, HouseView, ImportOptions, WordLookup};
pub use self::meanings::{Meaning, Sought};
pub use self::positions::{FoundMoves, PositionQuery};
