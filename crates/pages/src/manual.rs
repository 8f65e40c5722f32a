//! The players' manual.

use maud::{Markup, html};
use pulldown_cmark::{Event, Tag};
use slovoteka_lexicon::Language;
use slovoteka_messages::t;

use crate::layout::Page;
use crate::{Visit, markdown, program};

fn source(language: Language) -> &'static str {
    match language {
        Language::Russian => include_str!("../manual/ru.md"),
        _ => include_str!("../manual/en.md"),
    }
}

/// The id and the title of each heading that has an id.
fn sections(text: &str) -> Vec<(String, String)> {
    let events: Vec<_> = markdown::parse(text).collect();
    let section = |pair: &[Event]| match pair {
        [Event::Start(Tag::Heading { id: Some(id), .. }), Event::Text(title)] => {
            Some((id.to_string(), title.to_string()))
        }
        _ => None,
    };
    events.windows(2).filter_map(section).collect()
}

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let text = source(messages.language());
    let page = Page { styles: &["manual"], ..Page::new(visit, t!(messages, "manual")) };
    page.render(&html! {
        main.sheet.prose.manual {
            h1 { (page.title) }
            nav aria-label=(t!(messages, "manual-contents")) {
                @for (id, title) in sections(text) { a href={ "#" (id) } { (title) } }
            }
            (markdown::render(markdown::parse(text)))
            // The last section is the one on the program.
            @if let Some(releases) = program::releases(visit) {
                p { a.button href=(releases) { (t!(messages, "program-download")) } }
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(language: Language) -> Vec<String> {
        sections(source(language)).into_iter().map(|(id, _)| id).collect()
    }

    #[test]
    fn both_languages_have_the_same_sections_and_end_with_the_program() {
        assert_eq!(ids(Language::Russian), ids(Language::English));
        assert_eq!(ids(Language::Russian).last().unwrap(), "program");
    }

    #[test]
    fn every_link_within_it_leads_to_a_section() {
        for &language in Language::ALL {
            for event in markdown::parse(source(language)) {
                let Event::Start(Tag::Link { dest_url, .. }) = event else { continue };
                let is_known = |id: &str| ids(language).iter().any(|known| known == id);
                let leads = dest_url.strip_prefix('#').map(is_known);
                assert!(leads.unwrap_or(dest_url.starts_with("https://")), "{dest_url}");
            }
        }
    }
}
