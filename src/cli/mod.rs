//! The command line, in the user's language.

pub(crate) mod help;
mod usage;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use slovoteka_lexicon::Language;

pub(crate) use self::usage::{between, seconds};
use crate::console::{Console, Outcome};

pub(crate) const USAGE_FAILURE: u8 = 2;

#[derive(Parser)]
#[command(name = "slovoteka", bin_name = "slovoteka", version)]
#[command(disable_help_flag = true, disable_help_subcommand = true, disable_version_flag = true)]
struct Cli<C: Subcommand> {
    #[command(subcommand)]
    command: Option<C>,
}

/// A command line that runs no command: a mistake, or a request for help or the version.
pub(crate) struct Stop {
    error: clap::Error,
    /// The deepest command named, such as `slovoteka words`.
    command: String,
}

/// The value of `--lang`, which is needed before parsing, for the help and the errors.
pub(crate) fn language(arguments: &[OsString]) -> Language {
    let options: Vec<_> =
        arguments.iter().map(|text| text.to_str()).take_while(|&text| text != Some("--")).collect();
    let codes = options.iter().enumerate().filter_map(|(at, &option)| match option? {
        "--lang" => *options.get(at + 1)?,
        option => option.strip_prefix("--lang="),
    });
    codes.filter_map(Language::from_code).next_back().unwrap_or_default()
}

pub(crate) fn parse<C: Subcommand>(
    arguments: &[OsString],
    console: Console,
) -> Result<Option<C>, Stop> {
    let mut definition = translated::<C>(console);
    let parsed = definition.try_get_matches_from_mut(arguments);
    match parsed.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => Ok(cli.command),
        Err(error) => Err(Stop { error, command: named_command(&definition, arguments) }),
    }
}

pub(crate) fn explain(stop: &Stop, console: Console) -> Outcome {
    let text = stop.error.render();
    match stop.error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            write!(anstream::stdout(), "{}", text.ansi())?;
            return Ok(ExitCode::SUCCESS);
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            write!(anstream::stderr(), "{}", text.ansi())?;
        }
        _ => console.complain(&usage::describe(&stop.error, &stop.command, console.messages)),
    }
    Ok(ExitCode::from(USAGE_FAILURE))
}

/// Every command and argument, with its help.
pub(crate) fn translated<C: Subcommand>(console: Console) -> clap::Command {
    help::translate(definition::<C>(), console.messages)
}

fn definition<C: Subcommand>() -> clap::Command {
    let languages = PossibleValuesParser::new(Language::ALL.iter().map(|language| language.code()));
    let common = [
        Arg::new("lang").long("lang").value_name("LANGUAGE").value_parser(languages).global(true),
        Arg::new("help").long("help").short('h').action(ArgAction::Help).global(true),
        Arg::new("version").long("version").short('V').action(ArgAction::Version),
    ];
    // They are listed after a command's own options.
    Cli::<C>::command().args(common.into_iter().zip(100..).map(|(arg, at)| arg.display_order(at)))
}

fn named_command(mut command: &clap::Command, arguments: &[OsString]) -> String {
    let mut names = vec![command.get_name()];
    for argument in arguments.iter().skip(1) {
        if let Some(inner) = command.find_subcommand(argument) {
            names.push(inner.get_name());
            command = inner;
        }
    }
    names.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::Command;

    /// A missing message fails a debug build as soon as it is looked up.
    #[test]
    fn every_command_and_argument_has_help() {
        for &language in Language::ALL {
            let mut root = translated::<Command>(Console::new(language));
            root.build();
            let mut commands = vec![root];
            while let Some(mut command) = commands.pop() {
                let help = command.render_help().to_string();
                assert!(
                    help.trim_end().lines().last().unwrap().starts_with("  slovoteka"),
                    "{help}"
                );
                assert!(["help-", "value-"].iter().all(|key| !help.contains(key)), "{help}");
                let english = ["Usage", "Options", "OPTIONS", "COMMAND", "default", "possible"];
                let has_english = english.iter().any(|word| help.contains(word));
                assert_eq!(has_english, language == Language::English, "{help}");
                for example in help.lines().filter(|line| line.starts_with("  slovoteka")) {
                    let words = example.split_whitespace().take_while(|&word| word != ">");
                    let arguments: Vec<_> = words.map(OsString::from).collect();
                    assert_eq!(super::language(&arguments), language, "{example}");
                    assert!(
                        definition::<Command>().try_get_matches_from(arguments).is_ok(),
                        "{example}"
                    );
                }
                commands.extend(command.get_subcommands().cloned());
            }
        }
    }
}
