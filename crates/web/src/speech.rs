//! The server's messages, and the language of a request.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use slovoteka_lexicon::Language;
use slovoteka_messages::{Messages, PLAY};

use crate::http::cookie;

/// The messages in the language that a request asks for.
#[derive(Clone, Copy)]
pub(crate) struct Speech(pub(crate) Messages);

impl Speech {
    pub(crate) fn of(headers: &HeaderMap) -> Self {
        let switched = cookie(headers, "slovoteka-language").and_then(Language::from_code);
        let preferred = || preferred(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?);
        Self(PLAY.speak(switched.or_else(preferred).unwrap_or_default()))
    }
}

impl<S: Sync> FromRequestParts<S> for Speech {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self::of(&parts.headers))
    }
}

fn preferred(accepted: &str) -> Option<Language> {
    let weighted = accepted.split(',').filter_map(|range| {
        let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        let language = Language::from_code(&tag.trim().split('-').next()?.to_ascii_lowercase())?;
        (weight > 0.0).then_some((language, weight))
    });
    weighted.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(language, _)| language)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heaviest_known_language_wins() {
        assert_eq!(preferred("de, en-GB;q=0.8, ru;q=0.9"), Some(Language::Russian));
        assert_eq!(preferred("EN-us,ru"), Some(Language::English));
        assert_eq!(preferred("fr, en;q=0, *"), None);
    }
}
