//! What every request and answer passes through.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use slovoteka_api::{Limit, Permit, Refused};
use slovoteka_lexicon::Language;
use slovoteka_messages::Describe;
use slovoteka_pages::Visit;
use slovoteka_service::view::Origins;
use slovoteka_service::{Code, Error};
use tower_http::timeout::DeadlineBody;

use super::{CLIENT_PATIENCE, Site};
use crate::limits::Client;

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";

struct Sender {
    site: Arc<Site>,
    client: Client,
}

impl slovoteka_api::Client for Sender {
    fn take(&self, limit: Limit) -> Result<Permit, Duration> {
        self.site.limits.take(self.client, limit)
    }

    fn origins(&self, headers: &HeaderMap) -> Origins {
        self.site.network.origins(headers)
    }
}

/// A backup over a weak Wi-Fi needs longer. No route waits for a body that is over its limit, so
/// a false length buys little time.
fn body_patience(headers: &HeaderMap) -> Duration {
    const SLOWEST_BYTES_A_SECOND: u32 = 512 << 10;
    let length = headers.get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
    CLIENT_PATIENCE + Duration::from_secs((length.unwrap_or(0_u32) / SLOWEST_BYTES_A_SECOND).into())
}

pub(super) async fn guard(
    State(site): State<Arc<Site>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let (started, headers) = (Instant::now(), request.headers());
    let language = slovoteka_api::language(headers);
    let forwarded = site.limits.is_proxy(peer.ip()).then(|| Client::forwarded(headers));
    let client = forwarded.flatten().unwrap_or(Client::at(peer.ip()));
    let is_over_tls = site.network.names.is_over_tls(headers);
    let is_api = request.uri().path().starts_with("/api/");
    let method = request.method().clone();
    // The log gets the route's pattern, since a path or a query may hold a secret.
    let route = request.extensions().get::<MatchedPath>().cloned();

    let response = if !site.network.names.admit(headers) {
        Refused::from(Code::ForeignSite).into_response()
    } else if let Err(wait) = site.limits.requests.spend(client) {
        Refused::from(Code::TooManyRequests).retry_after(wait).into_response()
    } else {
        let sender: Arc<dyn slovoteka_api::Client> = Arc::new(Sender { site, client });
        request.extensions_mut().insert(sender);
        let patience = body_patience(request.headers());
        next.run(request.map(|body| Body::new(DeadlineBody::new(patience, body)))).await
    };
    let error = response.extensions().get::<Error>().cloned();
    let mut response = match &error {
        Some(error) if !is_api => trouble_page(response, error, language),
        _ => slovoteka_api::explained(response, language),
    };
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

fn trouble_page(response: Response, error: &Error, language: Language) -> Response {
    let (mut head, _) = response.into_parts();
    head.headers.remove(header::CONTENT_LENGTH);
    let page = slovoteka_pages::trouble(Visit::new(language), &error.describe(language));
    (head, Html(page)).into_response()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_large_body_gets_more_time() {
        let seconds = |length: u64| {
            let headers = HeaderMap::from_iter([(header::CONTENT_LENGTH, length.into())]);
            body_patience(&headers).as_secs()
        };
        assert_eq!([64 << 10, 16 << 20, u64::MAX].map(seconds), [15, 47, 15]);
    }
}
