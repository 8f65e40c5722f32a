//! Word lists: the built-in ones, and those that people write themselves.
//!
//! ```
//! use slovoteka_lexicon::{Language, builtin};
//!
//! let words = builtin::words(Language::Russian);
//! assert!(words.contains("ОРЁЛ"));
//! ```

mod alphabet;
pub mod builtin;
mod commonness;
pub mod file;
pub mod find;
mod forms;
mod house;
mod language;
mod list;
pub mod meanings;
mod near_miss;
mod source;
pub mod themes;

pub use alphabet::Alphabet;
pub use commonness::Commonness;
pub use house::{HouseFile, HouseWord, HouseWords, Ruling};
pub use language::Language;
pub use list::{Entry, WordList};
pub use near_miss::NearMiss;
pub use source::WordSource;
