use std::io;
use std::path::PathBuf;

use super::SkippedEntry;

/// A word file that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    /// The file, as it was named.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: Unusable,
}

/// Why a word file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unusable {
    /// There is no such file.
    #[error("no such file")]
    Missing,
    /// The path names a folder.
    #[error("a folder")]
    Folder,
    /// The user may not read it.
    #[error("permission denied")]
    Forbidden,
    /// Reading failed in another way, given in the system's words.
    #[error("{0}")]
    Unreadable(String),
    /// It is larger than [`MAX_BYTES`](super::MAX_BYTES).
    #[error("too large")]
    TooLarge,
    /// It is an office document, a PDF or an archive.
    #[error("a document or an archive")]
    Document,
    /// It is some other binary file.
    #[error("not text")]
    NotText,
    /// It holds no word. This is its first entry, if it has any.
    #[error("no words")]
    NoWords(Option<SkippedEntry>),
}

impl From<io::Error> for Unusable {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            // A browser has no files at all.
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory | io::ErrorKind::Unsupported => {
                Self::Missing
            }
            io::ErrorKind::PermissionDenied => Self::Forbidden,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}
