//! The list of past games.

use axum::extract::State;
use axum::http::HeaderMap;
use maud::{Markup, html};
use slovoteka_messages::t;

use super::layout::{Page, dialog};
use super::review;
use crate::app::Shared;
use crate::speech::Speech;

pub(super) async fn page(
    State(app): State<Shared>,
    Speech(messages): Speech,
    headers: HeaderMap,
) -> Markup {
    let is_owner = app.owner.sent(&headers);
    let page = Page {
        script: Some("games/main"),
        styles: &["games"],
        texts: &["games"],
        ..Page::new(messages, t!(messages, "games-title"))
    };
    let shelves = [
        ("unfinished", t!(messages, "games-unfinished")),
        ("finished", t!(messages, "games-finished")),
    ];
    page.render(&html! {
        main.games data-owner[is_owner] {
            div.games-heading {
                h1 #title tabindex="-1" { (page.title) }
                (review::importer(messages))
            }
            @if !is_owner { p.hint { (t!(messages, "games-own-only")) } }
            p #status.notice.floating role="alert" hidden {}
            p #announcer.unseen role="status" {}
            @for (shelf, title) in shelves {
                section id=(shelf) hidden {
                    h2 { (title) }
                    ul.game-list id={ (shelf) "-games" } {}
                    button.button id={ (shelf) "-more" } type="button" hidden { (t!(messages, "games-more")) }
                }
            }
            section #no-games hidden {
                p { (t!(messages, "games-none")) }
                a.button.primary href="/new" { (t!(messages, "new-game")) }
            }
        }
        (dialog(messages, "delete-dialog", &t!(messages, "games-delete-title"), &html! {
            p { b #doomed {} }
            p { (t!(messages, "games-delete-text")) }
            div.actions {
                button.button { (t!(messages, "cancel")) }
                button.button.danger value="yes" { (t!(messages, "games-delete")) }
            }
        }))
    })
}
