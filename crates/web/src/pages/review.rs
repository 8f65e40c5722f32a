//! What a review adds to a replay, and the page for a game from a file.

use axum::Router;
use axum::routing::get;
use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

use super::icons::{self, icon_button};
use super::layout::dialog;
use super::replay;
use crate::app::Shared;
use crate::speech::Speech;

pub(super) fn routes() -> Router<Shared> {
    Router::new().route("/review", get(page))
}

/// The file itself waits in the browser's tab.
async fn page(Speech(messages): Speech) -> Markup {
    replay::frame(messages, None, false)
}

/// Opens a GCG file, with `assets/js/review/import.js`.
pub(super) fn importer(messages: Messages) -> Markup {
    html! {
        button #import.button type="button" { (t!(messages, "review-import")) }
        input #import-file type="file" accept=".gcg,.txt" hidden;
    }
}

/// A turn to try again. Its parts go by the table's ids, as the table's scripts work them.
pub(super) fn puzzle(messages: Messages) -> Markup {
    html! {
        div #table.puzzle hidden {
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
