use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::Language;
use crate::file::Unusable;

/// Where words come from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum WordSource {
    /// The list that ships in the binary.
    Builtin(Language),
    /// A word file.
    File(PathBuf),
}

impl WordSource {
    /// The file if it is there, or else the built-in list. A broken link or a locked folder
    /// counts as there, so that it is reported rather than passed over.
    pub fn file_or_builtin(path: PathBuf, language: Language) -> Self {
        match path.symlink_metadata().map_err(Unusable::from) {
            Err(Unusable::Missing) => Self::Builtin(language),
            _ => Self::File(path),
        }
    }

    /// What Hangman reads when no list is named: `./data/words.txt`, or the built-in list.
    pub fn usual_for_hangman(language: Language) -> Self {
        Self::file_or_builtin(Path::new("data").join("words.txt"), language)
    }
}

/// A language's code names its built-in list, and anything else a file: `./ru` is a file.
impl From<&OsStr> for WordSource {
    fn from(name: &OsStr) -> Self {
        match name.to_str().and_then(Language::from_code) {
            Some(language) => Self::Builtin(language),
            None => Self::File(name.into()),
        }
    }
}

impl From<OsString> for WordSource {
    fn from(name: OsString) -> Self {
        name.as_os_str().into()
    }
}
