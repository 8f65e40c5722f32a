//! Hangman: its rules, levels and modes, and a solver.
//!
//! ```
//! use slovoteka_hangman::{Round, Status};
//! use slovoteka_lexicon::WordList;
//!
//! let mut round = Round::new("ЁЖ", &WordList::default());
//! round.guess("е").unwrap();
//! assert_eq!(round.clues().pattern(), [Some('Ё'), None]);
//! round.guess("Ж").unwrap();
//! assert_eq!(round.status(), Status::Won);
//! ```

mod clues;
mod daily;
mod dealer;
mod evil;
mod guess;
mod letters;
mod level;
mod round;
mod scene;
mod solver;
mod statistics;
mod tally;

pub use clues::{BadReply, Clues, MAX_MISSES, MISSES_ALLOWED, Mark, Status, Step};
pub use daily::word_of_the_day;
pub use dealer::Dealer;
pub use evil::Hideout;
pub use guess::{Answer, Refusal};
pub use jiff::civil::Date;
pub use level::Level;
pub use round::Round;
pub use scene::Scene;
pub use solver::{Remark, Solver};
pub use statistics::{Finished, Mode, Statistics, Streak};
pub use tally::Tally;
