//! Reviews, and GCG files.

use axum::Json;
use axum::response::Response;
use slovoteka_erudit::gcg;
use slovoteka_service::Caller;
use slovoteka_service::coach::{Attempt, AttemptInFile, AttemptVerdict, ReviewOptions};
use slovoteka_service::games::Viewer;
use slovoteka_service::view::ReviewView;

use crate::extract::Upload;
use crate::{Answer, As, Body, Query, Refused, Routes, attachment, routes};

/// A file grows as it is decoded and quoted.
const MAX_ATTEMPT_BYTES: usize = 3 * gcg::MAX_FILE_BYTES;

pub(crate) fn routes() -> Routes {
    routes!(review_game, attempt_in_game, review_file, attempt_in_file, export)
}

/// Reviews a finished game.
#[utoipa::path(
    get, path = "/api/games/{id}/review", security(("token" = [])), params(ReviewOptions),
    responses((status = OK, body = ReviewView)),
)]
async fn review_game(
    As(viewer): As<Viewer>,
    Query(options): Query<ReviewOptions>,
) -> Answer<ReviewView> {
    Ok(Json(viewer.review(options).await?))
}

/// Judges another try at a turn of a finished game.
#[utoipa::path(
    post, path = "/api/games/{id}/review/attempts", security(("token" = [])),
    request_body = Attempt, responses((status = OK, body = AttemptVerdict)),
)]
async fn attempt_in_game(
    As(viewer): As<Viewer>,
    Body(attempt): Body<Attempt>,
) -> Answer<AttemptVerdict> {
    Ok(Json(viewer.attempt(attempt).await?))
}

/// Reviews the GCG file that is the body. Nothing is stored.
#[utoipa::path(
    post, path = "/api/review", params(ReviewOptions),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = ReviewView)),
)]
async fn review_file(
    As(caller): As<Caller>,
    Query(options): Query<ReviewOptions>,
    Upload(bytes): Upload<{ gcg::MAX_FILE_BYTES }>,
) -> Answer<ReviewView> {
    Ok(Json(caller.review_file(bytes, options).await?))
}

/// Judges another try at a turn of a GCG file.
#[utoipa::path(
    post, path = "/api/review/attempts",
    request_body = AttemptInFile, responses((status = OK, body = AttemptVerdict)),
)]
async fn attempt_in_file(
    As(caller): As<Caller>,
    Body(attempt): Body<AttemptInFile, MAX_ATTEMPT_BYTES>,
) -> Answer<AttemptVerdict> {
    Ok(Json(caller.attempt_in_file(attempt).await?))
}

/// The game as a GCG file, without the racks that the token may not see.
#[utoipa::path(
    get, path = "/api/games/{id}/gcg", security(("token" = [])),
    responses((status = OK, body = String, content_type = "text/plain")),
)]
async fn export(As(viewer): As<Viewer>) -> Result<Response, Refused> {
    let (text, name) = viewer.export()?;
    Ok(attachment(&name, text))
}
