//! The frame of a replay, which for a finished game is its review. The game reaches it through the
//! API, as it does the table.

use maud::{Markup, html};
use slovoteka_messages::t;

use super::icons::{self, icon_button};
use super::layout::Page;
use super::review;
use crate::{Screen, Visit};

/// For a stored game, or else for a file.
pub(crate) fn page(visit: Visit, is_of_game: bool) -> Markup {
    let messages = visit.messages;
    let page = Page {
        script: Some("replay/main"),
        styles: &[
            "pieces", "board", "hand", "table", "replay", "review", "puzzle", "chart", "breaks",
        ],
        texts: &[
            "breaks",
            "feel",
            "files",
            "games",
            "judgement",
            "outcome",
            "puzzles",
            "review",
            "review-flags",
            "table",
        ],
        back: Some((Screen::Games, t!(messages, "games-title"))),
        bar: html! {
            @if is_of_game {
                a #to-table.button data-to=(Screen::Table.name()) { (t!(messages, "replay-to-table")) }
            }
        },
        ..Page::new(visit, t!(messages, "replay-title"))
    };
    page.render(&html! {
        main {
            h1.unseen { (page.title) }
            p #status.notice.floating role="alert" hidden {}
            (crate::table::breaks::rematch_call(messages))
            @if !is_of_game {
                section #no-file.sheet.narrow hidden {
                    p { (t!(messages, "review-no-file")) }
                    (review::importer(visit))
                }
            }
            div #replay.replay hidden {
                ol #scores.replay-scores aria-label=(t!(messages, "replay-scores")) {}
                div.replay-board { div #board.board role="grid" aria-readonly="true" aria-label=(t!(messages, "board")) {} }
                div.replay-controls {
                    (icon_button("first", icons::FIRST, &t!(messages, "replay-first")))
                    (icon_button("previous", icons::BACK, &t!(messages, "replay-previous")))
                    input #position type="range" min="0" value="0" autocomplete="off" aria-label=(t!(messages, "replay-position"));
                    (icon_button("next", icons::FORWARD, &t!(messages, "replay-next")))
                    (icon_button("last", icons::LAST, &t!(messages, "replay-last")))
                }
                section #step.replay-step.card aria-live="polite" aria-atomic="true" tabindex="0" aria-label=(t!(messages, "replay-position")) {}
                div.replay-charts {
                    div #chart.chart.replay-chart.card hidden {}
                    div #odds.chart.replay-odds.card hidden {}
                }
                ol #steps.replay-steps.card aria-label=(t!(messages, "table-turns")) {}
                div.replay-tools {
                    div #review-switches.review-switches hidden {
                        label { input #common type="checkbox" autocomplete="off"; (t!(messages, "review-common-only")) }
                        label { input #conceal type="checkbox"; (t!(messages, "review-conceal")) }
                    }
                    button #rematch.button.quiet type="button" hidden {}
                    button #save-game.button.quiet type="button" hidden { (t!(messages, "table-save")) }
                    a #analyse.button hidden { (t!(messages, "review-analyse")) }
                    button #export.button.quiet type="button" hidden[!is_of_game] { (t!(messages, "review-export")) }
                }
            }
            (crate::puzzle::board(messages, &html! {}))
        }
    })
}
