//! Taking, freeing and leaving seats, and starting with those that are taken.

use std::ops::RangeInclusive;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use slovoteka_erudit::Refusal;
use slovoteka_store::Role;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::setup::name;
use super::viewer::{Viewer, permit};
use crate::error::{Error, Result};
use crate::http::{Body, Params};
use crate::tables::Change;
use crate::token;
use crate::view::GameView;

const KEY_BYTES: RangeInclusive<usize> = 16..=128;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(take))
        .routes(routes!(free))
        .routes(routes!(start))
        .routes(routes!(resign))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Seat {
    /// Counted from 0.
    pub(super) seat: usize,
}

#[derive(Deserialize, ToSchema)]
struct Newcomer {
    /// A blank name becomes "Player N".
    name: Option<String>,
    /// A random text of 16 to 128 bytes. A retry with the same one gets the same seat.
    key: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Seated {
    seat: usize,
    /// Acts for this seat alone.
    token: String,
}

/// Takes the first free seat. For a guest or the host.
#[utoipa::path(
    post,
    path = "/api/games/{id}/seats",
    request_body = Newcomer,
    security(("token" = [])),
    responses((status = CREATED, body = Seated)),
)]
async fn take(viewer: Viewer, Body(who): Body<Newcomer>) -> Result<(StatusCode, Json<Seated>)> {
    let token = match &who.key {
        None => token::secret(),
        Some(key) if KEY_BYTES.contains(&key.len()) => token::keyed(&viewer.table.id, key),
        Some(_) => return Err(Error::Malformed("expected a `key` of 16 to 128 bytes".into())),
    };
    let hash = token::hash(&token);
    let seated = viewer.change(|now, role| {
        permit(matches!(role, Role::Guest | Role::Host))?;
        if now.role_of(&hash).is_some() {
            return Ok(Change::default());
        }
        let seat = now.game.free_seat()?;
        let event = now.game.sit_down(name(who.name.as_deref(), seat, viewer.messages)?)?;
        Ok(Change::from(event).granting(now.grants_with(token::grant(&token, Role::Seat(seat)))))
    });
    match seated.await?.role_of(&hash) {
        Some(Role::Seat(seat)) => Ok((StatusCode::CREATED, Json(Seated { seat, token }))),
        _ => Err(Refusal::NoFreeSeat.into()),
    }
}

/// Frees a seat and voids its token. For the host or that seat, which is answered as a guest.
#[utoipa::path(
    delete,
    path = "/api/games/{id}/seats/{seat}",
    security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn free(viewer: Viewer, Params(Seat { seat }): Params<Seat>) -> Result<Response> {
    let freed = viewer.change(|now, role| {
        permit(now.hosting.devices && (role == Role::Host || role == Role::Seat(seat)))?;
        Ok(Change::from(now.game.vacate(seat)?).granting(now.grants_without(Role::Seat(seat))))
    });
    let now = freed.await?;
    let role = viewer.role(&now).unwrap_or(Role::Guest);
    Ok(Json(GameView::new(&viewer.table, &now, role, viewer.messages)).into_response())
}

/// Removes the free seats and deals. For the host.
#[utoipa::path(
    post,
    path = "/api/games/{id}/start",
    security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn start(viewer: Viewer) -> Result<Response> {
    let started = viewer.act(|now, role| {
        permit(role == Role::Host)?;
        let players = now.game.players();
        let moved_up = |seat| players[..seat].iter().filter(|player| !player.vacant).count();
        Ok(Change::from(now.game.deal(&mut now.rng())?).granting(now.grants_moved(moved_up)))
    });
    started.await
}

/// Takes a seat out of the game while the rest play on. For the host or that seat.
#[utoipa::path(
    post,
    path = "/api/games/{id}/resign",
    request_body = Seat,
    security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn resign(viewer: Viewer, Body(Seat { seat }): Body<Seat>) -> Result<Response> {
    let resigned = viewer.act(|now, role| {
        permit(role == Role::Host || role == Role::Seat(seat))?;
        Ok(now.game.resign(seat)?.into())
    });
    resigned.await
}
