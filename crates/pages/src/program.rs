//! What the app says of the things that only the program can do.

use maud::{Markup, html};
use slovoteka_messages::t;

use crate::layout::Page;
use crate::{Screen, Visit};

/// The sentence `key`, or in the app its twin `key-in-app`.
pub(crate) fn by_home(visit: Visit, key: &str) -> String {
    t!(visit.messages, &format!("{key}{}", if visit.is_app() { "-in-app" } else { "" }))
}

/// Where the program can be downloaded, if the site knows.
pub(crate) fn releases(visit: Visit) -> Option<String> {
    visit.source_url.map(|url| format!("{}/releases", url.trim_end_matches('/')))
}

pub(crate) fn needed(visit: Visit) -> Markup {
    let way = releases(visit).unwrap_or_else(|| format!("{}#program", visit.link(Screen::Manual)));
    html! {
        (t!(visit.messages, "program-needed")) " " a href=(way) { (t!(visit.messages, "program-get")) }
    }
}

/// Stands in for the page of an invitation.
pub(crate) fn page(visit: Visit) -> Markup {
    let page = Page::new(visit, t!(visit.messages, "invite-title"));
    page.render(&html! { main.sheet.narrow { h1 { (page.title) } p { (needed(visit)) } } })
}

#[cfg(test)]
mod tests {
    use slovoteka_lexicon::Language;

    use crate::{Screen, Visit, frame};

    #[test]
    fn the_way_to_the_program_is_its_releases_or_else_the_manual() {
        let mut visit = Visit::of_app(Language::English, "workers");
        assert!(frame(Screen::Setup, visit).contains(r#"href="manual.en.html#program""#));
        assert!(!frame(Screen::Manual, visit).contains("/releases"));
        visit.source_url = Some("https://example.org/ann/words/");
        for screen in [Screen::Setup, Screen::Manual] {
            let link = r#"href="https://example.org/ann/words/releases""#;
            assert!(frame(screen, visit).contains(link));
        }
    }
}
