//! Results and streaks.

use serde::{Deserialize, Serialize};
use slovoteka_hangman::Date;
use utoipa::{IntoParams, ToSchema};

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

impl Caller {
    /// What the rounds of this data folder add up to, the terminal's included.
    pub async fn hangman_statistics(&self, day: Day) -> Result<HangmanStatistics> {
        let today = day.today.unwrap_or_else(|| today_in_utc(self.service.home()));
        let all = self.service.store()?.hangman_statistics(today).await?;
        Ok(HangmanStatistics {
            played: all.played,
            won: all.won,
            wins_by_misses: all.wins_by_misses.into(),
            streak: [all.rounds.current, all.rounds.best],
            daily_streak: [all.days.current, all.days.best],
        })
    }
}
