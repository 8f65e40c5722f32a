//! Hangman's pages.

mod classes;
mod computer;
mod picture;
mod round;

use axum::Router;
use axum::routing::get;
use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

use super::layout::Page;
use crate::app::Shared;

/// Each mode's name and address.
const MODES: [(&str, &str); 6] = [
    ("random", "/hangman#random"),
    ("daily", "/hangman#daily"),
    ("evil", "/hangman#evil"),
    ("friend", "/hangman#friend"),
    ("computer", "/hangman/computer"),
    ("classes", "/hangman/classes"),
];

pub(super) fn routes() -> Router<Shared> {
    Router::new()
        .route("/hangman", get(round::page))
        .route("/hangman/computer", get(computer::page))
        .route("/hangman/classes", get(classes::page))
}

fn frame<'a>(messages: Messages, title: &str, script: &'a str) -> Page<'a> {
    let title = t!(messages, title);
    Page {
        script: Some(script),
        styles: &["lobby", "hangman"],
        texts: &["hangman", "join"],
        bar: html! { h1 #title.hangman-title { (title) } },
        ..Page::new(messages, title)
    }
}

fn modes(messages: Messages, current: &str) -> Markup {
    html! {
        nav #modes.modes aria-label=(t!(messages, "hangman-modes")) {
            @for (name, href) in MODES {
                a.button href=(href) aria-current=[(name == current).then_some("page")] {
                    (t!(messages, &format!("hangman-mode-{name}")))
                }
            }
        }
    }
}
