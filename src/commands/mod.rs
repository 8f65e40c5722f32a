//! One module for each command. Their help is in `locales/`, under the keys that `cli::help` names.

pub(crate) mod credits;
pub(crate) mod hangman;
pub(crate) mod words;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Hangman(hangman::Arguments),
    #[command(subcommand)]
    Words(words::Command),
    Credits,
}
