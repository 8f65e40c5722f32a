//! Hangman.

mod dealing;
mod guessing;
mod reading;
mod sharing;
mod solver;
mod statistics;
mod view;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use slovoteka_lexicon::{Language, file};
use slovoteka_messages::{Messages, t};
use slovoteka_store::SavedRound;

use super::Routes;
use crate::app::App;
use crate::error::{Error, Result};
use crate::http::bearer;
use crate::token;

const LEAST_KEY_BYTES: usize = 16;

pub(super) fn routes() -> Routes {
    let parts = [
        dealing::routes(),
        guessing::routes(),
        reading::routes(),
        sharing::routes(),
        solver::routes(),
        statistics::routes(),
    ];
    parts.into_iter().fold(Routes::new(), Routes::merge)
}

/// A browser, known by a key that it made up.
#[derive(Clone, Copy)]
struct Player(token::Hash);

impl<S: Sync> FromRequestParts<S> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let key = bearer(&parts.headers).filter(|key| key.len() >= LEAST_KEY_BYTES);
        key.map(|key| Self(token::hash(key))).ok_or(Error::NoToken)
    }
}

impl Player {
    async fn round(self, app: &App, id: &str) -> Result<SavedRound> {
        app.store.hangman_round(self.0, id.into()).await?.ok_or(Error::NoSuchRound)
    }
}

fn language_of(saved: &SavedRound) -> Language {
    Language::from_code(&saved.language).unwrap_or_default()
}

/// A typed secret as lists spell it. The refusal does not quote it, as the guesser may be looking.
fn secret(typed: &str, messages: Messages) -> Result<String> {
    let message = || t!(messages, "hangman-bad-secret", most = file::MAX_LETTERS);
    file::normalize(typed).ok_or_else(|| Error::Unusable { code: "bad_secret", message: message() })
}
