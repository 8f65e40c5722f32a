//! Setting a game up.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use slovoteka_erudit::{BotLevel, Game, Name, Player, RuleSet, Setup, SetupError};
use slovoteka_messages::{Describe, Messages, t};
use slovoteka_store::{Hosting, Role};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::app::Shared;
use crate::choice::RulesChoice;
use crate::error::{Error, Result};
use crate::http::Body;
use crate::lists::Words;
use crate::speech::Speech;
use crate::tables::Clock;
use crate::token;
use crate::view::WordsView;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(create)).routes(routes!(check))
}

#[derive(Deserialize, ToSchema)]
struct NewGame {
    #[serde(flatten)]
    rules: RulesChoice,
    /// Two to four, in the order of their turns.
    players: Vec<NewPlayer>,
    /// The score that ends the game at once.
    points_limit: Option<i64>,
    /// Leaves the seats free, for players who join on their own devices.
    devices: Option<bool>,
    /// The time for a turn, from 5 to 3,600.
    turn_seconds: Option<i64>,
    /// Allows hints.
    hints: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
struct NewPlayer {
    /// A blank name becomes "Player N", or the name of a bot's level.
    name: Option<String>,
    /// Makes it a bot of this level, from 1 to 5.
    bot: Option<i64>,
}

/// The name that was typed, or else the seat's own.
pub(super) fn name(typed: Option<&str>, seat: usize, messages: Messages) -> Result<Name> {
    let typed = typed.filter(|name| !name.trim().is_empty()).map(String::from);
    Ok(typed.unwrap_or_else(|| t!(messages, "player-numbered", number = seat + 1)).try_into()?)
}

impl NewGame {
    fn hosting(&self) -> Result<Hosting> {
        let checked = |seconds| {
            u32::try_from(seconds).ok().filter(|seconds| Clock::SECONDS.contains(seconds))
        };
        let mut hosting = Hosting::default();
        hosting.devices = self.devices.unwrap_or_default();
        hosting.turn_seconds =
            self.turn_seconds.map(|seconds| checked(seconds).ok_or(Error::BadClock)).transpose()?;
        Ok(hosting)
    }

    fn player(&self, seat: usize, messages: Messages) -> Result<Player> {
        let NewPlayer { name: typed, bot } = &self.players[seat];
        let Some(level) = bot.map(BotLevel::try_from).transpose()? else {
            let sitter = if self.devices == Some(true) { Player::awaited } else { Player::person };
            return name(typed.as_deref(), seat, messages).map(sitter);
        };
        let mut title = t!(messages, "bot-level", level = usize::from(level.number()));
        let twins = self.players[..seat].iter().filter(|other| other.bot == *bot).count();
        if twins > 0 {
            title = format!("{title} {}", twins + 1);
        }
        let typed = typed.clone().filter(|name| !name.trim().is_empty());
        Ok(Player::bot(typed.unwrap_or(title).try_into()?, level))
    }

    fn setup(&self, rules: RuleSet, messages: Messages) -> Result<Setup> {
        if !Setup::PLAYERS.contains(&self.players.len()) {
            return Err(SetupError::PlayerCount.into());
        }
        let players = (0..self.players.len()).map(|seat| self.player(seat, messages));
        let mut setup = Setup::new(rules, players.collect::<Result<_>>()?);
        setup.hints = self.hints.unwrap_or_default();
        setup.points_limit =
            self.points_limit.map(u32::try_from).transpose().map_err(|_| SetupError::BadLimit)?;
        Ok(setup)
    }
}

#[derive(Serialize, ToSchema)]
struct Created {
    id: String,
    /// The host's token.
    token: String,
    /// Empty if the players join on their own devices.
    seats: Vec<CreatedSeat>,
    /// What the players should know about the word list.
    notes: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct CreatedSeat {
    /// Acts for this seat alone. Null for a bot.
    token: Option<String>,
}

/// Creates a game.
#[utoipa::path(
    post,
    path = "/api/games",
    request_body = NewGame,
    responses((status = CREATED, body = Created)),
)]
async fn create(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Body(wish): Body<NewGame>,
) -> Result<(StatusCode, Json<Created>)> {
    let game = Game::new(wish.setup(wish.rules.resolve(&app)?, messages)?)?;
    let hosting = wish.hosting()?;
    let (words, stands_in) = app.lists.for_rules(game.rules()).await?;
    let notes = notes(&words, stands_in, messages);

    let (token, host) = token::issue(Role::Host);
    let (mut grants, mut seats) = (vec![host], Vec::new());
    for (seat, player) in game.players().iter().enumerate().filter(|_| !hosting.devices) {
        let (token, grant) = player.bot.is_none().then(|| token::issue(Role::Seat(seat))).unzip();
        grants.extend(grant);
        seats.push(CreatedSeat { token });
    }
    let id = app.create_table(game, hosting, words, grants).await?.id.clone();
    Ok((StatusCode::CREATED, Json(Created { id, token, seats, notes })))
}

fn notes(words: &Words, stands_in: bool, messages: Messages) -> Vec<String> {
    let mut notes = Vec::from_iter(stands_in.then(|| t!(messages, "words-other-alphabet")));
    notes.extend(words.skipped().map(|skipped| skipped.describe(messages.language())));
    notes
}

/// What a game would be played with.
#[derive(Serialize, ToSchema)]
struct Prospect {
    #[schema(value_type = Object)]
    rules: RuleSet,
    words: WordsView,
    /// How many of the list's words can be played.
    word_count: usize,
    /// What else the players should know about the list.
    notes: Vec<String>,
}

/// Says which rules and words a game would get, without creating it.
#[utoipa::path(
    post,
    path = "/api/setup",
    request_body = RulesChoice,
    responses((status = OK, body = Prospect)),
)]
async fn check(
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
