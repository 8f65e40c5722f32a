//! Games, word lists, house words and statistics in one SQLite file. A write is answered only once it has been
//! synced. Without the default feature `threads` there are no files, only [`Store::in_memory`].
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

#[cfg(feature = "threads")]
mod backup;
mod columns;
#[cfg(feature = "threads")]
mod copies;
mod error;
mod format;
mod games;
mod hangman_classes;
mod hangman_lists;
mod hangman_pupils;
mod hangman_rounds;
mod house_words;
mod image;
mod leaves;
mod listing;
mod memory;
mod mistakes;
#[cfg(feature = "threads")]
mod open;
mod players;
mod record;
mod replay;
mod restore;
mod seal;
mod statistics;
mod task;
#[cfg(feature = "threads")]
mod threads;
mod word_lists;

use std::sync::Arc;
use std::time::Duration;

pub use error::StoreError;
pub use games::Append;
pub use hangman_classes::{Class, Lesson};
pub use hangman_lists::SharedList;
pub use hangman_pupils::{Enrolment, FirstAttempts, Pupil, Signature};
pub use hangman_rounds::{Origin, SavedRound};
pub use house_words::HouseEntry;
pub use memory::Patch;
pub use mistakes::Mistake;
pub use players::{Appearance, Remembered};
pub use record::{ClockReading, Grant, Hosting, Listing, PlayerSummary, Role, SavedGame, Summary};
pub use restore::{Backup, Replaced};
pub use statistics::Scorer;
use task::{Answer, Work};
pub use word_lists::UploadedList;

/// An open database.
pub struct Store {
    access: Access,
    /// The time since 1970.
    clock: Box<dyn Fn() -> Duration + Send + Sync>,
}

/// Where the SQL runs.
enum Access {
    #[cfg(feature = "threads")]
    Threads {
        // Dropped first: the last connection to close folds the write-ahead log into the file.
        reader: threads::Worker,
        writer: Option<threads::Worker>,
    },
    Memory(Arc<memory::Memory>),
}

impl Store {
    fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Answer<T> {
        match &self.access {
            #[cfg(feature = "threads")]
            Access::Threads { reader, .. } => reader.call(work),
            Access::Memory(memory) => memory.call(work),
        }
    }

    fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Answer<T> {
        match &self.access {
            #[cfg(feature = "threads")]
            Access::Threads { reader, writer } => writer.as_ref().unwrap_or(reader).call(work),
            Access::Memory(memory) => memory.call(work),
        }
    }

    fn now_ms(&self) -> i64 {
        columns::millis((self.clock)())
    }
}
