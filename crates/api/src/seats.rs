//! Seats, and the links that let another device into a game.

use axum::Json;
use axum::http::StatusCode;
use slovoteka_service::Caller;
use slovoteka_service::games::{
    Admission, Invitation, InvitationCode, NewInvitation, NewLink, Newcomer, SeatFate, SeatNumber,
    Seated, Viewer,
};
use slovoteka_service::view::GameView;

use crate::client::Via;
use crate::{Answer, As, Body, Params, Refused, Routes, routes};

pub(crate) fn routes() -> Routes {
    routes!(
        invite,
        own_invitation,
        join,
        sit_down,
        free,
        settle,
        start,
        resign,
        relink_seat,
        relink_host
    )
}

/// The invitation for players and spectators. For the host.
#[utoipa::path(
    post, path = "/api/games/{id}/invite", security(("token" = [])),
    request_body = NewInvitation, responses((status = OK, body = Invitation)),
)]
async fn invite(
    As(viewer): As<Viewer>,
    Via(origins): Via,
    Body(wanted): Body<NewInvitation>,
) -> Answer<Invitation> {
    Ok(Json(viewer.invite(wanted, origins).await?))
}

/// The invitation that a guest came by, with its QR code. For a guest.
#[utoipa::path(
    get, path = "/api/games/{id}/invite", security(("token" = [])),
    responses((status = OK, body = Invitation)),
)]
async fn own_invitation(As(viewer): As<Viewer>, Via(origins): Via) -> Answer<Invitation> {
    Ok(Json(viewer.own_invitation(origins)?))
}

/// The game that an invitation leads to. After a rematch that is the newest.
#[utoipa::path(
    post, path = "/api/join",
    request_body = InvitationCode, responses((status = OK, body = Admission)),
)]
async fn join(As(caller): As<Caller>, Body(code): Body<InvitationCode>) -> Answer<Admission> {
    Ok(Json(caller.join(code).await?))
}

/// Takes the first free seat. For a guest or the host.
#[utoipa::path(
    post, path = "/api/games/{id}/seats", security(("token" = [])),
    request_body = Newcomer, responses((status = CREATED, body = Seated)),
)]
async fn sit_down(
    As(viewer): As<Viewer>,
    Body(who): Body<Newcomer>,
) -> Result<(StatusCode, Json<Seated>), Refused> {
    Ok((StatusCode::CREATED, Json(viewer.sit_down(who).await?)))
}

/// Frees a seat and voids its token. For the host or that seat, which is answered as a guest.
#[utoipa::path(
    delete, path = "/api/games/{id}/seats/{seat}", security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn free(As(viewer): As<Viewer>, Params(seat): Params<SeatNumber>) -> Answer<GameView> {
    Ok(Json(viewer.free_seat(seat).await?))
}

/// Skips a free seat, removes it or hands it to a bot. For the host; any player may skip one.
#[utoipa::path(
    post, path = "/api/games/{id}/seats/{seat}/fate", security(("token" = [])),
    request_body = SeatFate, responses((status = OK, body = GameView)),
)]
async fn settle(
    As(viewer): As<Viewer>,
    Params(seat): Params<SeatNumber>,
    Body(fate): Body<SeatFate>,
) -> Answer<GameView> {
    Ok(Json(viewer.settle_seat(seat, fate).await?))
}

/// Removes the free seats and deals. For the host.
#[utoipa::path(
    post, path = "/api/games/{id}/start", security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn start(As(viewer): As<Viewer>) -> Answer<GameView> {
    Ok(Json(viewer.start().await?))
}

/// Takes a seat out of the game while the rest play on. For the host or that seat.
#[utoipa::path(
    post, path = "/api/games/{id}/resign", security(("token" = [])),
    request_body = SeatNumber, responses((status = OK, body = GameView)),
)]
async fn resign(As(viewer): As<Viewer>, Body(seat): Body<SeatNumber>) -> Answer<GameView> {
    Ok(Json(viewer.resign(seat).await?))
}

/// Gives a seat a new link, which voids the old one. For the host.
#[utoipa::path(
    post, path = "/api/games/{id}/seats/{seat}/link", security(("token" = [])),
    responses((status = OK, body = NewLink)),
)]
async fn relink_seat(
    As(viewer): As<Viewer>,
    Via(origins): Via,
    Params(seat): Params<SeatNumber>,
) -> Answer<NewLink> {
    Ok(Json(viewer.relink(Some(seat), origins).await?))
}

/// Gives the host a new link, which voids the old one. For the host.
#[utoipa::path(
    post, path = "/api/games/{id}/host", security(("token" = [])),
    responses((status = OK, body = NewLink)),
)]
async fn relink_host(As(viewer): As<Viewer>, Via(origins): Via) -> Answer<NewLink> {
    Ok(Json(viewer.relink(None, origins).await?))
}
