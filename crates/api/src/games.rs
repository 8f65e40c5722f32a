//! Creating, listing and playing games.

use axum::Json;
use axum::http::StatusCode;
use slovoteka_service::games::{
    AtVersion, Claims, Created, GamePage, NewGame, NewPoll, NewRematch, NewTurn, Pause, Rematch,
    Trial, Viewer, Vote,
};
use slovoteka_service::view::{GameView, ListedGame, Verdict};
use slovoteka_service::{Caller, Owner};

use crate::client::GameLimit;
use crate::{Answer, As, Body, Query, Refused, Routes, routes};

pub(crate) fn routes() -> Routes {
    routes!(
        create, list, mine, state, delete, take_turn, preview, take_hint, finish, ask, vote, pause,
        rematch
    )
}

/// Creates a game. Its people are remembered for the owner, or for the key that is sent as the token.
#[utoipa::path(
    post, path = "/api/games",
    request_body = NewGame, responses((status = CREATED, body = Created)),
)]
async fn create(
    _: GameLimit,
    As(caller): As<Caller>,
    Body(new): Body<NewGame>,
) -> Result<(StatusCode, Json<Created>), Refused> {
    Ok((StatusCode::CREATED, Json(caller.create_game(new).await?)))
}

/// Twenty of all the saved games, the latest first.
#[utoipa::path(
    get, path = "/api/games", security(("owner" = [])), params(GamePage),
    responses((status = OK, body = Vec<ListedGame>)),
)]
async fn list(As(owner): As<Owner>, Query(page): Query<GamePage>) -> Answer<Vec<ListedGame>> {
    Ok(Json(owner.games(page).await?))
}

/// The games that the caller holds tokens for, the latest first.
#[utoipa::path(
    post, path = "/api/my-games",
    request_body = Claims, responses((status = OK, body = Vec<ListedGame>)),
)]
async fn mine(As(caller): As<Caller>, Body(claims): Body<Claims>) -> Answer<Vec<ListedGame>> {
    Ok(Json(caller.own_games(claims).await?))
}

/// The state of a game.
#[utoipa::path(
    get, path = "/api/games/{id}", security(("token" = [])),
    responses((status = OK, body = GameView)),
)]
async fn state(As(viewer): As<Viewer>) -> Answer<GameView> {
    Ok(Json(viewer.state()?))
}

/// Deletes a game. For the host.
#[utoipa::path(
    delete, path = "/api/games/{id}", security(("token" = [])),
    responses((status = NO_CONTENT)),
)]
async fn delete(As(viewer): As<Viewer>) -> Result<StatusCode, Refused> {
    viewer.delete().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Takes a turn, and answers once it is on disk.
#[utoipa::path(
    post, path = "/api/games/{id}/turns", security(("token" = [])),
    request_body = NewTurn, responses((status = OK, body = GameView)),
)]
async fn take_turn(As(viewer): As<Viewer>, Body(turn): Body<NewTurn>) -> Answer<GameView> {
    Ok(Json(viewer.take_turn(turn).await?))
}

/// Judges tiles without playing them.
#[utoipa::path(
    post, path = "/api/games/{id}/preview", security(("token" = [])),
    request_body = Trial, responses((status = OK, body = Verdict)),
)]
async fn preview(As(viewer): As<Viewer>, Body(trial): Body<Trial>) -> Answer<Verdict> {
    Ok(Json(viewer.preview(&trial)?))
}

/// Takes the next step of a hint, for the player to move.
#[utoipa::path(
    post, path = "/api/games/{id}/hints", security(("token" = [])),
    request_body = AtVersion, responses((status = OK, body = GameView)),
)]
async fn take_hint(As(viewer): As<Viewer>, Body(at): Body<AtVersion>) -> Answer<GameView> {
    Ok(Json(viewer.take_hint(at).await?))
}

/// Ends the game early. For the host.
#[utoipa::path(
    post, path = "/api/games/{id}/finish", security(("token" = [])),
    request_body = AtVersion, responses((status = OK, body = GameView)),
)]
async fn finish(As(viewer): As<Viewer>, Body(at): Body<AtVersion>) -> Answer<GameView> {
    Ok(Json(viewer.finish(at).await?))
}

/// Puts a question to the other players. With nobody else to ask, it is granted at once.
#[utoipa::path(
    post, path = "/api/games/{id}/polls", security(("token" = [])),
    request_body = NewPoll, responses((status = OK, body = GameView)),
)]
async fn ask(As(viewer): As<Viewer>, Body(poll): Body<NewPoll>) -> Answer<GameView> {
    Ok(Json(viewer.ask(poll).await?))
}

/// Answers a question. The last yes does what was asked, and one no closes it.
#[utoipa::path(
    post, path = "/api/games/{id}/votes", security(("token" = [])),
    request_body = Vote, responses((status = OK, body = GameView)),
)]
async fn vote(As(viewer): As<Viewer>, Body(vote): Body<Vote>) -> Answer<GameView> {
    Ok(Json(viewer.vote(vote).await?))
}

/// Stops the clock, the bots and all turns, or lets them go on. For the host or any player.
#[utoipa::path(
    post, path = "/api/games/{id}/pause", security(("token" = [])),
    request_body = Pause, responses((status = OK, body = GameView)),
)]
async fn pause(As(viewer): As<Viewer>, Body(pause): Body<Pause>) -> Answer<GameView> {
    Ok(Json(viewer.pause(pause).await?))
}

/// The game that follows a finished one, the same for every player who asks.
#[utoipa::path(
    post, path = "/api/games/{id}/rematch", security(("token" = [])), params(NewRematch),
    responses((status = OK, body = Rematch)),
)]
async fn rematch(
    _: GameLimit,
    As(viewer): As<Viewer>,
    Query(wanted): Query<NewRematch>,
) -> Answer<Rematch> {
    Ok(Json(viewer.rematch(wanted).await?))
}
