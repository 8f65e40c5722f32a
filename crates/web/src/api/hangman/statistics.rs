//! Results and streaks, and the dates that they go by.

use std::time::{SystemTime, UNIX_EPOCH};

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use slovoteka_hangman::Date;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::Query;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(statistics))
}

fn today_in_utc() -> Date {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Date::constant(1970, 1, 1).saturating_add(elapsed)
}

/// `date`, if it may be today somewhere on Earth.
pub(super) fn plausible(date: Date) -> Result<Date> {
    let hours = date.duration_since(today_in_utc()).as_hours();
    if hours.abs() <= 24 { Ok(date) } else { Err(Error::BadDate) }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Day {
    /// The player's own date, as `2026-12-25`. Without it, the date in UTC.
    #[param(value_type = Option<String>)]
    today: Option<Date>,
}

#[derive(Serialize, ToSchema)]
struct HangmanStatistics {
    played: u32,
    won: u32,
    /// The wins with no miss, with one, and so on.
    wins_by_misses: Vec<u32>,
    /// Wins in a row: now, and at best.
    streak: [u32; 2],
    /// Days in a row on which the word of the day was won: now, and at best.
    daily_streak: [u32; 2],
}

/// What the rounds of this data folder add up to, the terminal's included.
#[utoipa::path(
    get, path = "/api/hangman/statistics", params(Day),
    responses((status = OK, body = HangmanStatistics)),
)]
async fn statistics(
    State(app): State<Shared>,
    Query(day): Query<Day>,
) -> Result<Json<HangmanStatistics>> {
    let all = app.store.hangman_statistics(day.today.unwrap_or_else(today_in_utc)).await?;
    Ok(Json(HangmanStatistics {
        played: all.played,
        won: all.won,
        wins_by_misses: all.wins_by_misses.into(),
        streak: [all.rounds.current, all.rounds.best],
        daily_streak: [all.days.current, all.days.best],
    }))
}
