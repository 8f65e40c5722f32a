//! The puzzle of the day, and one's own mistakes.

use axum::Json;
use slovoteka_service::Caller;
use slovoteka_service::coach::{DailyAttempt, DailyPuzzle, Mistakes, PuzzleDay};
use slovoteka_service::games::Claims;
use slovoteka_service::view::Verdict;

use crate::{Answer, As, Body, Query, Routes, routes};

pub(crate) fn routes() -> Routes {
    routes!(daily_puzzle, attempt_daily, own_mistakes)
}

/// The puzzle of the day, in the caller's language.
#[utoipa::path(
    get, path = "/api/puzzle", params(PuzzleDay),
    responses((status = OK, body = DailyPuzzle)),
)]
async fn daily_puzzle(As(caller): As<Caller>, Query(day): Query<PuzzleDay>) -> Answer<DailyPuzzle> {
    Ok(Json(caller.daily_puzzle(day).await?))
}

/// Tells what some tiles would score in it.
#[utoipa::path(
    post, path = "/api/puzzle/attempts", params(PuzzleDay),
    request_body = DailyAttempt, responses((status = OK, body = Verdict)),
)]
async fn attempt_daily(
    As(caller): As<Caller>,
    Query(day): Query<PuzzleDay>,
    Body(attempt): Body<DailyAttempt>,
) -> Answer<Verdict> {
    Ok(Json(caller.attempt_daily(day, attempt).await?))
}

/// The caller's mistakes that reviews have found. A good attempt at such a turn solves it.
#[utoipa::path(
    post, path = "/api/my-mistakes",
    request_body = Claims, responses((status = OK, body = Mistakes)),
)]
async fn own_mistakes(As(caller): As<Caller>, Body(claims): Body<Claims>) -> Answer<Mistakes> {
    Ok(Json(caller.own_mistakes(claims).await?))
}
