//! Holding each request to its client's limits.

use std::time::Duration;

use axum::body::Body;
use axum::extract::{MatchedPath, Request};
use axum::http::{Method, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;

use crate::error::Error;
use crate::limits::{Client, Limits};

const ROUND_MAKERS: &[&str] = &["/api/hangman/rounds"];
const GAME_MAKERS: &[&str] = &["/api/hangman/lists", "/api/games", "/api/games/{id}/rematch"];
/// Nobody knows when a stream will close, so this is only a sensible pause.
const STREAM_RETRY: Duration = Duration::from_secs(5);

pub(super) async fn run(limits: &Limits, client: Client, request: Request, next: Next) -> Response {
    if let Err(wait) = limits.requests.spend(client) {
        return refusal(Error::TooManyRequests, wait);
    }
    if posts_to(ROUND_MAKERS, &request)
        && let Err(wait) = limits.rounds.spend(client)
    {
        return refusal(Error::TooManyGames, wait);
    }
    if posts_to(GAME_MAKERS, &request)
        && let Err(wait) = limits.games.spend(client)
    {
        return refusal(Error::TooManyGames, wait);
    }
    let response = next.run(request).await;
    if response.headers().get(header::CONTENT_TYPE).is_none_or(|kind| kind != "text/event-stream") {
        return response;
    }
    let Some(slot) = limits.open_stream(client) else {
        return refusal(Error::TooManyStreams, STREAM_RETRY);
    };
    response.map(|body| {
        Body::from_stream(body.into_data_stream().inspect(move |_| {
            let _held_by_the_body = &slot;
        }))
    })
}

fn posts_to(routes: &[&str], request: &Request) -> bool {
    let route = request.extensions().get::<MatchedPath>();
    request.method() == Method::POST && route.is_some_and(|it| routes.contains(&it.as_str()))
}

fn refusal(error: Error, wait: Duration) -> Response {
    ([(header::RETRY_AFTER, (wait.as_secs() + 1).to_string())], error).into_response()
}
