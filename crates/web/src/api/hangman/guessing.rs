//! Guesses and hints. Sending either again costs nothing.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use slovoteka_hangman::{Mode, Refusal};
use slovoteka_messages::t;
use slovoteka_store::{Origin, SavedRound, StoreError};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::view::RoundView;
use super::{Player, Routes, language_of};
use crate::app::{App, Shared};
use crate::error::{Error, Result};
use crate::http::{Body, Params};
use crate::speech::Speech;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(show)).routes(routes!(guess)).routes(routes!(hint))
}

/// A round as its player sees it.
#[utoipa::path(
    get, path = "/api/hangman/rounds/{id}", security(("player" = [])),
    responses((status = OK, body = RoundView)),
)]
async fn show(
    State(app): State<Shared>,
    player: Player,
    Params(id): Params<String>,
) -> Result<Json<RoundView>> {
    Ok(Json(RoundView::of(&player.round(&app, &id).await?)))
}

#[derive(Deserialize, ToSchema)]
struct LetterGuess {
    /// In either case.
    letter: String,
}

/// Guesses a letter. One that was tried, or comes after the end, changes nothing.
#[utoipa::path(
    post, path = "/api/hangman/rounds/{id}/guesses", security(("player" = [])),
    request_body = LetterGuess, responses((status = OK, body = RoundView)),
)]
async fn guess(
    State(app): State<Shared>,
    Speech(messages): Speech,
    player: Player,
    Params(id): Params<String>,
    Body(LetterGuess { letter }): Body<LetterGuess>,
) -> Result<Json<RoundView>> {
    loop {
        let mut saved = player.round(&app, &id).await?;
        let answer = if saved.origin == Origin::Own(Mode::Evil) {
            let list = app.lists.secrets(language_of(&saved), None, &app.thinkers).await?;
            let (mut round, letter) = (saved.round, letter.clone());
            let dodged = app.thinkers.quickly(move || (round.guess_dodged(&letter, &list), round));
            let (answer, round) = dodged.await?;
            saved.round = round;
            answer
        } else {
            saved.round.guess(&letter)
        };
        let key = match answer {
            Ok(_) if !advance(&app, &saved).await? => continue,
            Ok(_) | Err(Refusal::Repeated { .. } | Refusal::Over) => {
                return Ok(Json(RoundView::of(&saved)));
            }
            Err(Refusal::OtherAlphabet) => "hangman-other-alphabet",
            Err(_) => "hangman-one-letter",
        };
        return Err(Error::Unusable { code: "bad_guess", message: t!(messages, key) });
    }
}

#[derive(Deserialize, ToSchema)]
struct LetterHint {
    /// The round's `steps` as the player last saw it.
    steps: usize,
}

/// Opens a letter at the price of a miss. It changes nothing if the round has moved on, or has one
/// miss left.
#[utoipa::path(
    post, path = "/api/hangman/rounds/{id}/hints", security(("player" = [])),
    request_body = LetterHint, responses((status = OK, body = RoundView)),
)]
async fn hint(
    State(app): State<Shared>,
    player: Player,
    Params(id): Params<String>,
    Body(LetterHint { steps }): Body<LetterHint>,
) -> Result<Json<RoundView>> {
    let mut saved = player.round(&app, &id).await?;
    let is_given = saved.round.clues().steps().len() == steps && saved.round.hint().is_some();
    if is_given && !advance(&app, &saved).await? {
        saved = player.round(&app, &id).await?;
    }
    Ok(Json(RoundView::of(&saved)))
}

/// Whether the step was saved. It is not if another came first.
async fn advance(app: &App, saved: &SavedRound) -> Result<bool> {
    match app.store.advance_hangman_round(saved.clone()).await {
        Err(StoreError::Conflict) => Ok(false),
        written => Ok(written.map(|()| true)?),
    }
}
