//! The styles, scripts and pictures, embedded in the binary.

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use super::Params;
use crate::error::{Error, Result};
use crate::token;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub(super) async fn serve(Params(path): Params<String>, headers: HeaderMap) -> Result<Response> {
    let content = ASSETS.get_file(&path).ok_or(Error::NotFound)?.contents();
    let kind = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return Err(Error::NotFound),
    };
    let tag = format!("W/\"{}\"", token::fingerprint(content));
    let caching = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "no-cache")];
    Ok(if headers.get(header::IF_NONE_MATCH).is_some_and(|known| known == &tag) {
        (StatusCode::NOT_MODIFIED, caching).into_response()
    } else {
        (caching, [(header::CONTENT_TYPE, kind)], content).into_response()
    })
}
