//! Reading games.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use slovoteka_erudit::RuleSet;
use slovoteka_store::Listing;

use super::viewer::{FromOwner, Viewer};
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::{Body, Query};
use crate::token;

const PAGE_SIZE: u32 = 20;
const MAX_CLAIMS: usize = 200;

/// The state of a game.
pub(super) async fn state(viewer: Viewer) -> Response {
    viewer.answer(&viewer.table.snapshot())
}

/// The whole rule set of a game.
pub(super) async fn rules(viewer: Viewer) -> Json<RuleSet> {
    Json(viewer.table.snapshot().game.rules().clone())
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Page {
    /// Lists the finished games in place of the unfinished ones.
    finished: bool,
    /// How many games to skip.
    offset: u32,
}

/// Twenty of all the saved games, the latest first.
pub(super) async fn list(
    State(app): State<Shared>,
    _: FromOwner,
    Query(page): Query<Page>,
) -> Result<Json<Vec<Listing>>> {
    Ok(Json(app.store.list_games(page.finished, page.offset, PAGE_SIZE).await?))
}

#[derive(Deserialize)]
pub(super) struct Claims {
    /// A token for each game's id.
    tokens: BTreeMap<String, String>,
}

/// The games that the caller holds tokens for, the latest first.
pub(super) async fn mine(
    State(app): State<Shared>,
    Body(claims): Body<Claims>,
) -> Result<Json<Vec<Listing>>> {
    if claims.tokens.len() > MAX_CLAIMS {
        return Err(Error::TooLarge);
    }
    let claims = claims.tokens.into_iter().map(|(id, token)| (id, token::hash(&token)));
    Ok(Json(app.store.find_games(claims.collect()).await?))
}
