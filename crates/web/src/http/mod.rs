//! HTTP itself: connections, guards and the reading of requests.

mod assets;
mod connections;
mod extract;
mod guard;
mod throttle;

use std::time::Duration;

use axum::http::{HeaderMap, header};
use axum::routing::get;
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};

pub(crate) use self::connections::serve;
pub(crate) use self::extract::{Body, Params, Query, Upload};
use crate::app::Shared;
use crate::error::Error;
use crate::{api, pages};

/// How long a client may take over a request's head, over its body, or to read any of an answer.
const CLIENT_PATIENCE: Duration = Duration::from_secs(15);

fn router(app: &Shared) -> Router {
    // A state is small and urgent: compressing it would cost more than it saves on a home network.
    let compressible =
        DefaultPredicate::new().and(NotForContentType::const_new("application/json"));
    Router::new()
        .merge(api::routes())
        .merge(pages::routes())
        .route("/assets/{*path}", get(assets::serve))
        .fallback(async || Error::NotFound)
        .method_not_allowed_fallback(async || Error::WrongMethod)
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .layer(CompressionLayer::new().compress_when(compressible))
        .with_state(app.clone())
}

pub(crate) fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Other programs on this host set cookies too, and not always in ASCII.
    let lines = headers
        .get_all(header::COOKIE)
        .iter()
        .filter_map(|line| str::from_utf8(line.as_bytes()).ok());
    lines
        .flat_map(|line| line.split(';'))
        .find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

pub(crate) fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}
