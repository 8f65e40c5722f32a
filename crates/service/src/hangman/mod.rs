//! The use cases of Hangman.

mod dealing;
mod guesser;
mod guessing;
mod reading;
mod sharing;
mod solver;
mod statistics;
mod view;

pub use self::dealing::NewRound;
pub use self::guesser::Guesser;
pub use self::guessing::{LetterGuess, LetterHint};
pub use self::reading::{FilePart, ListReading};
pub use self::sharing::{ListReport, ListSummary, NewList};
pub use self::solver::{GuessRemark, Riddle, RiddleGuess};
pub use self::statistics::{Day, HangmanStatistics};
pub use self::view::RoundView;
pub use crate::lists::Secrets;
