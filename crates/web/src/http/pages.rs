//! Serving the pages and their assets, and the link by which a launch opens them.

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::Deserialize;
use slovoteka_api::{As, Params, Query, Refused};
use slovoteka_lexicon::Language;
use slovoteka_pages::{Screen, Visit, assets};
use slovoteka_service::{Caller, Code, Service};

/// The longest that browsers allow.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

pub(super) fn routes() -> Router<Service> {
    let router = Router::new().route("/launch", get(launch)).route("/assets/{*path}", get(asset));
    let screens = Screen::all().filter(|screen| !screen.address().contains('?'));
    screens.fold(router, |router, screen| {
        let show =
            move |State(service), As(caller), Params(game)| frame(screen, service, caller, game);
        router.route(screen.address(), get(show))
    })
}

#[derive(Deserialize)]
struct GamePath {
    id: Option<String>,
}

async fn frame(
    screen: Screen,
    service: Service,
    caller: Caller,
    game: GamePath,
) -> Result<Response, Refused> {
    if let Some(id) = game.id {
        caller.expect_game(&id).await?;
    }
    let mut visit = Visit::new(caller.language());
    (visit.is_owner, visit.rules) = (caller.is_owner(), service.rules());
    visit.has_own_words = service.has_own_words();
    let is_barred = screen == Screen::HouseWords && !visit.is_owner;
    let status = if is_barred { StatusCode::FORBIDDEN } else { StatusCode::OK };
    Ok((status, Html(slovoteka_pages::frame(screen, visit))).into_response())
}

async fn asset(Params(path): Params<String>) -> Result<Response, Refused> {
    let (path, caching) = match path.split_once('/') {
        Some((assets::HASH, path)) => (path, "public, max-age=31536000, immutable"),
        _ => (path.as_str(), "no-cache"),
    };
    let (kind, content) = assets::get(path).ok_or(Code::NotFound)?;
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching)], content).into_response())
}

#[derive(Deserialize)]
struct Key {
    key: String,
}

/// Trades the owner's secret for a cookie, and takes it out of the address bar.
async fn launch(
    State(service): State<Service>,
    Query(Key { key }): Query<Key>,
) -> Result<Response, Refused> {
    service.caller(Language::default(), None, Some(&key)).owner()?;
    let name = slovoteka_api::owner_cookie(&service);
    let cookie = format!("{name}={key}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax");
    Ok(([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response())
}
