//! The main menu.

use maud::{Markup, html};
use slovoteka_erudit::RuleSet;
use slovoteka_messages::t;

use super::layout::{Page, dialog};
use super::pieces;
use crate::{Screen, Visit};

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let is_owner = visit.is_owner;
    let page = Page {
        script: Some("menu"),
        styles: &["pieces", "games", "menu"],
        texts: &["menu", "games"],
        back: None,
        ..Page::new(visit, t!(messages, "main-menu"))
    };
    page.render(&html! {
        main.menu {
            h1 { (pieces::word(&RuleSet::for_language(messages.language()), &t!(messages, "product").to_uppercase())) }
            p.tagline { (t!(messages, "tagline")) }
            nav #choices.choices aria-label=(page.title) {
                a.button.primary.large href=(visit.link(Screen::Setup)) {
                    span { (t!(messages, "menu-play")) }
                    small { (t!(messages, "erudit")) }
                }
                a.button.large href=(visit.link(Screen::Hangman)) { (t!(messages, "hangman-title")) }
                a.button href=(visit.link(Screen::Games)) { (t!(messages, "games-title")) }
                a.button href=(visit.link(Screen::Rules)) { (t!(messages, "rules")) }
                a.button href=(visit.link(Screen::Finder)) { (t!(messages, "finder-title")) }
                @if is_owner {
                    button #quit.button type="button" { (t!(messages, "menu-quit")) }
                }
            }
            section #unfinished hidden {
                h2 { (t!(messages, "menu-unfinished")) }
                ul #unfinished-games.game-list {}
            }
            p #status.status role="status" {}
            a.footnote href=(visit.link(Screen::Credits)) { (t!(messages, "credits")) }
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
