//! Coming to a game by invitation. The code follows `#`, so only the page's script sees it.

use axum::Router;
use axum::routing::get;
use maud::{Markup, html};
use slovoteka_erudit::Name;
use slovoteka_messages::{Messages, t};

use super::layout::Page;
use crate::app::Shared;
use crate::speech::Speech;

pub(super) fn routes() -> Router<Shared> {
    Router::new().route("/join", get(page))
}

async fn page(Speech(messages): Speech) -> Markup {
    let page = Page {
        script: Some("lobby/join"),
        styles: &["lobby"],
        texts: &["join"],
        back: Some(("/".into(), t!(messages, "menu"))),
        ..Page::new(messages, t!(messages, "join-title"))
    };
    page.render(&html! {
        main.sheet.narrow {
            h1 { (page.title) }
            p #connection.notice role="status" hidden {}
            p #company hidden {}
            (sit_form(messages, true))
            p #no-seat hidden {}
            form #code-form.sit hidden {
                label for="code" { (t!(messages, "join-code")) }
                input #code type="text" required autocomplete="off" autocapitalize="characters" spellcheck="false";
                button.button.primary { (t!(messages, "join-open")) }
            }
            a #watch.button hidden { (t!(messages, "join-watch")) }
            a #way-out.button href="/" hidden { (t!(messages, "main-menu")) }
        }
    })
}

/// Asks for a name, to take a free seat.
pub(super) fn sit_form(messages: Messages, is_main: bool) -> Markup {
    html! {
        form #sit.sit hidden {
            label for="own-name" { (t!(messages, if is_main { "join-name" } else { "join-name-here" })) }
            input #own-name type="text" required maxlength=(Name::MAX_CHARS) autocomplete="given-name" enterkeyhint="go";
            button.button.primary[is_main] { (t!(messages, "join-sit")) }
            p #sit-status.status role="alert" {}
        }
    }
}
