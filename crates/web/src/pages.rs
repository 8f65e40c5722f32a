//! Serving the pages, and the link by which a launch opens them.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use serde::Deserialize;
use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::WordSource;
use slovoteka_messages::Messages;
use slovoteka_pages::{Screen, Visit};
use slovoteka_service::RulesSheet;

use crate::app::Shared;
use crate::choice::RulesChoice;
use crate::error::{Error, Result};
use crate::http::{Body, Params, Query};
use crate::lists::Words;
use crate::speech::Speech;

/// The longest that browsers allow.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

pub(crate) fn routes() -> Router<Shared> {
    let router = Router::new()
        .route("/launch", get(launch))
        .route("/rules", post(chosen_rules))
        .route("/api/rules-text", get(named_rules).post(chosen_rules));
    let screens = Screen::all().filter(|screen| !screen.address().contains('?'));
    screens.fold(router, |router, screen| {
        let show = move |State(app), Params(game), headers| frame(app, screen, game, headers);
        router.route(screen.address(), get(show))
    })
}

#[derive(Deserialize)]
struct GamePath {
    id: Option<String>,
}

async fn frame(
    app: Shared,
    screen: Screen,
    game: GamePath,
    headers: HeaderMap,
) -> Result<Response> {
    if let Some(id) = game.id {
        app.table(&id).await?;
    }
    let mut visit = Visit::new(Speech::of(&headers).0.language());
    (visit.is_owner, visit.rules) = (app.owner.sent(&headers), app.rules.as_ref());
    visit.has_own_words = !app.lists.is_default();
    let is_barred = screen == Screen::HouseWords && !visit.is_owner;
    let status = if is_barred { StatusCode::FORBIDDEN } else { StatusCode::OK };
    Ok((status, Html(slovoteka_pages::frame(screen, visit))).into_response())
}

pub(crate) fn trouble(messages: Messages, message: &str) -> Html<String> {
    Html(slovoteka_pages::trouble(Visit::new(messages.language()), message))
}

#[derive(Deserialize)]
struct Key {
    key: String,
}

/// Trades the owner's secret for a cookie, and takes it out of the address bar.
async fn launch(State(app): State<Shared>, Query(Key { key }): Query<Key>) -> Result<Response> {
    if !app.owner.has_secret(&key) {
        return Err(Error::OwnerOnly);
    }
    let cookie = format!(
        "{}={key}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax",
        app.owner.cookie_name
    );
    Ok(([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response())
}

#[derive(Deserialize)]
struct Subject {
    game: Option<String>,
    preset: Option<String>,
}

async fn named_rules(
    State(app): State<Shared>,
    speech: Speech,
    Query(subject): Query<Subject>,
) -> Result<Html<String>> {
    let Some(id) = subject.game else {
        return chosen_rules(State(app), speech, Body(RulesChoice::preset(subject.preset))).await;
    };
    let now = app.table(&id).await?.snapshot();
    rules_text(now.game.rules().clone(), now.words.clone(), speech).await
}

async fn chosen_rules(
    State(app): State<Shared>,
    speech: Speech,
    Body(choice): Body<RulesChoice>,
) -> Result<Html<String>> {
    let rules = choice.resolve(&app)?;
    let (words, _) = app.lists.for_rules(&rules).await?;
    rules_text(rules, words, speech).await
}

async fn rules_text(rules: RuleSet, words: Arc<Words>, speech: Speech) -> Result<Html<String>> {
    let text = tokio::task::spawn_blocking(move || {
        let short = words.playable(&rules).filter(|word| word.chars().count() == 2);
        let mut short_words: Vec<_> = short.map(String::from).collect();
        short_words.sort_by_key(|word| {
            word.chars().map(|letter| rules.alphabet().fold(letter)).collect::<String>()
        });
        let builtin = if let WordSource::Builtin(it) = words.source { Some(it) } else { None };
        let has_house_words = words.has_house_words();
        let sheet = RulesSheet { rules, builtin, has_house_words, short_words };
        slovoteka_pages::rules_text(&sheet, speech.0.language())
    });
    Ok(Html(text.await?))
}
