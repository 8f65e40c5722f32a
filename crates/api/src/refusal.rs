//! Refusals as answers.

use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use slovoteka_lexicon::Language;
use slovoteka_service::{Code, Error};
use slovoteka_store::StoreError;

/// A refusal on its way out. Its response carries the [`Error`] as an extension, to be put into
/// words where the request's language is known.
pub struct Refused {
    error: Error,
    wait: Option<Duration>,
}

impl Refused {
    /// Also says when to try again.
    #[must_use]
    pub fn retry_after(self, wait: Duration) -> Self {
        Self { wait: Some(wait), ..self }
    }

    fn status(&self) -> StatusCode {
        use Code::*;
        match self.error.code() {
            Malformed => StatusCode::BAD_REQUEST,
            NoToken => StatusCode::UNAUTHORIZED,
            WrongToken | NotYourTurn | Forbidden | OwnerOnly | ForeignSite => StatusCode::FORBIDDEN,
            NoSuchGame | NoSuchRound | NoSuchList | NoSuchInvitation | NoSuchPlayer | NotFound => {
                StatusCode::NOT_FOUND
            }
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            StaleVersion | GameNotOver | RoundNotOver | GameOver | NotStarted | AlreadyStarted
            | NoFreeSeat | PollOpen | NoPoll | NobodyToAsk | Paused | NameTaken | ClassFull => {
                StatusCode::CONFLICT
            }
            TooLarge | GameTooLong => StatusCode::PAYLOAD_TOO_LARGE,
            TooManyRequests | TooManyGames | TooManyStreams => StatusCode::TOO_MANY_REQUESTS,
            Internal | Network => StatusCode::INTERNAL_SERVER_ERROR,
            Storage if self.error.store() == Some(&StoreError::Full) => {
                StatusCode::INSUFFICIENT_STORAGE
            }
            Storage | NotDownloaded => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }
}

impl<E: Into<Error>> From<E> for Refused {
    fn from(error: E) -> Self {
        Self { error: error.into(), wait: None }
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let wait = self.wait.map(|wait| [(header::RETRY_AFTER, (wait.as_secs() + 1).to_string())]);
        let mut response = (self.status(), wait, ()).into_response();
        response.extensions_mut().insert(self.error);
        response
    }
}

/// `response`, with its code and sentence as the body if it is a refusal.
pub fn explained(mut response: Response, language: Language) -> Response {
    let Some(error) = response.extensions_mut().remove::<Error>() else { return response };
    response.headers_mut().remove(header::CONTENT_LENGTH);
    (response.into_parts().0, Json(error.explain(language))).into_response()
}
