//! Reading, listing and deleting games.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use slovoteka_erudit::RuleSet;
use slovoteka_store::{Listing, Role};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::viewer::{FromOwner, Viewer, permit};
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::{Body, Query};
use crate::token;
use crate::view::GameView;

const PAGE_SIZE: u32 = 20;
const MAX_CLAIMS: usize = 200;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(state, delete))
        .routes(routes!(rules))
        .routes(routes!(list))
        .routes(routes!(mine))
}

/// The state of a game.
#[utoipa::path(
    get,
    path = "/api/games/{id}",
    security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn state(viewer: Viewer) -> Result<Response> {
    viewer.answer(&viewer.table.snapshot())
}

/// Deletes a game. For the host.
#[utoipa::path(
    delete,
    path = "/api/games/{id}",
    security(("token" = [])),
    responses((status = NO_CONTENT)),
)]
async fn delete(viewer: Viewer) -> Result<StatusCode> {
    permit(viewer.role(&viewer.table.snapshot())? == Role::Host)?;
    viewer.table.delete().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The whole rule set of a game, with the fields of a rule file.
#[utoipa::path(
    get,
    path = "/api/games/{id}/rules",
    security(("token" = [])),
    responses((status = OK, body = Object)),
)]
async fn rules(viewer: Viewer) -> Json<RuleSet> {
    Json(viewer.table.snapshot().game.rules().clone())
}

/// A line of a list of games.
#[derive(Serialize, ToSchema)]
struct ListedGame {
    id: String,
    /// When it last changed, in milliseconds since 1970.
    updated_ms: i64,
    devices: bool,
    started: bool,
    finished: bool,
    /// The rule set's name.
    rules: String,
    /// How many turns were taken.
    turns: usize,
    players: Vec<ListedPlayer>,
}

#[derive(Serialize, ToSchema)]
struct ListedPlayer {
    name: String,
    score: i64,
}

fn listed(games: Vec<Listing>) -> Json<Vec<ListedGame>> {
    let line = |game: Listing| ListedGame {
        id: game.id,
        updated_ms: game.updated_ms,
        devices: game.devices,
        started: game.summary.started,
        finished: game.finished,
        rules: game.summary.rules,
        turns: game.summary.turns,
        players: (game.summary.players.into_iter())
            .map(|player| ListedPlayer { name: player.name, score: player.score })
            .collect(),
    };
    Json(games.into_iter().map(line).collect())
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(default)]
struct Page {
    /// Lists the finished games in place of the unfinished ones.
    finished: bool,
    /// How many games to skip.
    offset: u32,
}

/// Twenty of all the saved games, the latest first.
#[utoipa::path(
    get,
    path = "/api/games",
    params(Page),
    security(("owner" = [])),
    responses((status = OK, body = Vec<ListedGame>)),
)]
async fn list(
    State(app): State<Shared>,
    _: FromOwner,
    Query(page): Query<Page>,
) -> Result<Json<Vec<ListedGame>>> {
    Ok(listed(app.store.list_games(page.finished, page.offset, PAGE_SIZE).await?))
}

#[derive(Deserialize, ToSchema)]
struct Claims {
    /// A token for each game's id.
    tokens: BTreeMap<String, String>,
}

/// The games that the caller holds tokens for, the latest first.
#[utoipa::path(
    post,
    path = "/api/my-games",
    request_body = Claims,
    responses((status = OK, body = Vec<ListedGame>)),
)]
async fn mine(
    State(app): State<Shared>,
    Body(claims): Body<Claims>,
) -> Result<Json<Vec<ListedGame>>> {
    if claims.tokens.len() > MAX_CLAIMS {
        return Err(Error::TooLarge);
    }
    let claims = claims.tokens.into_iter().map(|(id, token)| (id, token::hash(&token)));
    Ok(listed(app.store.find_games(claims.collect()).await?))
}
