//! Backups, and games as files.

use axum::Json;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::response::Response;
use slovoteka_service::games::{Created, Viewer};
use slovoteka_service::{
    Caller, MAX_BACKUP_BYTES, MAX_GAME_BYTES, MAX_GUEST_GAME_BYTES, Owner, ReplacedData,
};

use crate::client::GameLimit;
use crate::extract::Upload;
use crate::{Answer, As, Params, Refused, Routes, attachment, routes};

const BACKUP_NAME: &str = "slovoteka-backup.db";

pub(crate) fn routes() -> Routes {
    routes!(backup, restore, replaced, replaced_backup, save_game, open_game)
}

/// Everything that is stored, as one file.
#[utoipa::path(
    get, path = "/api/backup", security(("owner" = [])),
    responses((status = OK, body = String, content_type = "application/octet-stream")),
)]
async fn backup(As(owner): As<Owner>) -> Result<Response, Refused> {
    Ok(attachment(BACKUP_NAME, owner.backup().await?))
}

/// Puts a backup in place of everything, and keeps what was there.
#[utoipa::path(
    post, path = "/api/backup", security(("owner" = [])),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = NO_CONTENT)),
)]
async fn restore(
    As(owner): As<Owner>,
    Upload(bytes): Upload<MAX_BACKUP_BYTES>,
) -> Result<StatusCode, Refused> {
    owner.restore(bytes).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// What the last three restores replaced, the latest first.
#[utoipa::path(
    get, path = "/api/backup/replaced", security(("owner" = [])),
    responses((status = OK, body = Vec<ReplacedData>)),
)]
async fn replaced(As(owner): As<Owner>) -> Answer<Vec<ReplacedData>> {
    Ok(Json(owner.replaced().await?))
}

/// What one restore replaced, as a backup.
#[utoipa::path(
    get, path = "/api/backup/replaced/{id}", security(("owner" = [])),
    responses((status = OK, body = String, content_type = "application/octet-stream")),
)]
async fn replaced_backup(
    As(owner): As<Owner>,
    Params(id): Params<i64>,
) -> Result<Response, Refused> {
    Ok(attachment(BACKUP_NAME, owner.replaced_backup(id).await?))
}

/// The game as a file with every rack in it. Until the game has ended, that is for the owner and
/// for the host of a game at one screen.
#[utoipa::path(
    get, path = "/api/games/{id}/file", security(("token" = [])),
    responses((status = OK, body = String, content_type = "text/plain")),
)]
async fn save_game(As(viewer): As<Viewer>) -> Result<Response, Refused> {
    let (text, name) = viewer.save_file().await?;
    Ok(attachment(&name, text))
}

/// Makes a game at one screen of such a file.
#[utoipa::path(
    post, path = "/api/game-files",
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = CREATED, body = Created)),
)]
async fn open_game(
    _: GameLimit,
    As(caller): As<Caller>,
    request: Request,
) -> Result<(StatusCode, Json<Created>), Refused> {
    let bytes = match caller.is_owner() {
        true => Upload::<MAX_GAME_BYTES>::from_request(request, &()).await?.0,
        false => Upload::<MAX_GUEST_GAME_BYTES>::from_request(request, &()).await?.0,
    };
    Ok((StatusCode::CREATED, Json(caller.open_file(bytes).await?)))
}
