//! The main menu, and the link by which a launch opens it.

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use serde::Deserialize;
use slovoteka_erudit::RuleSet;
use slovoteka_messages::t;

use super::layout::{Page, dialog};
use super::pieces;
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::Query;
use crate::speech::Speech;

/// The longest that browsers allow.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

pub(super) async fn page(
    State(app): State<Shared>,
    Speech(messages): Speech,
    headers: HeaderMap,
) -> Markup {
    let is_owner = app.owner.sent(&headers);
    let page = Page {
        script: Some("menu"),
        styles: &["pieces", "games", "menu"],
        texts: &["menu", "games"],
        back: None,
        ..Page::new(messages, t!(messages, "main-menu"))
    };
    page.render(&html! {
        main.menu data-owner[is_owner] {
            h1 { (pieces::word(&RuleSet::for_language(messages.language()), &t!(messages, "product").to_uppercase())) }
            p.tagline { (t!(messages, "tagline")) }
            nav #choices.choices aria-label=(page.title) {
                a.button.primary.large href="/new" {
                    span { (t!(messages, "menu-play")) }
                    small { (t!(messages, "erudit")) }
                }
                a.button.large href="/hangman" { (t!(messages, "hangman-title")) }
                a.button href="/games" { (t!(messages, "games-title")) }
                a.button href="/rules" { (t!(messages, "rules")) }
                a.button href="/words" { (t!(messages, "finder-title")) }
                @if is_owner {
                    button #quit.button type="button" { (t!(messages, "menu-quit")) }
                }
            }
            section #unfinished hidden {
                h2 { (t!(messages, "menu-unfinished")) }
                ul #unfinished-games.game-list {}
            }
            p #status.status role="status" {}
            a.footnote href="/credits" { (t!(messages, "credits")) }
        }
        @if is_owner {
            (dialog(messages, "quit-dialog", &t!(messages, "quit-title"), &html! {
                p { (t!(messages, "quit-text")) }
                div.actions {
                    button.button { (t!(messages, "cancel")) }
                    button.button.primary value="yes" { (t!(messages, "quit-confirm")) }
                }
            }))
        }
    })
}

#[derive(Deserialize)]
pub(super) struct Key {
    key: String,
}

/// Trades the owner's secret for a cookie, and takes it out of the address bar.
pub(super) async fn launch(
    State(app): State<Shared>,
    Query(Key { key }): Query<Key>,
) -> Result<Response> {
    if !app.owner.has_secret(&key) {
        return Err(Error::OwnerOnly);
    }
    let cookie = format!(
        "{}={key}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax",
        app.owner.cookie_name
    );
    Ok(([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response())
}
