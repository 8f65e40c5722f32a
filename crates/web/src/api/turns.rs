//! Playing.

use axum::Json;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Face, Move, Placement, Refusal, Square, Tiles};
use slovoteka_store::Role;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::viewer::{Viewer, permit};
use crate::error::{Error, Explanation, Result};
use crate::http::Body;
use crate::tables::Snapshot;
use crate::view::{GameView, PlayView};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(take)).routes(routes!(finish)).routes(routes!(preview))
}

/// A tile on the board. Rows and columns count from 0, and a lower-case letter is a blank.
#[derive(Deserialize, ToSchema)]
pub(crate) struct LaidTile {
    row: i64,
    col: i64,
    #[schema(value_type = String)]
    letter: Face,
}

pub(super) fn placements(tiles: &[LaidTile]) -> Result<Vec<Placement>, Refusal> {
    let place = |tile: &LaidTile| {
        let square = Square::new(tile.row.try_into().ok()?, tile.col.try_into().ok()?);
        Some(Placement { square, face: tile.letter })
    };
    tiles.iter().map(place).collect::<Option<_>>().ok_or(Refusal::OffBoard)
}

/// A turn: either `play` or `exchange`.
#[derive(Deserialize, ToSchema)]
struct NewTurn {
    version: u64,
    play: Option<Vec<LaidTile>>,
    /// The tiles to swap. An empty string passes.
    #[schema(value_type = Option<String>)]
    exchange: Option<Tiles>,
}

impl NewTurn {
    fn wish(&self) -> Result<Move> {
        match (&self.play, &self.exchange) {
            (Some(tiles), None) => Ok(Move::Play(placements(tiles)?)),
            (None, Some(tiles)) => Ok(Move::Exchange(tiles.clone())),
            _ => Err(Error::Malformed("expected either `play` or `exchange`".into())),
        }
    }
}

/// Refuses unless `role` is to move in the state that it has in mind.
pub(super) fn expect_turn(now: &Snapshot, role: Role, version: u64) -> Result<()> {
    let seats = now.seats_of(role);
    permit(!seats.is_empty())?;
    now.expect_version(version)?;
    if seats.contains(&now.game.to_move()) { Ok(()) } else { Err(Error::NotYourTurn) }
}

/// Takes a turn, and answers once it is on disk.
#[utoipa::path(
    post,
    path = "/api/games/{id}/turns",
    request_body = NewTurn,
    security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn take(viewer: Viewer, Body(turn): Body<NewTurn>) -> Result<Response> {
    let taken = viewer.act(|now, role| {
        expect_turn(now, role, turn.version)?;
        Ok(now.game.take_turn(&turn.wish()?, now.words.list(), &mut now.rng())?.into())
    });
    taken.await
}

#[derive(Deserialize, ToSchema)]
pub(super) struct AtVersion {
    pub(super) version: u64,
}

/// Ends the game early. For the host.
#[utoipa::path(
    post,
    path = "/api/games/{id}/finish",
    request_body = AtVersion,
    security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn finish(viewer: Viewer, Body(at): Body<AtVersion>) -> Result<Response> {
    let finished = viewer.act(|now, role| {
        permit(role == Role::Host)?;
        now.expect_version(at.version)?;
        Ok(now.game.stop()?.into())
    });
    finished.await
}

#[derive(Deserialize, ToSchema)]
struct Trial {
    play: Vec<LaidTile>,
    /// Whose rack the tiles come from: by default the token's seat, or the one to move.
    seat: Option<usize>,
}

/// What laying some tiles would come to.
#[derive(Serialize, ToSchema)]
struct Verdict<'a> {
    /// The score, if the tiles would be accepted.
    play: Option<PlayView<'a>>,
    /// The reason, if they would not.
    refusal: Option<Explanation>,
}

/// Judges tiles without playing them.
#[utoipa::path(
    post,
    path = "/api/games/{id}/preview",
    request_body = Trial,
    security(("token" = [])),
    responses((status = OK, body = Verdict)),
)]
async fn preview(viewer: Viewer, Body(trial): Body<Trial>) -> Result<Response> {
    let now = viewer.table.snapshot();
    let role = viewer.role(&now)?;
    let own = now.seats_of(role);
    let seat = trial.seat.unwrap_or(if let [only] = own[..] { only } else { now.game.to_move() });
    // A refusal tells which tiles a rack lacks, so only a rack in view may be tried.
    permit(!own.is_empty() && viewer.view(&now)?.shows_rack(seat))?;
    let judged =
        placements(&trial.play).and_then(|tiles| now.game.preview(seat, &tiles, now.words.list()));
    let verdict = match &judged {
        Ok(play) => Verdict { play: Some(PlayView::new(play)), refusal: None },
        Err(refusal) => Verdict {
            play: None,
            refusal: Some(Error::from(refusal.clone()).explain(viewer.messages)),
        },
    };
    Ok(Json(verdict).into_response())
}
