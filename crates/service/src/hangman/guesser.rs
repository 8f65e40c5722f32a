//! Someone who plays Hangman.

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
}

impl Caller {
    /// The same person at Hangman, if their token will do as a key.
    pub fn guesser(self) -> Result<Guesser> {
        let key = self.key().ok_or(Code::NoToken)?;
        Ok(Guesser { service: self.service, language: self.language, key })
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

/// A typed secret as lists spell it. The refusal does not quote it, as the guesser may be looking.
pub(super) fn secret(typed: &str) -> Result<String> {
    file::normalize(typed).ok_or_else(|| {
        Error::worded(Code::BadSecret, |it| t!(it, "hangman-bad-secret", most = file::MAX_LETTERS))
    })
}
