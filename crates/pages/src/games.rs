//! The list of past games.

use maud::{Markup, html};
use slovoteka_messages::t;

use super::layout::{Page, dialog};
use super::review;
use crate::program::by_home;
use crate::{Screen, Visit};

const MAX_SEARCH_CHARS: usize = 100;

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let is_owner = visit.is_owner;
    let page = Page {
        script: Some("games/main"),
        styles: &["pieces", "game-cards", "segments", "games"],
        texts: &["games", "files"],
        ..Page::new(visit, t!(messages, "games-title"))
    };
    let shelves = [
        ("unfinished", t!(messages, "games-unfinished")),
        ("finished", t!(messages, "games-finished")),
    ];
    page.render(&html! {
        main.games {
            div.games-heading {
                h1 #title tabindex="-1" { (page.title) }
                div {
                    a.button href=(visit.link(Screen::Players)) { (t!(messages, "players-title")) }
                    (review::importer(visit))
                }
            }
            @if !is_owner { p.hint { (t!(messages, "games-own-only")) } }
            p #status.notice.floating role="alert" hidden {}
            p #announcer.unseen role="status" {}
            div #filters.filters {
                div.segments role="radiogroup" aria-labelledby="title" {
                    @for (shelf, title) in &shelves {
                        label { input id={ (shelf) "-tab" } type="radio" name="shelf" autocomplete="off"; (title) }
                    }
                }
                input #search type="search" autocomplete="off" maxlength=(MAX_SEARCH_CHARS)
                    placeholder=(t!(messages, "games-search-hint")) aria-label=(t!(messages, "games-search"));
            }
            p #bare-shelf.hint role="status" hidden {}
            @for (shelf, title) in &shelves {
                section id=(shelf) aria-label=(title) hidden {
                    ul.game-list id={ (shelf) "-games" } {}
                    button.button id={ (shelf) "-more" } type="button" hidden { (t!(messages, "games-more")) }
                }
            }
            section #no-games hidden {
                p { (t!(messages, "games-none")) }
                a.button.primary href=(visit.link(Screen::Setup)) { (t!(messages, "new-game")) }
            }
        }
        (dialog(messages, "delete-dialog", &t!(messages, "games-delete-title"), &html! {
            p { b #doomed {} }
            p { (by_home(visit, "games-delete-text")) }
            div.actions {
                button.button { (t!(messages, "cancel")) }
                button.button.danger value="yes" { (t!(messages, "games-delete")) }
            }
        }))
    })
}
