//! Every way in which a request can be refused.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use slovoteka_erudit::{Refusal, RuleFault, RuleFileError, RuleSet, SetupError};
use slovoteka_lexicon::file::FileError;
use slovoteka_messages::{Describe, Messages, t};
use slovoteka_store::StoreError;

const MAX_QUOTED_CHARS: usize = 70;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Its `Display` form is the stable code, and `error-CODE` is the key of its message.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("malformed")]
    Malformed(String),
    #[error("too_large")]
    TooLarge,
    #[error("game_too_long")]
    GameTooLong,
    #[error("too_many_requests")]
    TooManyRequests,
    #[error("too_many_games")]
    TooManyGames,
    #[error("too_many_streams")]
    TooManyStreams,
    #[error("no_token")]
    NoToken,
    #[error("wrong_token")]
    WrongToken,
    #[error("not_your_turn")]
    NotYourTurn,
    #[error("forbidden")]
    Forbidden,
    #[error("owner_only")]
    OwnerOnly,
    #[error("foreign_site")]
    ForeignSite,
    #[error("no_such_game")]
    NoSuchGame,
    #[error("no_such_invitation")]
    NoSuchInvitation,
    #[error("no_such_round")]
    NoSuchRound,
    #[error("no_such_list")]
    NoSuchList,
    #[error("round_not_over")]
    RoundNotOver,
    #[error("bad_date")]
    BadDate,
    #[error("no_secrets")]
    NoSecrets,
    #[error("not_found")]
    NotFound,
    #[error("wrong_method")]
    WrongMethod,
    #[error("stale_version")]
    StaleVersion,
    #[error("game_not_over")]
    GameNotOver,
    #[error("bad_clock")]
    BadClock,
    /// Holds the text that is no word.
    #[error("bad_word")]
    BadWord(String),
    /// Input that its own reader refused, and has put into words.
    #[error("{code}")]
    Unusable { code: &'static str, message: String },
    #[error("unknown_rules")]
    UnknownRules,
    #[error("bad_rules_file")]
    RuleFile(#[from] RuleFileError),
    #[error("too_large")]
    RuleFileTooLarge,
    #[error("bad_house_rule")]
    HouseRule(#[from] RuleFault),
    #[error("no_word_list")]
    NoWordList,
    #[error("bad_word_file")]
    Words(#[from] FileError),
    #[error("bad_setup")]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("storage")]
    Store(StoreError),
    /// Holds the system's reason.
    #[error("network")]
    Network(String),
    #[error("internal")]
    Internal,
}

/// A refusal as the API sends it.
#[derive(Serialize, utoipa::ToSchema)]
pub(crate) struct Explanation {
    /// A stable code.
    pub(crate) error: String,
    /// A sentence for the player.
    pub(crate) message: String,
}

impl Error {
    pub(crate) fn bad_word(typed: &str) -> Self {
        Self::BadWord(typed.chars().take(MAX_QUOTED_CHARS).collect())
    }

    pub(crate) fn status(&self) -> StatusCode {
        match self {
            Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::TooLarge | Self::RuleFileTooLarge | Self::GameTooLong => {
                StatusCode::PAYLOAD_TOO_LARGE
            }
            Self::TooManyRequests | Self::TooManyGames | Self::TooManyStreams => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::NoToken => StatusCode::UNAUTHORIZED,
            Self::WrongToken
            | Self::NotYourTurn
            | Self::Forbidden
            | Self::OwnerOnly
            | Self::ForeignSite => StatusCode::FORBIDDEN,
            Self::NoSuchGame
            | Self::NoSuchRound
            | Self::NoSuchList
            | Self::NoSuchInvitation
            | Self::NotFound => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::StaleVersion
            | Self::GameNotOver
            | Self::RoundNotOver
            | Self::Refused(
                Refusal::GameOver
                | Refusal::NotStarted
                | Refusal::AlreadyStarted
                | Refusal::NoFreeSeat
                | Refusal::PollOpen
                | Refusal::NoPoll,
            ) => StatusCode::CONFLICT,
            Self::UnknownRules
            | Self::BadClock
            | Self::BadDate
            | Self::NoSecrets
            | Self::BadWord(_)
            | Self::Unusable { .. }
            | Self::RuleFile(_)
            | Self::HouseRule(_)
            | Self::NoWordList
            | Self::Words(_)
            | Self::Setup(_)
            | Self::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Store(StoreError::Full) => StatusCode::INSUFFICIENT_STORAGE,
            Self::Store(_) => StatusCode::SERVICE_UNAVAILABLE,
            Self::Internal | Self::Network(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    pub(crate) fn explain(&self, messages: Messages) -> Explanation {
        let key = format!("error-{self}");
        let message = match self {
            Self::Malformed(detail) | Self::BadWord(detail) | Self::Network(detail) => {
                t!(messages, &key, detail = detail)
            }
            Self::Unusable { message, .. } => message.clone(),
            Self::Words(error) => crate::lists::describe_privately(error, messages.language()),
            Self::RuleFile(error) => error.describe(messages.language()),
            Self::RuleFileTooLarge => {
                t!(messages, "rule-file-too-large", kilobytes = RuleSet::MAX_FILE_BYTES >> 10)
            }
            Self::HouseRule(fault) => fault.describe(messages.language()),
            Self::Setup(error) => error.describe(messages.language()),
            Self::Refused(refusal) => refusal.describe(messages.language()),
            Self::Store(StoreError::Full) => t!(messages, "error-disk-full"),
            Self::Store(StoreError::Locked) => t!(messages, "error-database-locked"),
            Self::Store(StoreError::Damaged(_)) => t!(messages, "error-database-damaged"),
            _ => t!(messages, &key),
        };
        Explanation { error: self.to_string(), message }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        if error == StoreError::Conflict {
            return Self::StaleVersion;
        }
        tracing::error!(%error, "the store refused");
        Self::Store(error)
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(_: tokio::task::JoinError) -> Self {
        Self::Internal
    }
}

/// The body is written on the way out, where the request's language is known.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let mut response = self.status().into_response();
        response.extensions_mut().insert(Arc::new(self));
        response
    }
}
