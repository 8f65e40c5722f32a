//! What every request and answer passes through.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::app::Shared;
use crate::error::Error;
use crate::pages;
use crate::speech::Speech;

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";

pub(super) async fn guard(State(_app): State<Shared>, request: Request, next: Next) -> Response {
    let Speech(messages) = Speech::of(request.headers());
    let is_api = request.uri().path().starts_with("/api/");
    let mut response = if is_from_our_pages(request.headers()) {
        next.run(request).await
    } else {
        Error::ForeignSite.into_response()
    };

    if let Some(error) = response.extensions_mut().remove::<Arc<Error>>() {
        let (mut head, _) = response.into_parts();
        head.headers.remove(header::CONTENT_LENGTH);
        let explanation = error.explain(messages);
        response = if is_api {
            (head, Json(explanation)).into_response()
        } else {
            (head, pages::trouble(messages, &explanation.message)).into_response()
        };
    }
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Any site can make a browser call this machine, under its own name too if it rebinds that name.
fn is_from_our_pages(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(host) = text(header::HOST) else { return false };
    let same_origin =
        text(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host));
    same_origin && host.parse::<Authority>().is_ok_and(|authority| is_local_name(authority.host()))
}

fn is_local_name(host: &str) -> bool {
    host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || host.eq_ignore_ascii_case("localhost")
}
