//! One side of a match.

use std::ffi::OsStr;

use anyhow::anyhow;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use slovoteka_engine::Strategy;
use slovoteka_erudit::{BotLevel, BotRating};
use slovoteka_messages::t;
use slovoteka_messages::words::harmless;

use super::outsider::{Outsider, Silence};
use crate::console::Console;

const NAMES: [&str; 6] = ["1", "2", "3", "4", "5", "top"];

/// A side as the command line names it.
#[derive(Clone)]
pub(crate) enum Entrant {
    Bot(Strategy),
    Command(String),
}

#[derive(Clone)]
pub(crate) struct EntrantParser;

impl TypedValueParser for EntrantParser {
    type Value = Entrant;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Entrant, clap::Error> {
        if let Some(line) = value.to_str().and_then(|text| text.strip_prefix("engine:")) {
            return Ok(Entrant::Command(line.into()));
        }
        let points = value.to_str().and_then(|text| text.strip_prefix('r')?.parse::<i64>().ok());
        if let Some(rating) = points.and_then(|points| BotRating::try_from(points).ok()) {
            return Ok(Entrant::Bot(Strategy::Rated(rating)));
        }
        let names = PossibleValuesParser::new(NAMES.into_iter().chain(["r400…r2000", "engine:…"]));
        let level = names.parse_ref(command, arg, value)?.parse::<i64>().ok();
        let level = level.and_then(|level| BotLevel::try_from(level).ok());
        Ok(Entrant::Bot(level.map_or(Strategy::TopScore, Strategy::Level)))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(NAMES.into_iter().map(PossibleValue::new)))
    }
}

pub(crate) enum Rival {
    Bot(Strategy),
    Outsider(Outsider),
}

impl Rival {
    pub(crate) fn name(&self, console: Console) -> String {
        match self {
            Self::Bot(Strategy::Level(level)) => {
                t!(console.messages, "selfplay-level", level = usize::from(level.number()))
            }
            Self::Bot(Strategy::Rated(rating)) => {
                t!(console.messages, "selfplay-rated", rating = rating.points().to_string())
            }
            Self::Bot(_) => t!(console.messages, "selfplay-top"),
            Self::Outsider(outsider) => harmless(&outsider.command),
        }
    }
}

impl Outsider {
    pub(super) fn explain(
        &self,
        silence: &Silence,
        position: &str,
        console: Console,
    ) -> anyhow::Error {
        let (messages, command) = (console.messages, harmless(&self.command));
        anyhow!(match silence {
            Silence::Unstartable(error) =>
                t!(messages, "engine-unstartable", command = command, detail = error.to_string()),
            Silence::Late => t!(
                messages,
                "engine-late",
                command = command,
                position = position,
                seconds = self.patience.as_secs_f64().to_string()
            ),
            Silence::Gone => t!(messages, "engine-gone", command = command, position = position),
        })
    }
}
