//! Asking the table.

use axum::response::Response;
use serde::Deserialize;
use slovoteka_erudit::Request;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::turns::{LaidTile, placements};
use super::viewer::{Viewer, permit};
use crate::error::{Error, Result};
use crate::http::Body;
use crate::view::GameView;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(ask)).routes(routes!(vote))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Ask {
    Words,
    Appeal,
    TakeBack,
    Finish,
}

#[derive(Deserialize, ToSchema)]
struct NewPoll {
    version: u64,
    ask: Ask,
    /// For `words`: the tiles whose words were refused.
    play: Option<Vec<LaidTile>>,
}

impl NewPoll {
    fn request(&self) -> Result<Request> {
        Ok(match (&self.ask, &self.play) {
            (Ask::Words, Some(tiles)) => Request::Allow(placements(tiles)?),
            (Ask::Words, None) => return Err(Error::Malformed("expected `play`".into())),
            (Ask::Appeal, _) => Request::Appeal,
            (Ask::TakeBack, _) => Request::TakeBack,
            (Ask::Finish, _) => Request::Finish,
        })
    }
}

/// Puts a question to the other players. With nobody else to ask, it is granted at once.
#[utoipa::path(
    post,
    path = "/api/games/{id}/polls",
    request_body = NewPoll,
    security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn ask(viewer: Viewer, Body(poll): Body<NewPoll>) -> Result<Response> {
    let asked = viewer.act(|now, role| {
        let seats = now.seats_of(role);
        permit(!seats.is_empty())?;
        now.expect_version(poll.version)?;
        Ok(now.game.ask(&seats, &poll.request()?, now.words.list(), &mut now.rng())?.into())
    });
    asked.await
}

#[derive(Deserialize, ToSchema)]
struct Vote {
    /// The poll's `id`. No version is asked for, so that two may answer at once.
    poll: u32,
    agree: bool,
}

/// Answers a question. The last yes does what was asked, and one no closes it.
#[utoipa::path(
    post,
    path = "/api/games/{id}/votes",
    request_body = Vote,
    security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn vote(viewer: Viewer, Body(vote): Body<Vote>) -> Result<Response> {
    let voted = viewer.act(|now, role| {
        let seats = now.seats_of(role);
        permit(!seats.is_empty())?;
        Ok(now.game.vote(vote.poll, &seats, vote.agree, &mut now.rng())?.into())
    });
    voted.await
}
