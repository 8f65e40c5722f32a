//! Remembered players. Without the owner's secret, the token is the key that a browser made up and
//! sent when it set its games up.

use axum::Json;
use axum::http::StatusCode;
use slovoteka_service::Caller;
use slovoteka_service::games::{PlayerEdit, Players, Viewer};
use slovoteka_service::view::{PlayerPage, RememberedView};

use crate::{Answer, As, Body, Params, Refused, Routes, routes};

pub(crate) fn routes() -> Routes {
    routes!(list_players, player_page, edit_player, delete_player, own_page)
}

/// The people who have played in the games that the caller set up.
#[utoipa::path(
    get, path = "/api/players", security(("player" = [])),
    responses((status = OK, body = Players)),
)]
async fn list_players(As(caller): As<Caller>) -> Answer<Players> {
    Ok(Json(caller.players().await?))
}

/// How one of those has done.
#[utoipa::path(
    get, path = "/api/players/{id}", security(("player" = [])),
    responses((status = OK, body = PlayerPage)),
)]
async fn player_page(As(caller): As<Caller>, Params(id): Params<String>) -> Answer<PlayerPage> {
    Ok(Json(caller.player_page(id).await?))
}

/// Renames or recolours one of those.
#[utoipa::path(
    post, path = "/api/players/{id}", security(("player" = [])),
    request_body = PlayerEdit, responses((status = OK, body = RememberedView)),
)]
async fn edit_player(
    As(caller): As<Caller>,
    Params(id): Params<String>,
    Body(edit): Body<PlayerEdit>,
) -> Answer<RememberedView> {
    Ok(Json(caller.edit_player(id, edit).await?))
}

/// Forgets one of those. Their games stay.
#[utoipa::path(
    delete, path = "/api/players/{id}", security(("player" = [])),
    responses((status = NO_CONTENT)),
)]
async fn delete_player(
    As(caller): As<Caller>,
    Params(id): Params<String>,
) -> Result<StatusCode, Refused> {
    caller.delete_player(id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The page of whoever sits in the token's seat.
#[utoipa::path(
    get, path = "/api/games/{id}/player", security(("token" = [])),
    responses((status = OK, body = PlayerPage)),
)]
async fn own_page(As(viewer): As<Viewer>) -> Answer<PlayerPage> {
    Ok(Json(viewer.own_page().await?))
}
