//! The part of the setup form that keeps and chooses the owner's word lists.

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};
use slovoteka_service::MAX_LIST_BYTES;

use crate::confirm;
use crate::files::{picker, reading};
use crate::layout::dialog;

pub(crate) fn choice(messages: Messages) -> Markup {
    html! {
        details #own-words {
            summary { (t!(messages, "own-words")) }
            div.choices {
                div #own-lists.own-lists role="radiogroup" aria-label=(t!(messages, "setup-words")) hidden {}
                p.hint { (t!(messages, "own-words-hint")) }
                button #load-words.button type="button" { (t!(messages, "own-words-load")) }
                (picker("words-file", MAX_LIST_BYTES))
                p #words-trouble.notice role="alert" hidden {}
            }
        }
    }
}

pub(crate) fn dialogs(messages: Messages) -> Markup {
    html! {
        (dialog(messages, "reading-dialog", "", &html! {
            (reading(messages))
            p #read-clues.hint hidden {}
            div.actions {
                button.button { (t!(messages, "cancel")) }
                button #keep-words.button.primary type="button" disabled { (t!(messages, "own-words-keep")) }
            }
        }))
        (confirm::dialog(messages))
    }
}
