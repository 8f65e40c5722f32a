//! Reviews, and GCG files.

use axum::Json;
use axum::response::Response;
use slovoteka_erudit::gcg;
use slovoteka_service::Caller;
use slovoteka_service::games::{Attempt, AttemptInFile, Viewer};
use slovoteka_service::view::{ReviewView, Verdict};

use crate::extract::Upload;
use crate::{Answer, As, Body, Refused, Routes, attachment, routes};

/// A file grows as it is decoded and quoted.
const MAX_ATTEMPT_BYTES: usize = 3 * gcg::MAX_FILE_BYTES;

pub(crate) fn routes() -> Routes {
    routes!(review_game, attempt_in_game, review_file, attempt_in_file, export)
}

/// Reviews a finished game.
#[utoipa::path(
    get, path = "/api/games/{id}/review", security(("token" = [])),
    responses((status = OK, body = ReviewView)),
)]
async fn review_game(As(viewer): As<Viewer>) -> Answer<ReviewView> {
    Ok(Json(viewer.review().await?))
}

/// Judges another try at a turn of a finished game.
#[utoipa::path(
    post, path = "/api/games/{id}/review/attempts", security(("token" = [])),
    request_body = Attempt, responses((status = OK, body = Verdict)),
)]
async fn attempt_in_game(As(viewer): As<Viewer>, Body(attempt): Body<Attempt>) -> Answer<Verdict> {
    Ok(Json(viewer.attempt(&attempt)?))
}

/// Reviews the GCG file that is the body. Nothing is stored.
#[utoipa::path(
    post, path = "/api/review",
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = ReviewView)),
)]
async fn review_file(
    As(caller): As<Caller>,
    Upload(bytes): Upload<{ gcg::MAX_FILE_BYTES }>,
) -> Answer<ReviewView> {
    Ok(Json(caller.review_file(bytes).await?))
}

/// Judges another try at a turn of a GCG file.
#[utoipa::path(
    post, path = "/api/review/attempts",
    request_body = AttemptInFile, responses((status = OK, body = Verdict)),
)]
async fn attempt_in_file(
    As(caller): As<Caller>,
    Body(attempt): Body<AttemptInFile, MAX_ATTEMPT_BYTES>,
) -> Answer<Verdict> {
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
