//! Setting a game up.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Game, Setup, SetupError};
use slovoteka_messages::t;
use slovoteka_store::{Hosting, Role};
use utoipa::ToSchema;

use super::rules::notes;
use super::seating::NewPlayer;
use crate::error::{Code, Error, Result};
use crate::tables::{Clock, Past};
use crate::words::Words;
use crate::{Caller, RulesChoice, token};

/// The players, the rules and the limits of a game.
#[derive(Deserialize, ToSchema)]
pub struct NewGame {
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
    /// Keeps every bot off insults, drink and drugs, sex and violent death.
    family: Option<bool>,
    /// Each player's time for the whole game, from 60 to 10,800. Each started minute over costs 10
    /// points. Such a game always pauses when its players are away.
    total_seconds: Option<i64>,
    /// Makes the clock and the bots wait while no player has the event stream open.
    pause_when_away: Option<bool>,
}

impl NewGame {
    fn hosting(&self) -> Result<Hosting> {
        let checked = |seconds: Option<i64>, range: RangeInclusive<u32>, refusal: Error| {
            let fitting = |seconds| u32::try_from(seconds).ok().filter(|it| range.contains(it));
            seconds.map(|seconds| fitting(seconds).ok_or(refusal)).transpose()
        };
        let bad_total = Error::worded(Code::BadClock, |messages| t!(messages, "total-clock-range"));
        let mut hosting = Hosting::default();
        hosting.devices = self.devices.unwrap_or_default();
        hosting.turn_seconds = checked(self.turn_seconds, Clock::SECONDS, Code::BadClock.into())?;
        hosting.total_seconds = checked(self.total_seconds, Clock::TOTAL_SECONDS, bad_total)?;
        // Or a forgotten game would run up a penalty, and stay in memory, for ever.
        hosting.pause_when_away =
            self.pause_when_away == Some(true) || self.total_seconds.is_some();
        Ok(hosting)
    }

    async fn setup(&self, caller: &Caller) -> Result<Setup> {
        let rules = self.rules.resolve(&caller.service)?;
        if !Setup::PLAYERS.contains(&self.players.len()) {
            return Err(SetupError::PlayerCount.into());
        }
        let players = caller.seat(&self.players, self.devices == Some(true)).await?;
        let mut setup = Setup::new(rules, players);
        setup.hints = self.hints.unwrap_or_default();
        setup.family = self.family.unwrap_or_default();
        setup.points_limit =
            self.points_limit.map(u32::try_from).transpose().map_err(|_| SetupError::BadLimit)?;
        Ok(setup)
    }
}

/// A new game, and the tokens that open it.
#[derive(Serialize, ToSchema)]
pub struct Created {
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

impl Caller {
    /// Creates a game. Its people are remembered for the owner, or for the key that the caller bears.
    pub async fn create_game(&self, new: NewGame) -> Result<Created> {
        let (service, messages) = (&self.service, self.messages());
        let game = Game::new(new.setup(self).await?)?;
        let mut hosting = new.hosting()?;
        hosting.circle = self.circle();
        let (words, stands_in) = new.rules.words(service, game.rules()).await?;
        let notes = notes(&words, stands_in, messages);
        self.host(game, Past::default(), hosting, words, notes).await
    }

    /// Saves a new game, with a token for its host and for each person at one screen.
    pub(super) async fn host(
        &self,
        game: Game,
        past: Past,
        mut hosting: Hosting,
        words: Arc<Words>,
        notes: Vec<String>,
    ) -> Result<Created> {
        let service = &self.service;
        let dealt = Game::replay(game.setup().clone(), &past.events).or(Err(Code::Internal))?;
        let issue = |role| token::issue(service.home(), role);
        let (token, host) = issue(Role::Host);
        let (mut grants, mut seats) = (vec![host], Vec::new());
        for (seat, player) in dealt.players().iter().enumerate().filter(|_| !hosting.devices) {
            let (token, grant) = player.bot.is_none().then(|| issue(Role::Seat(seat))).unzip();
            grants.extend(grant);
            seats.push(CreatedSeat { token });
        }
        hosting.seed = service.next_seed();
        let id = service.tables().create(game, past, hosting, words, grants).await?.id.clone();
        Ok(Created { id, token, seats, notes })
    }
}
