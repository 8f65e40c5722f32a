//! The coach: reviews, further tries at their turns, and puzzles.

mod attempts;
mod daily;
mod mistakes;
mod review;
mod subject;

pub use self::attempts::{Attempt, AttemptInFile, AttemptVerdict};
pub use self::daily::{DailyAttempt, DailyPuzzle, PuzzleDay};
pub use self::mistakes::Mistakes;
pub use self::review::ReviewOptions;
