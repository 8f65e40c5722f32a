//! Playing.

use axum::Json;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Face, Move, Placement, Refusal, Square, Tiles};
use slovoteka_store::Role;

use super::viewer::Viewer;
use crate::error::{Error, Explanation, Result};
use crate::http::Body;
use crate::view::{PlayView, acts_for};

/// A tile to lay. Rows and columns count from 0, and a lower-case letter is a blank.
#[derive(Deserialize)]
struct LaidTile {
    row: i64,
    col: i64,
    letter: Face,
}

fn placements(tiles: &[LaidTile]) -> Result<Vec<Placement>, Refusal> {
    let place = |tile: &LaidTile| {
        let square = Square::new(tile.row.try_into().ok()?, tile.col.try_into().ok()?);
        Some(Placement { square, face: tile.letter })
    };
    tiles.iter().map(place).collect::<Option<_>>().ok_or(Refusal::OffBoard)
}

/// A turn: either `play` or `exchange`.
#[derive(Deserialize)]
pub(super) struct NewTurn {
    version: u64,
    play: Option<Vec<LaidTile>>,
    /// The tiles to swap. An empty string passes.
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

/// Takes a turn, and answers once it is on disk.
pub(super) async fn take(viewer: Viewer, Body(turn): Body<NewTurn>) -> Result<Response> {
    let changed = viewer.table.change(|now, rng| {
        now.expect_version(turn.version)?;
        if !acts_for(viewer.role, now.game.to_move()) {
            return Err(Error::NotYourTurn);
        }
        Ok(now.game.take_turn(&turn.wish()?, now.words.list(), rng)?)
    });
    Ok(viewer.answer(&*changed.await?))
}

#[derive(Deserialize)]
pub(super) struct AtVersion {
    version: u64,
}

/// Ends the game early.
pub(super) async fn finish(viewer: Viewer, Body(at): Body<AtVersion>) -> Result<Response> {
    if viewer.role != Role::Host {
        return Err(Error::Forbidden);
    }
    let changed = viewer.table.change(|now, _| {
        now.expect_version(at.version)?;
        Ok(now.game.stop()?)
    });
    Ok(viewer.answer(&*changed.await?))
}

#[derive(Deserialize)]
pub(super) struct Trial {
    play: Vec<LaidTile>,
    /// Whose rack the tiles come from: by default the token's seat, or the one to move.
    seat: Option<usize>,
}

/// What laying some tiles would come to.
#[derive(Serialize)]
struct Verdict<'a> {
    /// The score, if the tiles would be accepted.
    play: Option<PlayView<'a>>,
    /// The reason, if they would not.
    refusal: Option<Explanation>,
}

/// Judges tiles without playing them.
pub(super) async fn preview(viewer: Viewer, Body(trial): Body<Trial>) -> Result<Response> {
    let now = viewer.table.snapshot();
    let own = if let Role::Seat(seat) = viewer.role { seat } else { now.game.to_move() };
    let seat = trial.seat.unwrap_or(own);
    // A refusal tells which tiles a rack lacks, so only a rack in view may be tried.
    if !viewer.view(&now).shows_rack(seat) {
        return Err(Error::Forbidden);
    }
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
