//! Our own Markdown as a part of a page.

use maud::{Markup, PreEscaped};
use pulldown_cmark::{Event, Options, Parser};

/// It may have tables, and headings that end in an `{#id}`.
pub(crate) fn parse(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES)
}

pub(crate) fn render<'a>(events: impl Iterator<Item = Event<'a>>) -> Markup {
    let mut rendered = String::new();
    pulldown_cmark::html::push_html(&mut rendered, events);
    PreEscaped(rendered)
}
