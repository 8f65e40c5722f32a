//! Coming to a game by invitation. The code follows `#`, so only the page's script sees it.

use maud::{Markup, html};
use slovoteka_erudit::Name;
use slovoteka_messages::{Messages, t};

use super::layout::Page;
use crate::{Screen, Visit};

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        script: Some("lobby/join"),
        styles: &["lobby", "breaks"],
        texts: &["join"],
        back: Some((Screen::Menu, t!(messages, "menu"))),
        ..Page::new(visit, t!(messages, "join-title"))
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
            a #way-out.button href=(visit.link(Screen::Menu)) hidden { (t!(messages, "main-menu")) }
        }
    })
}

/// Asks for a name, to take a free seat.
pub(crate) fn sit_form(messages: Messages, is_main: bool) -> Markup {
    html! {
        form #sit.sit hidden {
            label for="own-name" { (t!(messages, if is_main { "join-name" } else { "join-name-here" })) }
            input #own-name type="text" required maxlength=(Name::MAX_CHARS) autocomplete="given-name" enterkeyhint="go";
            button.button.primary[is_main] { (t!(messages, "join-sit")) }
            p #sit-status.status role="alert" {}
        }
    }
}
