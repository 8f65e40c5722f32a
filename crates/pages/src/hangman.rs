//! Hangman's pages.

mod class_editor;
pub(crate) mod classes;
pub(crate) mod computer;
pub(crate) mod modes;
pub(crate) mod pupil;
pub(crate) mod round;
mod round_screen;
mod scenes;

use maud::{Markup, html};
use slovoteka_messages::t;

use super::icons::{self, icon};
use super::layout::Page;
use crate::{Screen, Visit};

fn frame<'a>(visit: Visit<'a>, title: &str, script: &'a str) -> Page<'a> {
    let title = t!(visit.messages, title);
    Page {
        script: Some(script),
        styles: &["lobby", "hangman", "hangman-scene"],
        texts: &["hangman", "hangman-news", "join", "files"],
        bar: html! { h1 #title.hangman-title { (title) } },
        ..Page::new(visit, title)
    }
}

/// The top bar of a page that is played on.
fn way_to_modes(visit: Visit) -> Markup {
    html! {
        h1.unseen { (t!(visit.messages, "hangman-title")) }
        a #to-modes.button.to-modes href=(visit.link(Screen::HangmanModes)) {
            (icon(icons::TILES)) (t!(visit.messages, "hangman-modes"))
        }
    }
}
