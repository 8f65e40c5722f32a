//! Russian word games in one binary.

mod cli;
mod commands;
mod console;
mod data_dir;
mod hangman;
mod home;
mod logs;
mod moves;
mod process;
mod progress;
mod review;
mod rule_source;
mod selfplay;
mod word_source;

use std::process::ExitCode;

use commands::Command;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let console = console::Console::new(cli::language(&arguments));
    let outcome = match cli::parse(&arguments, console) {
        Ok(Some(Command::Hangman(arguments))) => commands::hangman::run(arguments, console),
        Ok(Some(Command::Words(command))) => commands::words::run(command, console),
        Ok(Some(Command::Moves(arguments))) => commands::moves::run(arguments, console),
        Ok(Some(Command::Selfplay(arguments))) => commands::selfplay::run(arguments, console),
        Ok(Some(Command::Review(arguments))) => commands::review::run(arguments, console),
        Ok(Some(Command::Leaves(arguments))) => commands::leaves::run(arguments, console),
        Ok(Some(Command::Completions(arguments))) => commands::completions::run(arguments, console),
        Ok(Some(Command::Man)) => commands::man::run(console),
        Ok(Some(Command::Credits)) => commands::credits::run(),
        Ok(Some(Command::Backup(arguments))) => commands::backup::run(arguments, console),
        Ok(Some(Command::OwnerLink(data_dir))) => commands::owner_link::run(&data_dir, console),
        Ok(Some(Command::Serve(arguments))) => commands::serve::run(arguments, console),
        Ok(None) => commands::serve::run(Default::default(), console),
        Err(stop) => cli::explain(&stop, console),
    };
    let code = console.conclude(outcome);
    // A double click gives no arguments, and its window closes with the program.
    if cfg!(windows) && arguments.len() == 1 && code != ExitCode::SUCCESS {
        console.wait_until_read();
    }
    code
}
