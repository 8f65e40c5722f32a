//! Hints.

use axum::extract::State;
use axum::response::Response;
use slovoteka_store::Role;
use utoipa_axum::routes;

use super::Routes;
use super::turns::{AtVersion, expect_turn};
use super::viewer::Viewer;
use crate::app::Shared;
use crate::error::Result;
use crate::http::Body;
use crate::tables::Snapshot;
use crate::view::GameView;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(take))
}

/// Takes the next step of a hint, for the player to move.
#[utoipa::path(
    post,
    path = "/api/games/{id}/hints",
    request_body = AtVersion,
    security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn take(
    State(app): State<Shared>,
    viewer: Viewer,
    Body(at): Body<AtVersion>,
) -> Result<Response> {
    let check = |now: &Snapshot, role: Role| -> Result<()> {
        expect_turn(now, role, at.version)?;
        Ok(now.game.check_hint()?)
    };
    let seen = viewer.table.snapshot();
    check(&seen, viewer.role(&seen)?)?;
    let mut advice = None;
    if seen.game.hint().is_none() {
        let adviser = app.thinkers.adviser(seen.game.rules(), &seen.words).await?;
        let (board, rack) =
            (seen.game.board().clone(), seen.game.racks()[seen.game.to_move()].clone());
        advice = app.thinkers.quickly(move || adviser.hint(&board, &rack)).await?;
    }
    let taken = viewer.act(|now, role| {
        check(now, role)?;
        let tiles = advice.as_ref().map(|advice| &advice.tiles[..]);
        Ok(now.game.take_hint(tiles, seen.words.list())?.into())
    });
    taken.await
}
