//! Reading the parts of a request, with our own refusals in place of the framework's.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::header;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use super::CLIENT_PATIENCE;
use crate::error::{Error, Result};

const MAX_BODY_BYTES: usize = 64 << 10;
const MAX_DETAIL_CHARS: usize = 200;

/// A JSON body of at most `LIMIT` bytes.
pub(crate) struct Body<T, const LIMIT: usize = MAX_BODY_BYTES>(pub(crate) T);

impl<S: Sync, T: DeserializeOwned, const LIMIT: usize> FromRequest<S> for Body<T, LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        serde_json::from_slice(&read_body(request, LIMIT).await?).map(Self).map_err(malformed)
    }
}

/// A file of at most `LIMIT` bytes, sent as the whole body.
pub(crate) struct Upload<const LIMIT: usize>(pub(crate) Bytes);

impl<S: Sync, const LIMIT: usize> FromRequest<S> for Upload<LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        read_body(request, LIMIT).await.map(Self)
    }
}

async fn read_body(request: Request, limit: usize) -> Result<Bytes> {
    let declared = request
        .headers()
        .get(header::CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse().ok());
    if declared.is_some_and(|length: usize| length > limit) {
        return Err(Error::TooLarge);
    }
    let read =
        tokio::time::timeout(CLIENT_PATIENCE, axum::body::to_bytes(request.into_body(), limit));
    read.await.map_err(malformed)?.map_err(|_| Error::TooLarge)
}

/// The query string.
pub(crate) struct Query<T>(pub(crate) T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        axum::extract::Query::try_from_uri(&parts.uri).map(|query| Self(query.0)).map_err(malformed)
    }
}

/// The variable parts of the path.
pub(crate) struct Params<T>(pub(crate) T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Params<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| Error::NotFound)
    }
}

fn malformed(error: impl ToString) -> Error {
    Error::Malformed(error.to_string().chars().take(MAX_DETAIL_CHARS).collect())
}
