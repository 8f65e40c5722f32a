//! What the pages have only in the app.

use maud::{Markup, html};
use slovoteka_messages::t;

use crate::Visit;

/// Installing, playing offline and how safe the games are. `app/offline-section.js` shows what holds.
pub(crate) fn offline_section(visit: Visit) -> Markup {
    let messages = visit.messages;
    html! {
        @if visit.is_app() {
            section #offline.offline {
                p #storage-state.hint {}
                h3 { (t!(messages, "offline-title")) }
                p #offline-state.hint role="status" {}
                progress #offline-progress hidden aria-labelledby="offline-state" {}
                button #keep-everything.button type="button" hidden {}
                button #install.button type="button" hidden { (t!(messages, "install")) }
                p #install-on-ios.hint hidden { (t!(messages, "install-on-ios")) }
            }
        }
    }
}
