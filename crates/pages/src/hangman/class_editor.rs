//! The form in which a teacher writes a list: pasted, or in a table.

use maud::{Markup, html};
use slovoteka_hangman::{MAX_MISSES, MISSES_ALLOWED};
use slovoteka_messages::{Messages, t};
use slovoteka_service::MAX_CLASS_BYTES;

use super::scenes::scene_choice;
use crate::Visit;
use crate::files::{picker, reading};
use crate::icons::{self, icon};
use crate::program::by_home;

pub(super) fn editor(visit: Visit) -> Markup {
    let messages = visit.messages;
    html! {
        form #editor.card.stack.list-editor hidden {
            h2 #editor-title tabindex="-1" {}
            p #intro { (by_home(visit, "classes-intro")) }
            p #edit-text.hint { (t!(messages, "class-edit-text")) }
            (table(messages))
            (paste(messages))
            div.list-settings {
                label.stack {
                    (t!(messages, "class-name"))
                    input #name type="text" maxlength="60" autocomplete="off" placeholder=(t!(messages, "class-name-example"));
                }
                label.stack {
                    (t!(messages, "class-misses-allowed"))
                    select #misses-allowed {
                        @for misses in MISSES_ALLOWED { option selected[misses == MAX_MISSES] { (misses) } }
                    }
                }
            }
            label.switch { input #opens-clues type="checkbox" checked; (t!(messages, "class-opens-clues")) }
            (scene_choice(messages, "scene"))
            div.actions {
                button #cancel.button type="button" { (t!(messages, "cancel")) }
                button #save.button.primary.large {}
            }
        }
    }
}

fn table(messages: Messages) -> Markup {
    let (word, clue) = (t!(messages, "class-word"), t!(messages, "class-clue"));
    let remove = t!(messages, "class-remove-row");
    html! {
        div #table.word-table {
            div.hint aria-hidden="true" { span { (word) } span { (clue) } }
            ol #rows {}
        }
        template #row {
            li {
                input type="text" autocomplete="off" autocapitalize="off" aria-label=(word) placeholder=(word);
                input type="text" autocomplete="off" autocapitalize="off" aria-label=(clue) placeholder=(clue);
                button.button.round.quiet type="button" aria-label=(remove) title=(remove) { (icon(icons::CLOSE)) }
            }
        }
    }
}

fn paste(messages: Messages) -> Markup {
    html! {
        details #paste {
            summary #paste-more { (t!(messages, "class-paste-more")) }
            div.stack {
                label for="pasted" { (t!(messages, "class-paste")) }
                textarea #pasted rows="6" spellcheck="false" aria-describedby="paste-text" placeholder=(t!(messages, "class-paste-example")) {}
                p #paste-text.hint { (t!(messages, "class-paste-text")) }
                button #pick.button type="button" { (t!(messages, "class-pick")) }
                (picker("file", MAX_CLASS_BYTES))
                (reading(messages))
                dl #preview.glossary.preview tabindex="0" hidden {}
                button #to-table.button type="button" hidden {}
            }
        }
    }
}
