//! Hangman through a pipe and on a terminal.

mod home;
mod modes;
mod piped;
#[cfg(unix)]
mod pty;
mod solver;
mod statistics;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_modes;
