//! The word lists that the owner uploads for Erudit.

use axum::Json;
use axum::http::StatusCode;
use slovoteka_service::dictionary::{FilePart, ListReading, OwnList, ReadingOptions};
use slovoteka_service::{Caller, MAX_LIST_BYTES, Owner};

use crate::extract::Upload;
use crate::{Answer, As, Params, Query, Refused, Routes, routes};

pub(crate) fn routes() -> Routes {
    routes!(read, upload, list, withdraw)
}

/// Shows what a word file holds. It stores nothing.
#[utoipa::path(
    post, path = "/api/word-lists/readings", security(("owner" = [])), params(FilePart, ReadingOptions),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = ListReading)),
)]
async fn read(
    _: As<Owner>,
    As(caller): As<Caller>,
    Query(part): Query<FilePart>,
    Query(options): Query<ReadingOptions>,
    Upload(bytes): Upload<MAX_LIST_BYTES>,
) -> Answer<ListReading> {
    Ok(Json(caller.read_list(bytes, part, options).await?))
}

/// Keeps the words of a file, and offers them for new games.
#[utoipa::path(
    post, path = "/api/word-lists", security(("owner" = [])), params(FilePart),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = CREATED, body = OwnList)),
)]
async fn upload(
    As(owner): As<Owner>,
    Query(part): Query<FilePart>,
    Upload(bytes): Upload<MAX_LIST_BYTES>,
) -> Result<(StatusCode, Json<OwnList>), Refused> {
    Ok((StatusCode::CREATED, Json(owner.upload_list(bytes, part).await?)))
}

/// The lists on offer, the newest first.
#[utoipa::path(
    get, path = "/api/word-lists", security(("owner" = [])),
    responses((status = OK, body = Vec<OwnList>)),
)]
async fn list(As(owner): As<Owner>) -> Answer<Vec<OwnList>> {
    Ok(Json(owner.own_lists().await?))
}

/// Stops offering a list. The games on it keep it.
#[utoipa::path(
    delete, path = "/api/word-lists/{id}", security(("owner" = [])),
    responses((status = NO_CONTENT)),
)]
async fn withdraw(As(owner): As<Owner>, Params(id): Params<String>) -> Result<StatusCode, Refused> {
    owner.withdraw_list(id).await?;
    Ok(StatusCode::NO_CONTENT)
}
