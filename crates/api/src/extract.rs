//! Reading the parts of a request, with our own refusals in place of the framework's.

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::header;
use axum::http::request::Parts;
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use slovoteka_service::{Code, Error};

use crate::Refused;

const MAX_BODY_BYTES: usize = 64 << 10;

/// A JSON body of at most `LIMIT` bytes.
pub struct Body<T, const LIMIT: usize = MAX_BODY_BYTES>(pub T);

impl<S: Sync, T: DeserializeOwned, const LIMIT: usize> FromRequest<S> for Body<T, LIMIT> {
    type Rejection = Refused;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refused> {
        serde_json::from_slice(&read_body(request, LIMIT).await?).map(Self).map_err(malformed)
    }
}

/// A file of at most `LIMIT` bytes, sent as the whole body.
pub(crate) struct Upload<const LIMIT: usize>(pub(crate) Vec<u8>);

impl<S: Sync, const LIMIT: usize> FromRequest<S> for Upload<LIMIT> {
    type Rejection = Refused;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refused> {
        read_body(request, LIMIT).await.map(Self)
    }
}

async fn read_body(request: Request, limit: usize) -> Result<Vec<u8>, Refused> {
    let declared = request.headers().get(header::CONTENT_LENGTH);
    let declared = declared.and_then(|length| length.to_str().ok()?.parse().ok()).unwrap_or(0_u64);
    let (mut chunks, mut bytes) = (request.into_body().into_data_stream(), Vec::new());
    while declared <= limit as u64 && bytes.len() <= limit {
        let Some(chunk) = chunks.next().await else { return Ok(bytes) };
        bytes.extend_from_slice(&chunk.map_err(malformed)?);
    }
    Err(Code::TooLarge.into())
}

/// The query string.
pub struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refused> {
        axum::extract::Query::try_from_uri(&parts.uri).map(|query| Self(query.0)).map_err(malformed)
    }
}

/// The variable parts of the path.
pub struct Params<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Params<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refused> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| Code::NotFound.into())
    }
}

fn malformed(error: impl ToString) -> Refused {
    Error::detailed(Code::Malformed, error).into()
}
