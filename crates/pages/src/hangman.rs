//! Hangman's pages.

pub(crate) mod classes;
pub(crate) mod computer;
mod picture;
pub(crate) mod round;

use maud::{Markup, html};
use slovoteka_messages::t;

use super::layout::Page;
use crate::{Screen, Visit};

/// Each mode's name, and where it is played.
const MODES: [(&str, Screen, &str); 6] = [
    ("random", Screen::Hangman, "#random"),
    ("daily", Screen::Hangman, "#daily"),
    ("evil", Screen::Hangman, "#evil"),
    ("friend", Screen::Hangman, "#friend"),
    ("computer", Screen::HangmanComputer, ""),
    ("classes", Screen::HangmanClasses, ""),
];

fn frame<'a>(visit: Visit<'a>, title: &str, script: &'a str) -> Page<'a> {
    let title = t!(visit.messages, title);
    Page {
        script: Some(script),
        styles: &["lobby", "hangman"],
        texts: &["hangman", "hangman-news", "join", "files"],
        bar: html! { h1 #title.hangman-title { (title) } },
        ..Page::new(visit, title)
    }
}

fn modes(visit: Visit, current: &str) -> Markup {
    let messages = visit.messages;
    html! {
        nav #modes.modes aria-label=(t!(messages, "hangman-modes")) {
            @for (name, screen, mode) in MODES {
                a.button href={ (visit.link(screen)) (mode) } aria-current=[(name == current).then_some("page")] {
                    (t!(messages, &format!("hangman-mode-{name}")))
                }
            }
        }
    }
}
