//! Hangman's two faces: a screen that redraws in place, and plain text for a pipe.

pub(crate) mod game;
pub(crate) mod guesser;
pub(crate) mod interactive;
mod layout;
mod line;
mod panel;
pub(crate) mod pictures;
pub(crate) mod piped;
pub(crate) mod records;
mod remarks;
pub(crate) mod terminal;
