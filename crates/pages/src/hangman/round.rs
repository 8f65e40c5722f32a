//! The page on which a person guesses.

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

use super::round_screen::round_screen;
use super::{frame, way_to_modes};
use crate::Visit;
use crate::layout::{Page, dialog};
use crate::link_card::link_card;
use crate::program::by_home;

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page { bar: way_to_modes(visit), ..frame(visit, "hangman-title", "hangman/main") };
    page.render(&html! {
        main.hangman {
            (round_screen(messages))
            (friend_form(messages))
            p #stays.hint.stays hidden { (t!(messages, "hangman-result-stays")) }
        }
        (dialog(messages, "link-dialog", &t!(messages, "hangman-friend-link"), &html! {
            p { (by_home(visit, "hangman-friend-link-text")) }
            (link_card(messages))
        }))
    })
}

fn friend_form(messages: Messages) -> Markup {
    html! {
        form #friend.card.stack hidden {
            label for="friend-word" { (t!(messages, "hangman-friend-word")) }
            // Not a password field: those take only Latin letters on a Mac, and offer to save them.
            input #friend-word.masked type="text" required autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false";
            label.switch { input #friend-shown type="checkbox" autocomplete="off"; (t!(messages, "hangman-friend-shown")) }
            div.actions {
                button.button.primary { (t!(messages, "hangman-friend-here")) }
                button #friend-link.button { (t!(messages, "hangman-friend-link")) }
            }
        }
    }
}
