//! What all pages share.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use slovoteka_lexicon::Language;
use slovoteka_messages::{Messages, t};

use super::icons::{self, icon, icon_button};
use crate::speech::CATALOG;

pub(super) struct Page<'a> {
    pub(super) messages: Messages,
    pub(super) title: String,
    /// The page's own script in `assets/js`.
    pub(super) script: Option<&'a str>,
    /// Its styles in `assets/css`, besides `base`.
    pub(super) styles: &'a [&'a str],
    /// The Fluent files that its scripts speak from, besides `common` and `meanings`.
    pub(super) texts: &'a [&'a str],
    /// Where the top left link leads, and its label.
    pub(super) back: Option<(String, String)>,
    /// The middle of the top bar.
    pub(super) bar: Markup,
}

impl Page<'_> {
    /// A page with no script of its own, which leads back to the menu.
    pub(super) fn new(messages: Messages, title: String) -> Self {
        let back = Some(("/".into(), t!(messages, "back")));
        Self { messages, title, script: None, styles: &[], texts: &[], back, bar: html! {} }
    }

    pub(super) fn render(&self, content: &Markup) -> Markup {
        let messages = self.messages;
        let texts =
            CATALOG.export(messages.language(), &[self.texts, &["common", "meanings"]].concat());
        html! {
            (DOCTYPE)
            html lang=(messages.language().code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · " (t!(messages, "product")) }
                    link rel="icon" href="/assets/icon.svg";
                    @for style in ["base"].iter().chain(self.styles) {
                        link rel="stylesheet" href={ "/assets/css/" (style) ".css" };
                    }
                    script src="/assets/js/theme.js" {}
                    @for script in ["page"].into_iter().chain(self.script) {
                        script type="module" src={ "/assets/js/" (script) ".js" } {}
                    }
                    script #messages type="application/json" { (PreEscaped(texts.to_string().replace('<', "\\u003c"))) }
                }
                body {
                    (self.top_bar())
                    noscript { p.notice { (t!(messages, "needs-scripts")) } }
                    (content)
                }
            }
        }
    }

    fn top_bar(&self) -> Markup {
        let messages = self.messages;
        let other = if messages.language() == Language::Russian {
            Language::English
        } else {
            Language::Russian
        };
        html! {
            header.bar {
                @if let Some((href, label)) = &self.back {
                    a.button.quiet.back href=(href) { (icon(icons::BACK)) span { (label) } }
                }
                div.bar-middle { (self.bar) }
                button #language.button.round type="button" lang=(other.code()) title=(t!(messages, "other-language")) {
                    (other.code().to_uppercase())
                }
                (icon_button("theme", icons::THEME, &t!(messages, "switch-theme")))
            }
        }
    }
}

/// A modal dialog. Its buttons close it, and the pressed one's `value` says which it was.
pub(super) fn dialog(messages: Messages, id: &str, title: &str, content: &Markup) -> Markup {
    html! {
        dialog id=(id) aria-labelledby={ (id) "-title" } {
            form method="dialog" {
                h2 id={ (id) "-title" } { (title) }
                (content)
                button.button.round.quiet.close formnovalidate aria-label=(t!(messages, "close")) { (icon(icons::CLOSE)) }
            }
        }
    }
}

/// The page for a request that was refused.
pub(crate) fn trouble(messages: Messages, message: &str) -> Markup {
    let page = Page::new(messages, t!(messages, "trouble-title"));
    page.render(&html! {
        main.sheet {
            h1 { (page.title) }
            p { (message) }
            p { a.button.primary href="/" { (t!(messages, "main-menu")) } }
        }
    })
}
