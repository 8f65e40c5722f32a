//! The page on which the computer guesses.

use maud::{Markup, html};
use slovoteka_lexicon::file::MAX_LETTERS;
use slovoteka_messages::t;

use super::scenes::stage;
use super::{frame, way_to_modes};
use crate::Visit;
use crate::layout::Page;

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page =
        Page { bar: way_to_modes(visit), ..frame(visit, "hangman-title", "hangman/computer") };
    page.render(&html! {
        main.hangman {
            form #start.card.stack hidden {
                label for="length" { (t!(messages, "hangman-length")) }
                input #length type="number" min="1" max=(MAX_LETTERS) value="5" required;
                button.button.primary { (t!(messages, "hangman-thought")) }
            }
            section #round.play hidden {
                (stage())
                p #about.hint.about {}
                p #news.news role="status" {}
                div #places.places role="group" aria-label=(t!(messages, "hangman-places")) {}
                button #reply.button.primary.large type="button" {}
                div.actions {
                    button #undo.button type="button" { (t!(messages, "hangman-undo")) }
                    button #again.button type="button" { (t!(messages, "hangman-another")) }
                }
            }
            p #trouble.status role="alert" {}
        }
    })
}
