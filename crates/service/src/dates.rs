//! Dates that players name by their own clocks.

use slovoteka_hangman::Date;

use crate::Home;
use crate::error::{Code, Result};

pub(crate) fn today_in_utc(home: &dyn Home) -> Date {
    Date::constant(1970, 1, 1).saturating_add(home.calendar_time())
}

/// `date`, if it may be today somewhere on Earth.
pub(crate) fn plausible(date: Date, home: &dyn Home) -> Result<Date> {
    let hours = date.duration_since(today_in_utc(home)).as_hours();
    if hours.abs() <= 24 { Ok(date) } else { Err(Code::BadDate.into()) }
}
