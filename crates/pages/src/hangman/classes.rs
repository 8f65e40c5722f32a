//! The teacher's page: a new list, and how each class is doing.

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};
use slovoteka_service::MAX_CLASS_BYTES;

use super::frame;
use crate::Visit;
use crate::files::{picker, reading};
use crate::layout::dialog;
use crate::link_card::link_card;
use crate::program::by_home;

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    frame(visit, "hangman-title", "hangman/classes").render(&html! {
        main.hangman {
            section #class.card.stack hidden {
                h2 #class-title tabindex="-1" {}
                p.hint { (by_home(visit, "hangman-class-text")) }
                (link_card(messages))
                // Folded, since this page is often on the classroom's screen.
                details hidden[visit.is_app()] { summary { (t!(messages, "hangman-trouble")) } div #report.stack {} }
                div.actions {
                    a.button href="#" { (t!(messages, "hangman-all-classes")) }
                    button #delete.button type="button" { (t!(messages, "hangman-delete")) }
                }
            }
            section #mine.card.stack hidden { h2 { (t!(messages, "hangman-all-classes")) } div #classes.choices {} }
            (new_list(messages))
            p #trouble.status role="alert" {}
        }
        (dialog(messages, "delete-dialog", &t!(messages, "hangman-delete"), &html! {
            p { (by_home(visit, "hangman-delete-text")) }
            div.actions {
                button.button { (t!(messages, "cancel")) }
                button.button.primary value="yes" { (t!(messages, "hangman-delete-yes")) }
            }
        }))
    })
}

fn new_list(messages: Messages) -> Markup {
    html! {
        form #new.card.stack hidden {
            h2 { (t!(messages, "hangman-new-list")) }
            label for="pasted" { (t!(messages, "hangman-paste")) }
            textarea #pasted rows="5" spellcheck="false" {}
            button #pick.button type="button" { (t!(messages, "hangman-pick")) }
            (picker("file", MAX_CLASS_BYTES))
            (reading(messages))
            label for="name" { (t!(messages, "hangman-class-name")) }
            input #name type="text" maxlength="60" autocomplete="off";
            button #create.button.primary disabled { (t!(messages, "hangman-create")) }
        }
    }
}
