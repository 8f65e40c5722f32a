//! The main menu.

use maud::{Markup, html};
use slovoteka_erudit::RuleSet;
use slovoteka_messages::t;

use super::layout::{Page, dialog};
use super::pieces;
use crate::{Screen, Visit, data};

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let can_quit = visit.is_owner && !visit.is_app();
    let page = Page {
        script: Some("menu/main"),
        styles: &["pieces", "game-cards", "menu"],
        texts: &["menu", "games", "bots", "files"],
        back: None,
        ..Page::new(visit, t!(messages, "main-menu"))
    };
    page.render(&html! {
        main #menu.menu aria-busy="true" {
            h1 { (pieces::word(&RuleSet::for_language(messages.language()), &t!(messages, "product").to_uppercase())) }
            p.tagline { (t!(messages, "tagline")) }
            section #unfinished aria-labelledby="unfinished-title" hidden {
                h2 #unfinished-title { (t!(messages, "menu-unfinished")) }
                ul #unfinished-games.game-list {}
            }
            div #lessons.choices.lessons hidden {}
            nav #choices.choices aria-label=(page.title) {
                button #again.button.large type="button" hidden {
                    span { (t!(messages, "menu-again")) }
                    small #again-company {}
                }
                a #new-game.button.primary.large href=(visit.link(Screen::Setup)) {
                    span #new-game-title { (t!(messages, "menu-play")) }
                    small { (t!(messages, "erudit")) }
                }
                a.button.large href=(visit.link(Screen::Hangman)) { (t!(messages, "hangman-title")) }
                div.elsewhere {
                    a #all-games.button.quiet href=(visit.link(Screen::Games)) { (t!(messages, "games-title")) }
                    a.button.quiet href=(visit.link(Screen::Puzzle)) { (t!(messages, "puzzle-title")) }
                    a.button.quiet href=(visit.link(Screen::Finder)) { (t!(messages, "finder-title")) }
                }
            }
            p #status.status role="status" {}
            div.footnotes {
                a href=(visit.link(Screen::Rules)) { (t!(messages, "rules")) }
                a href=(visit.link(Screen::Manual)) { (t!(messages, "manual")) }
                @if visit.is_owner { button #open-data type="button" { (t!(messages, "data-title")) } }
                a href=(visit.link(Screen::Credits)) { (t!(messages, "credits")) }
                @if can_quit { button #quit type="button" { (t!(messages, "menu-quit")) } }
            }
        }
        @if visit.is_owner { (data::dialogs(visit)) }
        @if can_quit {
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
