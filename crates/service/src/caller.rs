//! Who is asking.

use slovoteka_lexicon::Language;
use slovoteka_messages::{Messages, PLAY};

use crate::error::{Code, Result};
use crate::{Service, token};

const LEAST_KEY_BYTES: usize = 16;

/// Anyone. What needs no right is asked through this.
#[derive(Clone)]
pub struct Caller {
    pub(crate) service: Service,
    pub(crate) language: Language,
    /// A game's token or a guesser's key. It is never the owner's secret.
    pub(crate) token: Option<String>,
    is_owner: bool,
}

/// Whoever launched the program, known by a secret and not by address: behind a proxy every
/// visitor looks local.
pub struct Owner(pub(crate) Caller);

impl Service {
    /// Someone who reads `language`, bears `token`, and claims the owner's rights by `owner_secret`.
    /// That secret will also do as the token.
    pub fn caller(
        &self,
        language: Language,
        token: Option<&str>,
        owner_secret: Option<&str>,
    ) -> Caller {
        let is_secret = |text| self.is_owner_secret(text);
        let bears_secret = token.is_some_and(is_secret);
        Caller {
            service: self.clone(),
            language,
            token: token.filter(|_| !bears_secret).map(String::from),
            is_owner: bears_secret || owner_secret.is_some_and(is_secret),
        }
    }
}

impl Caller {
    /// The language that they are answered in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether they hold the owner's secret.
    pub fn is_owner(&self) -> bool {
        self.is_owner
    }

    /// The same person with the owner's rights, if they have them.
    pub fn owner(self) -> Result<Owner> {
        if self.is_owner { Ok(Owner(self)) } else { Err(Code::OwnerOnly.into()) }
    }

    /// The hash of their token, if it is long enough to be a key that a browser made up.
    pub(crate) fn key(&self) -> Option<token::Hash> {
        self.token.as_deref().filter(|key| key.len() >= LEAST_KEY_BYTES).map(token::hash)
    }

    /// What their remembered players are stored under. The owner's stay the owner's in any home.
    pub(crate) fn circle(&self) -> Option<String> {
        if self.is_owner { Some("owner".into()) } else { self.key().map(|key| token::text(&key)) }
    }

    pub(crate) fn messages(&self) -> Messages {
        PLAY.speak(self.language)
    }
}
