//! The seats and the invitation: all there is before the deal, and a page of the menu after it.

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

use crate::pages::join::sit_form;
use crate::pages::layout::dialog;

pub(super) fn section(messages: Messages) -> Markup {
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
                }
            }
        }
    }
}

pub(super) fn seat_link_dialog(messages: Messages) -> Markup {
    let content = html! { p #seat-link-text {} (link_card(messages)) };
    dialog(messages, "seat-link-dialog", &t!(messages, "seat-link-title"), &content)
}

/// A link as a QR code and as text, with what to do if phones cannot open it.
fn link_card(messages: Messages) -> Markup {
    html! {
        div.link-card {
            div.closed hidden {
                p {}
                button.button.primary.large.allow type="button" { (t!(messages, "link-allow")) }
            }
            svg.qr role="img" aria-label=(t!(messages, "link-qr")) shape-rendering="crispEdges" hidden { path {} }
            div.link-row hidden {
                span.url {}
                button.button.copy type="button" aria-live="polite" {}
            }
            p.status role="alert" {}
            details.help hidden {
                summary { (t!(messages, "link-help")) }
                ul {
                    li { (t!(messages, "link-help-wifi")) }
                    li { (t!(messages, "link-help-firewall")) }
                    li.addresses { label { (t!(messages, "link-help-address")) select {} } }
                }
            }
        }
    }
}
