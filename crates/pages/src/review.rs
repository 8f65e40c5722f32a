//! What a review adds to a replay.

use maud::{Markup, html};
use slovoteka_erudit::gcg;
use slovoteka_messages::{Messages, t};
use slovoteka_service::{MAX_GAME_BYTES, MAX_GUEST_GAME_BYTES};

use super::icons::{self, icon_button};
use super::layout::dialog;
use crate::Visit;
use crate::files::picker;

/// Opens a saved game or a GCG file, with `assets/js/review/import.js`.
pub(crate) fn importer(visit: Visit) -> Markup {
    html! {
        button #import.button type="button" data-most-gcg-bytes=(gcg::MAX_FILE_BYTES) {
            (t!(visit.messages, "review-import"))
        }
        (picker("import-file", if visit.is_owner { MAX_GAME_BYTES } else { MAX_GUEST_GAME_BYTES }))
    }
}

/// A turn to try again. Its rack and buttons go by the ids that the board's scripts look for.
pub(crate) fn puzzle(messages: Messages) -> Markup {
    html! {
        div #puzzle.puzzle hidden {
            div.puzzle-board { div #puzzle-board.board role="grid" aria-label=(t!(messages, "board")) {} }
            section #hand.puzzle-panel.card aria-labelledby="puzzle-title" {
                h2 #puzzle-title tabindex="-1" {}
                p #puzzle-task.hint {}
                div #rack.rack role="group" aria-label=(t!(messages, "table-rack")) {}
                p #verdict.verdict role="status" {}
                div.hand-actions {
                    (icon_button("shuffle", icons::SHUFFLE, &t!(messages, "table-shuffle")))
                    (icon_button("recall", icons::RECALL, &t!(messages, "table-recall")))
                    button #puzzle-answer.button type="button" { (t!(messages, "review-answer")) }
                    button #puzzle-back.button type="button" { (t!(messages, "review-back")) }
                }
            }
        }
        (dialog(messages, "blank-dialog", &t!(messages, "blank-title"), &html! { div #blank-letters.tile-grid {} }))
    }
}
