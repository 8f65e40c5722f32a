//! Asking "are you sure?", in words that `assets/js/lib/confirm.js` fills in.

use maud::{Markup, html};
use slovoteka_messages::Messages;

pub(crate) fn dialog(messages: Messages) -> Markup {
    let content = html! {
        p #confirm-text {}
        div.actions {
            button #confirm-no.button {}
            button #confirm-yes.button.primary value="yes" {}
        }
    };
    crate::layout::dialog(messages, "confirm-dialog", "", &content)
}
