//! The frame of a replay, which for a finished game is its review. The game reaches it through the
//! API, as it does the table.

use axum::extract::State;
use axum::http::HeaderMap;
use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

use super::icons::{self, icon_button};
use super::layout::Page;
use super::review;
use crate::app::Shared;
use crate::error::Result;
use crate::http::Params;
use crate::speech::Speech;

pub(super) async fn page(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Params(id): Params<String>,
    headers: HeaderMap,
) -> Result<Markup> {
    app.table(&id).await?;
    Ok(frame(messages, Some(&id), app.owner.sent(&headers)))
}

/// For the game `id`, or else for a file.
pub(super) fn frame(messages: Messages, id: Option<&str>, is_owner: bool) -> Markup {
    let page = Page {
        script: Some("replay/main"),
        styles: &["pieces", "board", "hand", "table", "replay", "review"],
        texts: &["games", "review", "table"],
        back: Some(("/games".into(), t!(messages, "games-title"))),
        bar: html! {
            @if let Some(id) = id {
                a #to-table.button href={ "/games/" (id) } { (t!(messages, "replay-to-table")) }
            }
        },
        ..Page::new(messages, t!(messages, "replay-title"))
    };
    page.render(&html! {
        main data-owner[is_owner] {
            h1.unseen { (page.title) }
            p #status.notice.floating role="alert" hidden {}
            @if id.is_none() {
                section #no-file.sheet.narrow hidden {
                    p { (t!(messages, "review-no-file")) }
                    (review::importer(messages))
                }
            }
            div #replay.replay data-game=[id] hidden {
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
                div #chart.replay-chart.card hidden {}
                ol #steps.replay-steps.card aria-label=(t!(messages, "replay-turns")) {}
                div.replay-tools {
                    label #conceal-label hidden { input #conceal type="checkbox"; (t!(messages, "review-conceal")) }
                    button #export.button.quiet type="button" hidden[id.is_none()] { (t!(messages, "review-export")) }
                }
            }
            (review::puzzle(messages))
        }
    })
}
