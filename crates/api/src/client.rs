//! What a server knows of whoever sent a request. A browser's worker has no such thing.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use slovoteka_service::Code;
use slovoteka_service::view::Origins;

use crate::Refused;

/// What a route may take one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// New games and class lists.
    Games,
    /// New rounds of Hangman.
    Rounds,
    /// Event streams that are open at once.
    Streams,
}

/// What is held for as long as the thing counts.
pub type Permit = Box<dyn Send + Sync>;

/// The sender of a request, which a server puts in its extensions as an `Arc<dyn Client>`.
pub trait Client: Send + Sync {
    /// Counts one more against `limit`, or says how long to wait.
    fn take(&self, limit: Limit) -> Result<Permit, Duration>;

    /// The addresses to offer them for other devices.
    fn origins(&self, headers: &HeaderMap) -> Origins;
}

fn take(parts: &Parts, limit: Limit, code: Code) -> Result<Permit, Refused> {
    let Some(client) = parts.extensions.get::<Arc<dyn Client>>() else { return Ok(Box::new(())) };
    client.take(limit).map_err(|wait| Refused::from(code).retry_after(wait))
}

/// Declares extractors. A route that names one is held to its limit.
macro_rules! limits {
    ($($name:ident: $limit:ident, $code:ident;)*) => {$(
        pub(crate) struct $name(#[allow(dead_code, reason = "it is only held")] Permit);

        impl<S: Sync> FromRequestParts<S> for $name {
            type Rejection = Refused;

            async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refused> {
                take(parts, Limit::$limit, Code::$code).map(Self)
            }
        }
    )*};
}

limits! {
    GameLimit: Games, TooManyGames;
    RoundLimit: Rounds, TooManyGames;
    StreamLimit: Streams, TooManyStreams;
}

/// Where the links in an answer should lead.
pub(crate) struct Via(pub(crate) Origins);

impl<S: Sync> FromRequestParts<S> for Via {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refused> {
        let client = parts.extensions.get::<Arc<dyn Client>>();
        Ok(Self(client.map(|client| client.origins(&parts.headers)).unwrap_or_default()))
    }
}
