//! The seats and the invitation: all there is before the deal, and a page of the menu after it.

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

use crate::join::sit_form;
use crate::layout::dialog;
use crate::link_card::link_card;

pub(crate) fn section(messages: Messages) -> Markup {
    html! {
        section #lobby.sheet.lobby aria-labelledby="lobby-title" tabindex="-1" hidden {
            div #invitation.lobby-part hidden {
                h2 { (t!(messages, "invite-title")) }
                p #invite-text.hint {}
                (link_card(messages))
            }
            div.lobby-part {
                h2 #lobby-title { (t!(messages, "lobby-title")) }
                ol #seats.seat-list aria-live="polite" {}
                (sit_form(messages, false))
                p #lobby-hint.hint role="status" {}
                p #lobby-status.status role="alert" {}
                button #deal.button.primary.large type="button" hidden { (t!(messages, "lobby-start")) }
                button #to-table.button.primary type="button" hidden { (t!(messages, "lobby-back")) }
                div #host-extras.actions hidden {
                    a #open-tv.button.quiet target="_blank" { (t!(messages, "invite-tv")) }
                    button #renew.button.quiet type="button" { (t!(messages, "invite-renew")) }
                    button #relink-host.button.quiet type="button" hidden { (t!(messages, "host-link")) }
                }
            }
        }
    }
}

pub(crate) fn new_link_dialog(messages: Messages) -> Markup {
    let content = html! { p #new-link-text {} (link_card(messages)) };
    dialog(messages, "new-link-dialog", "", &content)
}
