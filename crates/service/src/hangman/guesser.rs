//! Someone who plays Hangman.

use slovoteka_erudit::{Name, is_visible};
use slovoteka_lexicon::{Language, file};
use slovoteka_messages::t;
use slovoteka_store::{SavedRound, Store};

use crate::error::{Code, Error, Result};
use crate::{Caller, Service, token};

/// A browser, known by a key that it made up.
pub struct Guesser {
    pub(super) service: Service,
    pub(super) language: Language,
    pub(super) key: token::Hash,
    /// What their statistics are kept under. The owner's are the terminal's too.
    pub(super) circle: String,
}

impl Caller {
    /// The same person at Hangman, if their token will do as a key.
    pub fn guesser(self) -> Result<Guesser> {
        let (key, circle) = self.key().zip(self.circle()).ok_or(Code::NoToken)?;
        Ok(Guesser { service: self.service, language: self.language, key, circle })
    }
}

impl Guesser {
    pub(super) fn store(&self) -> Result<&Store> {
        self.service.store()
    }

    pub(super) async fn saved(&self, id: &str) -> Result<SavedRound> {
        Ok(self.store()?.hangman_round(self.key, id.into()).await?.ok_or(Code::NoSuchRound)?)
    }
}

pub(super) fn language_of(saved: &SavedRound) -> Language {
    Language::from_code(&saved.language).unwrap_or_default()
}

/// The name of one of several players who share a key.
pub(super) fn player_name(typed: Option<String>) -> Result<Option<Name>> {
    let read = |typed: String| {
        Name::try_from(typed).ok().filter(|name| name.as_str().contains(is_visible)).ok_or_else(
            || {
                Error::worded(Code::Malformed, |it| {
                    t!(it, "hangman-bad-name", most = Name::MAX_CHARS)
                })
            },
        )
    };
    typed.map(read).transpose()
}

/// A typed secret as lists spell it. The refusal does not quote it, as the guesser may be looking.
pub(super) fn secret(typed: &str) -> Result<String> {
    file::normalize(typed).ok_or_else(|| {
        Error::worded(Code::BadSecret, |it| t!(it, "hangman-bad-secret", most = file::MAX_LETTERS))
    })
}
