//! What the table shows when play stands still: a pause, a free seat, the call to a rematch.

use maud::{Markup, html};
use slovoteka_erudit::BotLevel;
use slovoteka_messages::{Messages, t};

use crate::icons::{self, icon, icon_button};
use crate::layout::dialog;

const PAUSE: &str = "M9 6v12M15 6v12";

/// The turn's time, which pauses the game when pressed.
pub(super) fn clock(messages: Messages) -> Markup {
    html! {
        button #pause.pause type="button" title=(t!(messages, "table-pause")) hidden {
            (icon(PAUSE))
            span.unseen { (t!(messages, "table-pause")) }
            span #clock.clock role="timer" title=(t!(messages, "table-clock")) hidden {}
        }
    }
}

/// Lies on the board, and says what the game is waiting for.
pub(super) fn standstill() -> Markup {
    html! {
        section #standstill.standstill aria-labelledby="standstill-title" tabindex="-1" hidden {
            (icon(PAUSE))
            h2 #standstill-title {}
            p #standstill-text role="status" {}
            div #standstill-actions.actions {}
            p #standstill-status.status role="alert" {}
        }
    }
}

pub(super) fn bot_dialog(messages: Messages) -> Markup {
    let content = html! {
        p { (t!(messages, "fate-bot-text")) }
        div.choices { @for level in 1..=usize::from(BotLevel::TOP.number()) {
            button.button value=(level) title=(t!(messages, "bot-summary", level = level)) {
                (t!(messages, "bot-level", level = level))
            }
        } }
    };
    dialog(messages, "bot-dialog", &t!(messages, "fate-bot"), &content)
}

pub(crate) fn rematch_call(messages: Messages) -> Markup {
    html! {
        div #rematch-call.rematch-call hidden {
            p #rematch-call-text role="alert" {}
            button #rematch-go.button.primary type="button" { (t!(messages, "rematch-go")) }
            (icon_button("rematch-later", icons::CLOSE, &t!(messages, "rematch-later")))
        }
    }
}
