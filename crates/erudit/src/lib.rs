//! The rules of Erudit: rule sets, the judge of a turn, and the game as a list of events.
//!
//! Nothing here touches files, clocks or global randomness, and errors are typed, not worded.
//!
//! A player attempts a [`Move`]. Tiles that the [`judge`] accepts are a [`Play`]. What came of the
//! move is an [`Action`], which the game keeps in a [`Turn`]. Turns and all else that happens are
//! stored as [`Event`]s, and a [`Transcript`] retells them as the [entries](Entry) of a score sheet.
//!
//! ```
//! use slovoteka_erudit::{Board, Direction, Placement, RuleSet, Square, judge};
//! use slovoteka_lexicon::WordList;
//!
//! let rules = RuleSet::preset("original").unwrap();
//! let tiles = Placement::row(Square::new(7, 7), Direction::Down, "СЕВОК").unwrap();
//! let words = WordList::of(["СЕВОК"]);
//! let play = judge(&rules, &Board::empty(15), &"ВЕКМОСУ".parse()?, &tiles, &words)?;
//! assert_eq!(play.points, 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
pub mod cgp;
mod game;
pub mod gcg;
mod judge;
mod play;
mod refusal;
mod rules;
mod seat;
mod square;
mod tile;
mod transcript;

pub use board::{Board, Placement};
pub use game::{
    Action, Aside, BotLevel, BotRating, BrokenRecord, EndReason, Ending, Event, EventKind, Game,
    Grounds, Hint, HintStep, Move, Name, Player, Poll, Question, Request, Setup, SetupError,
    Standing, Turn, is_visible,
};
pub use judge::{judge, measure};
pub use play::{LetterScore, Play, ScoredWord};
pub use refusal::Refusal;
pub use rules::{
    Layout, Premium, RuleFault, RuleFileError, RuleSet, ScorelessEnding, SwitchValue, Switches,
    TileKind, WordPremiums,
};
pub use seat::Seat;
pub use square::{Direction, Square};
pub use tile::{Face, NotATile, Tile, Tiles};
pub use transcript::{Entry, EntryKind, Transcript};

// Re-exports, as a type alias would break `use Act::*`.
#[deprecated = "renamed to `EventKind`"]
pub use game::EventKind as Act;
#[deprecated = "renamed to `EntryKind`"]
pub use transcript::EntryKind as Deed;
