//! Whose work the built-in data is, and under which licences.

use maud::{Markup, html};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use slovoteka_lexicon::builtin;
use slovoteka_messages::t;

use super::layout::Page;
use crate::{Visit, markdown};

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page::new(visit, t!(messages, "credits"));
    page.render(&html! {
        main.sheet.prose {
            h1 { (page.title) }
            p { (t!(messages, "credits-intro")) }
            div lang="en" {
                (section(builtin::CREDITS))
                h2 { "Licence notices" }
                @for (name, text) in builtin::notices() {
                    details { summary { (name) } pre { (text) } }
                }
            }
        }
    })
}

/// Renders our own Markdown, with its title as a section of the page.
fn section(text: &str) -> Markup {
    let events = markdown::parse(text).map(|event| match event {
        Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => Event::Html("<h2>".into()),
        Event::End(TagEnd::Heading(HeadingLevel::H1)) => Event::Html("</h2>".into()),
        other => other,
    });
    markdown::render(events)
}
