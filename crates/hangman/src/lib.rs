//! The rules of Hangman.
//!
//! ```
//! use slovoteka_hangman::{Round, Status};
//! use slovoteka_lexicon::WordList;
//!
//! let mut round = Round::new("ЁЖ", &WordList::default());
//! round.guess("е").unwrap();
//! assert_eq!(round.pattern().collect::<Vec<_>>(), [Some('Ё'), None]);
//! round.guess("Ж").unwrap();
//! assert_eq!(round.status(), Status::Won);
//! ```

mod dealer;
mod guess;
mod letters;
mod round;

pub use dealer::Dealer;
pub use guess::{Answer, Refusal};
pub use round::{MAX_MISSES, Mark, Round, Status};
