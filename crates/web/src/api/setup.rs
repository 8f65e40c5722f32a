//! Setting a game up.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Game, Player, RuleSet, Setup, SetupError};
use slovoteka_messages::{Describe, Messages, t};
use slovoteka_store::Role;

use crate::app::Shared;
use crate::choice::RulesChoice;
use crate::error::Result;
use crate::http::Body;
use crate::lists::Words;
use crate::speech::Speech;
use crate::token;
use crate::view::WordsView;

#[derive(Deserialize)]
pub(super) struct NewGame {
    #[serde(flatten)]
    rules: RulesChoice,
    /// Two to four, in the order of their turns.
    players: Vec<NewPlayer>,
    /// The score that ends the game at once.
    points_limit: Option<i64>,
}

#[derive(Deserialize)]
struct NewPlayer {
    /// A blank name becomes "Player N".
    name: Option<String>,
}

impl NewPlayer {
    fn seated(self, seat: usize, messages: Messages) -> Result<Player, SetupError> {
        let typed = self.name.filter(|name| !name.trim().is_empty());
        let name = typed.unwrap_or_else(|| t!(messages, "player-numbered", number = seat + 1));
        Ok(Player::person(name.try_into()?))
    }
}

#[derive(Serialize)]
pub(super) struct Created {
    id: String,
    /// The host's token.
    token: String,
    seats: Vec<CreatedSeat>,
    /// What the players should know about the word list.
    notes: Vec<String>,
}

#[derive(Serialize)]
struct CreatedSeat {
    /// Acts for this seat alone.
    token: String,
}

/// Creates a game.
pub(super) async fn create(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Body(wish): Body<NewGame>,
) -> Result<(StatusCode, Json<Created>)> {
    let players =
        wish.players.into_iter().enumerate().map(|(seat, player)| player.seated(seat, messages));
    let mut setup = Setup::new(wish.rules.resolve(&app)?, players.collect::<Result<_, _>>()?);
    setup.points_limit =
        wish.points_limit.map(u32::try_from).transpose().map_err(|_| SetupError::BadLimit)?;
    let game = Game::new(setup)?;
    let (words, stands_in) = app.lists.for_rules(game.rules()).await?;
    let notes = notes(&words, stands_in, messages);

    let (token, host) = token::issue(Role::Host);
    let (tokens, mut grants): (Vec<_>, Vec<_>) =
        (0..game.players().len()).map(Role::Seat).map(token::issue).unzip();
    grants.push(host);
    let id = app.create_table(game, words, grants).await?.id.clone();
    let seats = tokens.into_iter().map(|token| CreatedSeat { token }).collect();
    Ok((StatusCode::CREATED, Json(Created { id, token, seats, notes })))
}

fn notes(words: &Words, stands_in: bool, messages: Messages) -> Vec<String> {
    let mut notes = Vec::from_iter(stands_in.then(|| t!(messages, "words-other-alphabet")));
    notes.extend(words.skipped().map(|skipped| skipped.describe(messages.language())));
    notes
}

/// What a game would be played with.
#[derive(Serialize)]
pub(super) struct Prospect {
    rules: RuleSet,
    words: WordsView,
    /// How many of the list's words can be played.
    word_count: usize,
    /// What else the players should know about the list.
    notes: Vec<String>,
}

/// Says which rules and words a game would get, without creating it.
pub(super) async fn check(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Body(choice): Body<RulesChoice>,
) -> Result<Json<Prospect>> {
    let rules = choice.resolve(&app)?;
    let (words, stands_in) = app.lists.for_rules(&rules).await?;
    let describe = move || {
        let word_count = words.playable(&rules).count();
        let notes = notes(&words, stands_in, messages);
        Prospect { words: WordsView::new(&words, messages), rules, word_count, notes }
    };
    Ok(Json(tokio::task::spawn_blocking(describe).await?))
}
