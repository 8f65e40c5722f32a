//! Who takes the seats of a new game: people, and bots of a level, of a rating or to match them.

use serde::Deserialize;
use slovoteka_erudit::{BotLevel, BotRating, Name, Player, Seat, SetupError, is_visible};
use slovoteka_messages::{Messages, t};
use utoipa::ToSchema;

use crate::error::{Code, Error, Result};
use crate::ratings::{FIRST_RATING, Ratings};
use crate::{Caller, Service};

/// A matched bot's rating is a multiple of this.
const RATING_STEP: usize = 10;

/// A person, unless it has one of `bot`, `rating` and `my_level`.
#[derive(Deserialize, ToSchema)]
pub(super) struct NewPlayer {
    /// A blank name becomes "Player N", or tells how well a bot plays.
    name: Option<String>,
    /// Makes it a bot of this level, from 1 to 5.
    bot: Option<i64>,
    /// Makes it a bot of this rating, from 400 to 2,000.
    rating: Option<i64>,
    /// Makes it a bot of the mean rating of the people named. A rematch matches it anew.
    my_level: Option<bool>,
    /// The points that they begin with, up to 500.
    head_start: Option<i64>,
}

/// The name that was typed, or else the seat's own.
pub(super) fn name(typed: Option<&str>, seat: Seat, messages: Messages) -> Result<Name> {
    let typed = typed.filter(|name| !name.trim().is_empty()).map(String::from);
    visible_name(
        typed.unwrap_or_else(|| t!(messages, "player-numbered", number = seat.index() + 1)),
    )
}

/// A new name. A stored one may be invisible, and must still open.
pub(super) fn visible_name(typed: String) -> Result<Name> {
    if !typed.contains(is_visible) {
        return Err(Error::worded(Code::BadSetup, |messages| t!(messages, "name-invisible")));
    }
    Ok(typed.try_into()?)
}

impl NewPlayer {
    /// `twins` are the earlier seats with a bot of the same level.
    fn player(
        &self,
        seat: Seat,
        twins: usize,
        is_awaited: bool,
        messages: Messages,
    ) -> Result<Player> {
        let typed = self.name.clone().filter(|name| !name.trim().is_empty());
        let named = |title: String| visible_name(typed.clone().unwrap_or(title));
        let title =
            |level: BotLevel| t!(messages, "bot-level", level = usize::from(level.number()));
        let mut player = match (self.bot, self.rating, self.my_level == Some(true)) {
            (None, None, false) if is_awaited => {
                Player::awaited(name(typed.as_deref(), seat, messages)?)
            }
            (None, None, false) => Player::person(name(typed.as_deref(), seat, messages)?),
            (Some(level), None, false) => {
                let level = BotLevel::try_from(level)?;
                let number = if twins > 0 { format!(" {}", twins + 1) } else { String::new() };
                Player::bot(named(title(level) + &number)?, level)
            }
            (None, Some(points), false) => {
                let rating = BotRating::try_from(points)?;
                Player::rated_bot(named(format!("{} {points}", title(rating.level())))?, rating)
            }
            (None, None, true) => {
                let name = named(format!("{} {FIRST_RATING}", t!(messages, "bot-matched")))?;
                Player::rated_bot(name, BotRating::nearest(FIRST_RATING))
            }
            _ => {
                return Err(Error::malformed(
                    "expected only one of `bot`, `rating` and `my_level`",
                ));
            }
        };
        player.is_matched = self.my_level == Some(true);
        player.head_start =
            self.head_start.unwrap_or(0).try_into().or(Err(SetupError::BadHeadStart))?;
        Ok(player)
    }
}

impl Caller {
    /// `are_awaited` leaves the people's seats free, for them to join.
    pub(super) async fn seat(
        &self,
        wanted: &[NewPlayer],
        are_awaited: bool,
    ) -> Result<Vec<Player>> {
        let player = |(seat, new): (Seat, &NewPlayer)| {
            let twins = wanted[..seat.index()].iter().filter(|other| other.bot == new.bot).count();
            new.player(seat, twins, are_awaited, self.messages())
        };
        let mut players = Seat::all().zip(wanted).map(player).collect::<Result<Vec<_>>>()?;
        self.service.match_bots(self.circle(), &mut players).await?;
        Ok(players)
    }
}

impl Service {
    /// Gives each bot that is meant to match the people their mean rating in `circle`.
    pub(super) async fn match_bots(
        &self,
        circle: Option<String>,
        players: &mut [Player],
    ) -> Result<()> {
        let Some(circle) = circle.filter(|_| players.iter().any(|it| it.is_matched)) else {
            return Ok(());
        };
        let (store, mut points) = (self.store()?, Vec::new());
        let ratings = Ratings::of_circle(store, Some(circle.clone())).await?;
        for person in players.iter().filter(|player| player.bot.is_none() && !player.vacant) {
            let id = store.player_named(circle.clone(), &person.name.to_string()).await?;
            points.push(id.and_then(|id| ratings.of(&id)).map_or(FIRST_RATING, |it| it.points));
        }
        let sum: usize = points.iter().copied().map(usize::from).sum();
        let Some(mean) = sum.checked_div(points.len()) else { return Ok(()) };
        let rating = BotRating::nearest((mean / RATING_STEP * RATING_STEP) as u16);
        for bot in players.iter_mut().filter(|player| player.is_matched) {
            // The name that it was given ends in its rating.
            let old = format!(" {}", bot.bot_rating().unwrap_or_default());
            let name = bot
                .name
                .to_string()
                .strip_suffix(&old)
                .map(|title| format!("{title} {}", rating.points()));
            if let Some(name) = name.and_then(|name| name.try_into().ok()) {
                bot.name = name;
            }
            (bot.bot, bot.rating) = (Some(rating.level()), Some(rating));
        }
        Ok(())
    }
}
