//! The use cases of Hangman.

mod dealing;
mod guesser;
mod guessing;
mod sharing;
mod solver;
mod statistics;
mod themes;
mod view;

pub use self::dealing::NewRound;
pub use self::guesser::Guesser;
pub use self::guessing::{LetterGuess, LetterHint};
pub use self::sharing::{
    ClassCover, ClassDraft, ClassResults, ClassView, LessonStep, ListReport, ListSummary, NewList,
    NextWord, PackedList, PrivateLink, PupilName, Teacher, UnpackedList,
};
pub use self::solver::{GuessRemark, Riddle, RiddleGuess};
pub use self::statistics::{Day, HangmanStatistics, OwnStatistics, Whose};
pub use self::themes::ThemesOffered;
pub use self::view::RoundView;
pub use crate::lists::Secrets;
