//! A position to solve: on a page of its own, or as a turn that a review tries again.

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

use crate::Visit;
use crate::icons::{self, icon_button};
use crate::layout::{Page, dialog};

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        script: Some("puzzle/main"),
        styles: &["pieces", "board", "hand", "puzzle"],
        texts: &["judgement", "puzzles", "table"],
        ..Page::new(visit, t!(messages, "puzzle-title"))
    };
    page.render(&html! {
        main {
            h1.unseen { (page.title) }
            p #status.notice.floating role="alert" hidden {}
            p #puzzle-wait.hint role="status" { (t!(messages, "puzzle-wait")) }
            (board(messages, &html! {
                div #result.puzzle-result hidden {
                    p #result-text {}
                    button #share.button.primary type="button" {}
                }
            }))
        }
    })
}

/// Its rack and buttons go by the ids that the board's scripts look for.
pub(crate) fn board(messages: Messages, ending: &Markup) -> Markup {
    html! {
        div #puzzle.puzzle hidden {
            div.puzzle-board { div #puzzle-board.board role="grid" aria-label=(t!(messages, "board")) {} }
            section #hand.puzzle-panel.card aria-labelledby="puzzle-title" {
                header {
                    h2 #puzzle-title tabindex="-1" {}
                    button #puzzle-leave.button.quiet type="button" hidden {}
                }
                p #puzzle-task.hint {}
                div #rack.rack role="group" aria-label=(t!(messages, "table-rack")) {}
                p #verdict.verdict role="status" {}
                div #puzzle-actions.hand-actions {
                    (icon_button("shuffle", icons::SHUFFLE, &t!(messages, "table-shuffle")))
                    (icon_button("recall", icons::RECALL, &t!(messages, "table-recall")))
                    button #puzzle-answer.button type="button" { (t!(messages, "puzzle-answer")) }
                    button #puzzle-check.button.primary type="button" { (t!(messages, "puzzle-check")) }
                }
                (ending)
            }
        }
        (dialog(messages, "blank-dialog", &t!(messages, "blank-title"), &html! { div #blank-letters.tile-grid {} }))
    }
}
