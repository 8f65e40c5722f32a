//! Games, house words and statistics in one SQLite file. A write is answered only once it has been synced.
//!
//! ```
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! let store = slovoteka_store::Store::open(&folder.path().join("slovoteka.db"))?;
//! assert!(store.load_game("unknown").await?.is_none());
//! # Ok(())
//! # }
//! ```

mod backup;
mod columns;
mod error;
mod games;
mod hangman_lists;
mod hangman_rounds;
mod house_words;
mod open;
mod record;
mod statistics;
mod worker;

use std::path::Path;

pub use error::StoreError;
pub use games::Append;
pub use hangman_lists::SharedList;
pub use hangman_rounds::{Origin, SavedRound};
pub use house_words::HouseEntry;
pub use record::{Grant, Hosting, Listing, PlayerSummary, Role, SavedGame, Summary};
use worker::Worker;

/// An open database. Its work runs on two threads of its own, so no caller blocks.
pub struct Store {
    // Dropped first: the last connection to close folds the write-ahead log into the file.
    reader: Worker,
    writer: Worker,
}

impl Store {
    /// Opens the database at `path`, creating or upgrading it as needed.
    ///
    /// A file that is damaged, foreign or of a newer format is refused and left untouched.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let writer = Worker::writing(open::for_writing(path)?);
        Ok(Self { reader: Worker::reading(open::for_reading(path)?), writer })
    }
}
