//! The links that let another device into a game.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use serde::{Deserialize, Serialize};
use slovoteka_erudit::Refusal;
use slovoteka_store::{Hosting, Role};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::seats::Seat;
use super::viewer::{Viewer, permit};
use crate::app::{App, Shared};
use crate::error::{Error, Result};
use crate::http::{Body, Params};
use crate::link::Links;
use crate::tables::Change;
use crate::token;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(invite))
        .routes(routes!(join))
        .routes(routes!(relink_seat))
        .routes(routes!(relink_host))
}

#[derive(Deserialize, ToSchema)]
struct InvitationWish {
    /// Voids the old code.
    #[serde(default)]
    renew: bool,
}

#[derive(Serialize, ToSchema)]
struct Invitation {
    code: String,
    #[serde(flatten)]
    links: Links,
}

/// The invitation for players and spectators. For the host.
#[utoipa::path(
    post,
    path = "/api/games/{id}/invite",
    request_body = InvitationWish,
    security(("token" = [])),
    responses((status = OK, body = Invitation)),
)]
async fn invite(
    State(app): State<Shared>,
    headers: HeaderMap,
    viewer: Viewer,
    Body(wish): Body<InvitationWish>,
) -> Result<Json<Invitation>> {
    // Derived, so that it can be shown again although only its hash is stored.
    let code_of = |salt| token::code(&app.owner.derive(salt));
    let mut code = String::new();
    let invited = viewer.change(|now, role| {
        permit(role == Role::Host)?;
        // After a restore into another data folder, the old salt leads to another code.
        let holds = |code: &String| now.role_of(&token::hash(code)) == Some(Role::Guest);
        if let Some(old) = now.hosting.invitation.map(code_of).filter(holds).filter(|_| !wish.renew)
        {
            code = old;
            return Ok(Change::default());
        }
        let (salt, mut hosting) = (token::seed(), Hosting::clone(&now.hosting));
        (code, hosting.invitation) = (code_of(salt), Some(salt));
        let grants = now.grants_with(token::grant(&code, Role::Guest));
        Ok(Change::default().granting(grants).hosted(hosting))
    });
    invited.await?;
    let links = Links::to(&format!("/join#{code}"), app.network.origins(&headers));
    Ok(Json(Invitation { code, links }))
}

#[derive(Deserialize, ToSchema)]
struct Code {
    /// In any case, with or without spaces and dashes.
    code: String,
}

#[derive(Serialize, ToSchema)]
struct Admission {
    id: String,
    /// A guest's token, which watches and may take a free seat.
    token: String,
}

/// The game that an invitation leads to. After a rematch that is the newest.
#[utoipa::path(
    post,
    path = "/api/join",
    request_body = Code,
    responses((status = OK, body = Admission)),
)]
async fn join(State(app): State<Shared>, Body(typed): Body<Code>) -> Result<Json<Admission>> {
    let token = token::read_code(&typed.code);
    let id = app.store.find_invitation(token::hash(&token)).await?;
    Ok(Json(Admission { id: id.ok_or(Error::NoSuchInvitation)?, token }))
}

#[derive(Serialize, ToSchema)]
struct NewLink {
    token: String,
    #[serde(flatten)]
    links: Links,
}

/// Gives a seat a new link, which voids the old one. For the host.
#[utoipa::path(
    post,
    path = "/api/games/{id}/seats/{seat}/link",
    security(("token" = [])),
    responses((status = OK, body = NewLink)),
)]
async fn relink_seat(
    State(app): State<Shared>,
    headers: HeaderMap,
    viewer: Viewer,
    Params(Seat { seat }): Params<Seat>,
) -> Result<Json<NewLink>> {
    relink(&app, &headers, &viewer, Role::Seat(seat)).await
}

/// Gives the host a new link, which voids the old one. For the host.
#[utoipa::path(
    post,
    path = "/api/games/{id}/host",
    security(("token" = [])),
    responses((status = OK, body = NewLink)),
)]
async fn relink_host(
    State(app): State<Shared>,
    headers: HeaderMap,
    viewer: Viewer,
) -> Result<Json<NewLink>> {
    relink(&app, &headers, &viewer, Role::Host).await
}

async fn relink(
    app: &App,
    headers: &HeaderMap,
    viewer: &Viewer,
    of: Role,
) -> Result<Json<NewLink>> {
    let (token, grant) = token::issue(of);
    let relinked = viewer.change(|now, role| {
        permit(role == Role::Host)?;
        if let Role::Seat(seat) = of
            && now
                .game
                .players()
                .get(seat)
                .is_none_or(|player| player.vacant || player.bot.is_some())
        {
            return Err(Refusal::NotPlaying.into());
        }
        Ok(Change::default().granting(now.grants_with(grant)))
    });
    relinked.await?;
    let field = if of == Role::Host { "host" } else { "token" };
    let path = format!("/games/{}#{field}={token}", viewer.table.id);
    Ok(Json(NewLink { links: Links::to(&path, app.network.origins(headers)), token }))
}
