use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use crate::Language;

/// Where words come from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum WordSource {
    /// The list that ships in the binary.
    Builtin(Language),
    /// A word file.
    File(PathBuf),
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
