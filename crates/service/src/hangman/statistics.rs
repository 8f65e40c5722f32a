//! Results and streaks.

use serde::{Deserialize, Serialize};
use slovoteka_erudit::Name;
use slovoteka_hangman::{Date, Statistics};
use slovoteka_store::Scorer;
use utoipa::{IntoParams, ToSchema};

use super::guesser::{Guesser, player_name};
use crate::Caller;
use crate::dates::today_in_utc;
use crate::error::Result;

/// The day that streaks are counted up to.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Day {
    /// The player's own date, as `2026-12-25`. Without it, the date in UTC.
    #[param(value_type = Option<String>)]
    today: Option<Date>,
}

/// One of the players who share a key.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Whose {
    /// Without it, the one who gives no name.
    player: Option<String>,
}

/// What one player's rounds add up to.
#[derive(Serialize, ToSchema)]
pub struct OwnStatistics {
    #[serde(flatten)]
    own: HangmanStatistics,
    /// The names that have finished a round with this key.
    players: Vec<String>,
}

/// What the counted rounds add up to.
#[derive(Serialize, ToSchema)]
pub struct HangmanStatistics {
    played: u32,
    won: u32,
    /// The wins with no miss, with one, and so on.
    wins_by_misses: Vec<u32>,
    /// Wins in a row: now, and at best.
    streak: [u32; 2],
    /// Days in a row on which the word of the day was won: now, and at best.
    daily_streak: [u32; 2],
}

impl HangmanStatistics {
    fn of(all: &Statistics) -> Self {
        Self {
            played: all.played,
            won: all.won,
            wins_by_misses: all.wins_by_misses.into(),
            streak: [all.rounds.current, all.rounds.best],
            daily_streak: [all.days.current, all.days.best],
        }
    }
}

impl Caller {
    /// What the rounds of this data folder add up to, the terminal's included.
    pub async fn hangman_statistics(&self, day: Day) -> Result<HangmanStatistics> {
        let today = day.today.unwrap_or_else(|| today_in_utc(self.service.home()));
        Ok(HangmanStatistics::of(&self.service.store()?.hangman_statistics(today).await?))
    }
}

impl Guesser {
    /// What the rounds of one player add up to.
    pub async fn statistics(&self, whose: Whose, day: Day) -> Result<OwnStatistics> {
        let today = day.today.unwrap_or_else(|| today_in_utc(self.service.home()));
        let own = self.store()?.hangman_statistics_of(self.scorer(whose)?, today).await?;
        let players = self.store()?.hangman_names(self.circle.clone()).await?;
        Ok(OwnStatistics { own: HangmanStatistics::of(&own), players })
    }

    /// Forgets one player's statistics. Those of the data folder stay.
    pub async fn forget_player(&self, whose: Whose) -> Result<()> {
        Ok(self.store()?.forget_hangman_scorer(self.scorer(whose)?).await?)
    }

    fn scorer(&self, Whose { player }: Whose) -> Result<Scorer> {
        Ok(Scorer::new(&self.circle, player_name(player)?.as_ref().map(Name::as_str)))
    }
}
