//! What all pages share.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use slovoteka_messages::{Messages, PLAY, t};

use super::icons::{self, icon, icon_button};
use crate::{Screen, Visit, app};

pub(crate) struct Page<'a> {
    pub(crate) visit: Visit<'a>,
    pub(crate) title: String,
    /// The page's own script in `assets/js`.
    pub(crate) script: Option<&'a str>,
    /// Its styles in `assets/css`, besides `base`.
    pub(crate) styles: &'a [&'a str],
    /// The Fluent files that its scripts speak from, besides those that every page has.
    pub(crate) texts: &'a [&'a str],
    /// Where the top left link leads, and its label.
    pub(crate) back: Option<(Screen, String)>,
    /// The middle of the top bar.
    pub(crate) bar: Markup,
}

impl<'a> Page<'a> {
    /// A page with no script of its own, which leads back to the menu.
    pub(crate) fn new(visit: Visit<'a>, title: String) -> Self {
        let back = Some((Screen::Menu, t!(visit.messages, "back")));
        Self { visit, title, script: None, styles: &[], texts: &[], back, bar: html! {} }
    }

    pub(crate) fn render(&self, content: &Markup) -> Markup {
        let messages = self.visit.messages;
        let shared = ["common", "meanings", "meaning-sources"];
        let files = [self.texts, &shared, app::texts(self.visit)].concat();
        let texts = PLAY.export(messages.language(), &files);
        let fit = if self.visit.is_app() { ", viewport-fit=cover" } else { "" };
        html! {
            (DOCTYPE)
            html lang=(messages.language().code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content={ "width=device-width, initial-scale=1" (fit) };
                    (app::head(self.visit))
                    title { (self.title) " · " (t!(messages, "product")) }
                    link rel="icon" href=(if self.visit.is_app() { self.visit.asset("icon.svg") } else { "/assets/icon.svg".into() });
                    @for style in ["base"].iter().chain(self.visit.is_app().then_some(&"app")).chain(self.styles) {
                        link rel="stylesheet" href=(self.visit.asset(&format!("css/{style}.css")));
                    }
                    script src=(self.visit.asset("js/old-browser.js")) {}
                    script src=(self.visit.asset("js/theme.js")) {}
                    script src=(self.visit.asset("js/after-tap.js")) {}
                    @for script in ["page"].iter().chain(&self.script).chain(app::scripts(self.visit)) {
                        script type="module" src=(self.visit.asset(&format!("js/{script}.js"))) {}
                    }
                    (data("home", &self.visit.for_scripts()))
                    (data("messages", &texts))
                }
                body {
                    (self.top_bar())
                    noscript { p.notice { (t!(messages, "needs-scripts")) } }
                    p.old-browser { (t!(messages, "old-browser")) }
                    (content)
                }
            }
        }
    }

    fn top_bar(&self) -> Markup {
        let messages = self.visit.messages;
        let other = self.visit.other_language();
        html! {
            header.bar {
                @if let Some((screen, label)) = &self.back {
                    a.button.quiet.back href=(self.visit.link(*screen)) { (icon(icons::BACK)) span { (label) } }
                }
                div.bar-middle { (self.bar) }
                div #preferences.preferences {
                    button #language.button.round type="button" lang=(other.code()) title=(t!(messages, "other-language")) {
                        (other.code().to_uppercase())
                    }
                    (icon_button("theme", icons::THEME, &t!(messages, "switch-theme")))
                }
            }
        }
    }
}

/// JSON for the page's scripts.
fn data(id: &str, value: &serde_json::Value) -> Markup {
    html! { script id=(id) type="application/json" { (PreEscaped(value.to_string().replace('<', "\\u003c"))) } }
}

/// A modal dialog. Its buttons close it, and the pressed one's `value` says which it was.
pub(crate) fn dialog(messages: Messages, id: &str, title: &str, content: &Markup) -> Markup {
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
pub(crate) fn trouble(visit: Visit, message: &str) -> Markup {
    let messages = visit.messages;
    let page = Page::new(visit, t!(messages, "trouble-title"));
    page.render(&html! {
        main.sheet {
            h1 { (page.title) }
            p { (message) }
            p { a.button.primary href=(visit.link(Screen::Menu)) { (t!(messages, "main-menu")) } }
        }
    })
}
