//! The use cases that need no game: finding words and moves, meanings, house words and own lists.

mod doubts;
mod finder;
mod house_words;
mod meanings;
mod positions;
mod reading;
mod word_lists;

pub use self::finder::FoundWords;
pub use self::house_words::{HouseEdit, HouseImport, HouseView, ImportOptions, WordLookup};
pub use self::meanings::{Meaning, Sought};
pub use self::positions::{FoundMoves, PositionQuery};
pub use self::reading::{FilePart, ListReading, ReadingOptions};
pub use self::word_lists::OwnList;
