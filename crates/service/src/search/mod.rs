//! Searches, as jobs that can travel to another thread or to another worker.

mod advisers;
mod job;
mod recipe;
mod searcher;
mod word_query;
mod words;

pub(crate) use self::job::Search;
pub use self::job::{Finding, Job};
pub use self::searcher::Searcher;
pub use self::word_query::WordQuery;
pub(crate) use self::words::{Solution, WordPage};
