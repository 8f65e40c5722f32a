//! Playing again with the same people, rules and tokens.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use slovoteka_erudit::Game;
use slovoteka_store::{Hosting, Role};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::viewer::{Viewer, permit};
use crate::app::{App, Shared};
use crate::error::{Error, Result};
use crate::tables::{Change, Table};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(rematch))
}

#[derive(Serialize, ToSchema)]
struct Rematch {
    /// Every token of the finished game works in this one too.
    id: String,
}

/// The game that follows a finished one, the same for every player who asks.
#[utoipa::path(
    post,
    path = "/api/games/{id}/rematch",
    security(("token" = [])),
    responses((status = OK, body = Rematch)),
)]
async fn rematch(State(app): State<Shared>, viewer: Viewer) -> Result<Json<Rematch>> {
    permit(viewer.role(&viewer.table.snapshot())? != Role::Guest)?;
    // A task of its own, or a client that hangs up could leave a game that nobody is told of.
    let made = tokio::spawn(async move { next_game(&app, &viewer.table).await });
    Ok(Json(Rematch { id: made.await?? }))
}

async fn next_game(app: &App, table: &Arc<Table>) -> Result<String> {
    let _rematching = table.rematching.lock().await;
    let last = table.snapshot();
    if !last.game.is_over() {
        return Err(Error::GameNotOver);
    }
    if let Some(id) = &last.hosting.rematch {
        match app.table(id).await {
            Err(Error::NoSuchGame) => {}
            found => return found.map(|_| id.clone()),
        }
    }
    let (mut setup, mut hosting) = (last.game.setup().clone(), Hosting::clone(&last.hosting));
    setup.players = last.game.players().to_vec();
    setup.players.rotate_left(1);
    hosting.rematch = None;
    let seats = setup.players.len();
    let grants = last.grants_moved(|seat| (seat + seats - 1) % seats);
    let next = app.create_table(Game::new(setup)?, hosting, last.words.clone(), grants).await?;
    let linked = table.change(|now| {
        let mut hosting = Hosting::clone(&now.hosting);
        hosting.rematch = Some(next.id.clone());
        Ok(Change::default().hosted(hosting))
    });
    linked.await?;
    Ok(next.id.clone())
}
