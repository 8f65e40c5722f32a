//! What every request and answer passes through.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use slovoteka_messages::Messages;

use super::throttle;
use crate::app::Shared;
use crate::error::Error;
use crate::limits::Client;
use crate::pages;
use crate::speech::Speech;

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";

pub(super) async fn guard(
    State(app): State<Shared>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let (started, headers) = (Instant::now(), request.headers());
    let Speech(messages) = Speech::of(headers);
    let forwarded = app.limits.is_proxy(peer.ip()).then(|| Client::forwarded(headers));
    let client = forwarded.flatten().unwrap_or(Client::at(peer.ip()));
    let is_over_tls = app.network.names.is_over_tls(headers);
    let is_api = request.uri().path().starts_with("/api/");
    let method = request.method().clone();
    // The log gets the route's pattern, since a path or a query may hold a secret.
    let route = request.extensions().get::<MatchedPath>().cloned();

    let mut response = if app.network.names.admit(headers) {
        throttle::run(&app.limits, client, request, next).await
    } else {
        Error::ForeignSite.into_response()
    };
    let error = response.extensions_mut().remove::<Arc<Error>>();
    if let Some(error) = &error {
        response = explained(response, error, messages, is_api);
    }
    protect(response.headers_mut(), is_over_tls);
    tracing::info!(
        %client,
        %method,
        route = route.as_ref().map(MatchedPath::as_str),
        status = response.status().as_u16(),
        error = error.map(tracing::field::display),
        micros = started.elapsed().as_micros() as u64,
        "request"
    );
    response
}

fn explained(response: Response, error: &Error, messages: Messages, is_api: bool) -> Response {
    let (mut head, _) = response.into_parts();
    head.headers.remove(header::CONTENT_LENGTH);
    let explanation = error.explain(messages);
    if is_api {
        (head, Json(explanation)).into_response()
    } else {
        (head, pages::trouble(messages, &explanation.message)).into_response()
    }
}

fn protect(headers: &mut HeaderMap, is_over_tls: bool) {
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    if is_over_tls && let header::Entry::Occupied(cookies) = headers.entry(header::SET_COOKIE) {
        for cookie in cookies {
            *cookie = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat())
                .expect("a valid value with a valid ending");
        }
    }
}
