//! The page on which the owner keeps and bans words.

use maud::{Markup, html};
use slovoteka_lexicon::file::MAX_LETTERS;
use slovoteka_messages::{Messages, t};
use slovoteka_service::{MAX_HOUSE_BYTES, MAX_HOUSE_WORDS};

use super::layout::Page;
use crate::files::picker;
use crate::{Screen, Visit};

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        back: Some((Screen::Finder, t!(messages, "finder-title"))),
        ..Page::new(visit, t!(messages, "house-title"))
    };
    let heading = html! { h1 { (page.title) } p { (t!(messages, "house-intro")) } };
    if !visit.is_owner {
        let explanation =
            html! { main.sheet { (heading) p.notice { (t!(messages, "house-owner-only")) } } };
        return page.render(&explanation);
    }
    let page = Page {
        script: Some("house-words/main"),
        styles: &["house-words"],
        texts: &["house-words", "files"],
        ..page
    };
    let content = html! {
        main.sheet.house {
            (heading)
            div.house-search role="search" {
                label for="search" { (t!(messages, "house-search")) }
                input #search type="search" maxlength=(MAX_LETTERS) autocomplete="off" autocapitalize="none" spellcheck="false";
                div #lookup.lookup {
                    p #lookup-text role="status" {}
                    div #lookup-actions.actions {}
                }
            }
            p #status.notice.floating role="alert" hidden {}
            p #undo-line.undo hidden {
                span #undo-text role="status" {}
                button #undo.button type="button" { (t!(messages, "house-undo")) }
            }
            @for shelf in ["kept", "banned"] {
                section {
                    h2 id={ (shelf) "-title" } {}
                    ul.chips id=(shelf) {}
                    p.hint id={ (shelf) "-note" } {}
                }
            }
            (transfer(messages))
        }
    };
    page.render(&content)
}

fn transfer(messages: Messages) -> Markup {
    html! {
        details #transfer {
            summary { (t!(messages, "house-transfer")) }
            div.choices {
                label for="pasted" { (t!(messages, "house-paste")) }
                textarea #pasted rows="4" spellcheck="false" {}
                label.switch { input #as-bans type="checkbox"; (t!(messages, "house-as-bans")) }
                div.actions {
                    button #import-text.button.primary type="button" { (t!(messages, "house-import-text")) }
                    button #import-file.button type="button" { (t!(messages, "house-import-file")) }
                    a #export.button href="#" { (t!(messages, "house-export")) }
                }
                (picker("file", MAX_HOUSE_BYTES))
                p #import-report.import-report role="status" {}
                p.hint { (t!(messages, "house-transfer-hint", limit = MAX_HOUSE_WORDS)) }
            }
        }
    }
}
