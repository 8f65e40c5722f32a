//! Russian word games in one binary.

mod cli;
mod commands;
mod console;
mod hangman;
mod word_source;

use std::process::ExitCode;

use commands::Command;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let console = console::Console::new(cli::language(&arguments));
    let outcome = match cli::parse(&arguments, console) {
        Ok(Some(Command::Hangman(arguments))) => commands::hangman::run(arguments, console),
        Ok(Some(Command::Words(command))) => commands::words::run(command, console),
        Ok(Some(Command::Credits)) => commands::credits::run(),
        Ok(None) => cli::print_help(console),
        Err(stop) => cli::explain(&stop, console),
    };
    console.conclude(outcome)
}
