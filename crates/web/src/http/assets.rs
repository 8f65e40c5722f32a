//! Serving the styles, scripts and pictures.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use slovoteka_pages::assets;

use super::Params;
use crate::error::{Error, Result};

pub(super) async fn serve(Params(path): Params<String>) -> Result<Response> {
    let (path, caching) = match path.split_once('/') {
        Some((assets::HASH, path)) => (path, "public, max-age=31536000, immutable"),
        _ => (path.as_str(), "no-cache"),
    };
    let (kind, content) = assets::get(path).ok_or(Error::NotFound)?;
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching)], content).into_response())
}
