//! The frame of a replay. The game reaches it through the API, as it does the table.

use axum::extract::State;
use axum::http::HeaderMap;
use maud::{Markup, html};
use slovoteka_messages::t;

use super::icons::{self, icon_button};
use super::layout::Page;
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
    let page = Page {
        script: Some("replay/main"),
        styles: &["pieces", "replay"],
        texts: &["games"],
        back: Some(("/games".into(), t!(messages, "games-title"))),
        bar: html! { a #to-table.button href={ "/games/" (id) } { (t!(messages, "replay-to-table")) } },
        ..Page::new(messages, t!(messages, "replay-title"))
    };
    Ok(page.render(&html! {
        main data-owner[app.owner.sent(&headers)] {
            h1.unseen { (page.title) }
            p #status.notice role="alert" hidden {}
            div #replay.replay data-game=(id) hidden {
                ol #scores.replay-scores aria-label=(t!(messages, "replay-scores")) {}
                div.replay-board { div #board.board role="grid" aria-readonly="true" aria-label=(t!(messages, "board")) {} }
                div.replay-controls {
                    (icon_button("first", icons::FIRST, &t!(messages, "replay-first")))
                    (icon_button("previous", icons::BACK, &t!(messages, "replay-previous")))
                    input #position type="range" min="0" value="0" autocomplete="off" aria-label=(t!(messages, "replay-position"));
                    (icon_button("next", icons::FORWARD, &t!(messages, "replay-next")))
                    (icon_button("last", icons::LAST, &t!(messages, "replay-last")))
                }
                section #step.replay-step.card aria-live="polite" aria-atomic="true" {}
                ol #steps.replay-steps.card aria-label=(t!(messages, "replay-turns")) {}
            }
        }
    }))
}
