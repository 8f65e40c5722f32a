//! Hangman's two faces: a screen that redraws in place, and plain text for a pipe.

mod gallows;
pub(crate) mod interactive;
mod layout;
mod line;
mod panel;
pub(crate) mod piped;
pub(crate) mod terminal;
