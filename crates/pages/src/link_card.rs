//! A link as a QR code and as text, with what to do if phones cannot open it.

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

pub(crate) fn link_card(messages: Messages) -> Markup {
    html! {
        div.link-card {
            div.closed hidden {
                p {}
                button.button.primary.large.allow type="button" { (t!(messages, "link-allow")) }
            }
            svg.qr role="img" aria-label=(t!(messages, "link-qr")) shape-rendering="crispEdges" hidden { path {} }
            p.hint.too-long hidden { (t!(messages, "link-too-long")) }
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
