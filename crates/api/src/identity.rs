//! Who sent a request, and which language they read.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use serde::Deserialize;
use slovoteka_lexicon::Language;
use slovoteka_service::games::Viewer;
use slovoteka_service::hangman::{Guesser, Teacher};
use slovoteka_service::{Caller, Owner, Service};

use crate::{Params, Refused};

/// The sender as a [`Caller`], the [`Owner`], a [`Guesser`], a [`Teacher`], or a [`Viewer`] of the
/// game in the path.
pub struct As<T>(pub T);

fn caller(headers: &HeaderMap, service: &Service) -> Caller {
    let has_cookies = headers.contains_key(header::COOKIE);
    let secret = has_cookies.then(|| cookie(headers, &owner_cookie(service))).flatten();
    service.caller(language(headers), bearer(headers), secret)
}

impl FromRequestParts<Service> for As<Caller> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, service: &Service) -> Result<Self, Refused> {
        Ok(Self(caller(&parts.headers, service)))
    }
}

impl FromRequestParts<Service> for As<Owner> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, service: &Service) -> Result<Self, Refused> {
        Ok(Self(caller(&parts.headers, service).owner()?))
    }
}

impl FromRequestParts<Service> for As<Guesser> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, service: &Service) -> Result<Self, Refused> {
        Ok(Self(caller(&parts.headers, service).guesser()?))
    }
}

impl FromRequestParts<Service> for As<Teacher> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, service: &Service) -> Result<Self, Refused> {
        Ok(Self(caller(&parts.headers, service).teacher()?))
    }
}

#[derive(Deserialize)]
struct GamePath {
    id: String,
}

impl FromRequestParts<Service> for As<Viewer> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, service: &Service) -> Result<Self, Refused> {
        let Params(GamePath { id }) = Params::from_request_parts(parts, service).await?;
        Ok(Self(caller(&parts.headers, service).viewer(&id).await?))
    }
}

/// The name of the cookie that holds the owner's secret. Cookies ignore ports, so two data folders
/// need two names.
pub fn owner_cookie(service: &Service) -> String {
    format!("slovoteka-owner-{}", service.owner_tag())
}

/// The language that a request asks for: by the pages' switch, or else by the browser's preference.
pub fn language(headers: &HeaderMap) -> Language {
    let switched = cookie(headers, "slovoteka-language").and_then(Language::from_code);
    let preferred = || preferred(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?);
    switched.or_else(preferred).unwrap_or_default()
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

fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Other programs on this host set cookies too, and not always in ASCII.
    let lines = headers
        .get_all(header::COOKIE)
        .iter()
        .filter_map(|line| str::from_utf8(line.as_bytes()).ok());
    lines
        .flat_map(|line| line.split(';'))
        .find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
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
