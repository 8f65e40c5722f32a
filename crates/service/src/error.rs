//! Every way in which a use case can be refused.

mod code;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use slovoteka_erudit::{Refusal, RuleFault, RuleFileError, SetupError};
use slovoteka_lexicon::Language;
use slovoteka_lexicon::file::FileError;
use slovoteka_messages::{Describe, Messages, PLAY, t};
use slovoteka_store::StoreError;

pub use self::code::Code;

const MAX_QUOTED_CHARS: usize = 70;
const MAX_DETAIL_CHARS: usize = 200;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why nothing was done. It is put into words only once the reader's language is known.
#[derive(Clone)]
pub struct Error {
    code: Code,
    cause: Cause,
}

#[derive(Clone)]
enum Cause {
    /// The code says it all, in the message `error-CODE`.
    Plain,
    Worded(Arc<dyn Fn(Messages) -> String + Send + Sync>),
    WordFile(Arc<FileError>),
    Store(StoreError),
}

/// A refusal as the API sends it.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Explanation {
    error: Code,
    /// A sentence for the player.
    message: String,
}

impl Error {
    /// A refusal whose message quotes `detail`.
    pub fn detailed(code: Code, detail: impl ToString) -> Self {
        let detail: String = detail.to_string().chars().take(MAX_DETAIL_CHARS).collect();
        Self::worded(code, move |messages| t!(messages, &format!("error-{code}"), detail = &detail))
    }

    pub(crate) fn malformed(detail: impl ToString) -> Self {
        Self::detailed(Code::Malformed, detail)
    }

    pub(crate) fn bad_word(typed: &str) -> Self {
        Self::detailed(Code::BadWord, String::from_iter(typed.chars().take(MAX_QUOTED_CHARS)))
    }

    pub(crate) fn worded(
        code: Code,
        words: impl Fn(Messages) -> String + Send + Sync + 'static,
    ) -> Self {
        Self { code, cause: Cause::Worded(Arc::new(words)) }
    }

    pub(crate) fn described(code: Code, cause: impl Describe + Send + Sync + 'static) -> Self {
        Self::worded(code, move |messages| cause.describe(messages.language()))
    }

    /// Its stable code.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The word file that is the cause, with the whole path that the message leaves out.
    pub fn word_file(&self) -> Option<&FileError> {
        if let Cause::WordFile(error) = &self.cause { Some(error) } else { None }
    }

    /// The store's refusal, if that is the cause.
    pub fn store(&self) -> Option<&StoreError> {
        if let Cause::Store(error) = &self.cause { Some(error) } else { None }
    }

    /// Its code and its sentence.
    pub fn explain(&self, language: Language) -> Explanation {
        Explanation { error: self.code, message: self.describe(language) }
    }
}

impl Describe for Error {
    fn describe(&self, language: Language) -> String {
        let messages = PLAY.speak(language);
        match &self.cause {
            Cause::Worded(words) => words(messages),
            Cause::WordFile(error) => describe_privately(error, language),
            Cause::Store(StoreError::Full) => t!(messages, "error-disk-full"),
            Cause::Store(StoreError::Locked) => t!(messages, "error-database-locked"),
            Cause::Store(StoreError::Damaged(_)) => t!(messages, "error-database-damaged"),
            Cause::Plain | Cause::Store(_) => t!(messages, &format!("error-{}", self.code)),
        }
    }
}

/// The last part of `path`: guests are not told the host's folders.
pub(crate) fn file_name(path: &Path) -> &Path {
    path.file_name().map_or(path, Path::new)
}

pub(crate) fn describe_privately(error: &FileError, language: Language) -> String {
    FileError { path: file_name(&error.path).into(), cause: error.cause.clone() }.describe(language)
}

/// The stable code.
impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.code.fmt(out)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{self}: {}", self.describe(Language::English))
    }
}

impl std::error::Error for Error {}

impl From<Code> for Error {
    fn from(code: Code) -> Self {
        Self { code, cause: Cause::Plain }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::described(Code::of(&refusal), refusal)
    }
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        Self::described(Code::BadSetup, error)
    }
}

impl From<RuleFileError> for Error {
    fn from(error: RuleFileError) -> Self {
        Self::described(Code::BadRulesFile, error)
    }
}

impl From<RuleFault> for Error {
    fn from(fault: RuleFault) -> Self {
        Self::described(Code::BadHouseRule, fault)
    }
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self { code: Code::BadWordFile, cause: Cause::WordFile(Arc::new(error)) }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        if error == StoreError::Conflict {
            return Code::StaleVersion.into();
        }
        tracing::error!(%error, "the store refused");
        Self { code: Code::Storage, cause: Cause::Store(error) }
    }
}
