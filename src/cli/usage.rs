//! Mistakes on the command line, in words.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Messages, t};

/// The numbers that an option takes, carried by the error that refuses any other value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    least: u32,
    most: u32,
}

impl fmt::Display for Bounds {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}..={}", self.least, self.most)
    }
}

impl Error for Bounds {}

/// Clap's own parser of a range names the range only in an English sentence.
pub(crate) fn between(least: u32, most: u32) -> impl Clone + Fn(&str) -> Result<u32, Bounds> {
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or(Bounds { least, most })
    }
}

/// A time above zero, which may have a fraction.
pub(crate) fn seconds(text: &str) -> Result<Duration, Bounds> {
    const DAY: u32 = 24 * 60 * 60;
    let seconds =
        text.replace(',', ".").parse().ok().filter(|it| (0.001..=f64::from(DAY)).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or(Bounds { least: 1, most: DAY })
}

/// What is wrong, and then a likely correction or where to find the help of `command`.
pub(super) fn describe(error: &clap::Error, command: &str, messages: Messages) -> String {
    let context = |kind| {
        let text = error.get(kind).map(ContextValue::to_string)?;
        (!text.is_empty()).then(|| harmless(&text))
    };
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let mistake = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = context(ContextKind::InvalidSubcommand).unwrap_or_default();
            t!(messages, "usage-unknown-command", name = name)
        }
        ErrorKind::UnknownArgument => t!(messages, "usage-unknown-argument", argument = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            match context(ContextKind::InvalidValue) {
                Some(value) => t!(messages, "usage-bad-value", argument = argument, value = value),
                None => t!(messages, "usage-no-value", argument = argument),
            }
        }
        ErrorKind::MissingRequiredArgument => t!(messages, "usage-missing", argument = argument),
        ErrorKind::MissingSubcommand => t!(messages, "usage-no-command"),
        ErrorKind::ArgumentConflict => match context(ContextKind::PriorArg) {
            Some(other) if other == argument => t!(messages, "usage-repeated", argument = argument),
            Some(other) => t!(messages, "usage-conflict", argument = argument, other = other),
            None => t!(messages, "usage-unclear"),
        },
        ErrorKind::InvalidUtf8 => t!(messages, "usage-not-unicode"),
        _ => t!(messages, "usage-unclear"),
    };
    let suggestion =
        context(ContextKind::SuggestedSubcommand).or(context(ContextKind::SuggestedArg));
    let choices = context(ContextKind::ValidValue).or(context(ContextKind::ValidSubcommand));
    let bounds = error.source().and_then(|source| source.downcast_ref());
    let advice = match (suggestion, choices, bounds) {
        (Some(suggestion), ..) => t!(messages, "usage-suggestion", suggestion = suggestion),
        (_, Some(choices), _) => t!(messages, "usage-choices", choices = choices),
        (.., Some(&Bounds { least, most })) => {
            t!(messages, "usage-range", least = least, most = most)
        }
        _ => t!(messages, "usage-see-help", command = command),
    };
    format!("{mistake}: {advice}")
}
