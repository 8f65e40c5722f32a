//! The page on which a position from a real board is entered.

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

use crate::layout::{Page, dialog};
use crate::rule_choice::offers;
use crate::{Screen, Visit};

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        script: Some("editor/main"),
        styles: &["pieces", "editor"],
        texts: &["finder", "outcome"],
        back: Some((Screen::Finder, t!(messages, "back"))),
        bar: html! {
            select #rules autocomplete="off" aria-label=(t!(messages, "rules")) {
                @for offer in offers(visit) {
                    option value=(offer.preset.unwrap_or_default()) selected[offer.is_default] { (offer.title) }
                }
            }
        },
        ..Page::new(visit, t!(messages, "editor-title"))
    };
    page.render(&html! {
        main {
            h1.unseen { (page.title) }
            p #status.notice.floating role="alert" hidden {}
            div #editor.editor hidden {
                div.editor-board { div #board.board role="grid" aria-label=(t!(messages, "board")) aria-describedby="keys" {} }
                div.editor-side {
                    button #rack.editor-rack type="button" {}
                    (keypad(messages))
                    div #doubts.editor-doubts role="status" {}
                    section.editor-moves {
                        h2 #moves-title { (t!(messages, "editor-title")) }
                        p #moves-note role="status" {}
                        label.switch { input #common type="checkbox" autocomplete="off"; (t!(messages, "finder-common")) }
                        label.switch { input #by-score type="checkbox" autocomplete="off"; (t!(messages, "editor-by-score")) }
                        div #scores.editor-scores role="group" aria-labelledby="scores-title" {
                            span #scores-title { (t!(messages, "editor-scores")) }
                            @for side in ["own", "other"] {
                                input id={ (side) "-score" } type="number" min="-9999" max="9999" autocomplete="off"
                                    aria-label=(t!(messages, &format!("editor-{side}-score")));
                            }
                        }
                        ol #moves.card {}
                    }
                    div.actions {
                        button #undo.button type="button" { (t!(messages, "editor-undo")) }
                        button #clear.button type="button" { (t!(messages, "editor-clear")) }
                        button #open-cgp.button type="button" { (t!(messages, "editor-cgp")) }
                    }
                    p #keys.hint.editor-keys { (t!(messages, "editor-keys")) }
                    p #source.hint {}
                }
            }
        }
        (dialog(messages, "cgp-dialog", &t!(messages, "editor-cgp-title"), &html! {
            label for="cgp" { (t!(messages, "editor-cgp-text")) }
            textarea #cgp rows="5" spellcheck="false" autocapitalize="none" {}
            p #cgp-status role="status" {}
            div.actions {
                button #copy-cgp.button type="button" { (t!(messages, "editor-copy")) }
                button #load-cgp.button.primary type="button" { (t!(messages, "editor-load")) }
            }
        }))
    })
}

fn keypad(messages: Messages) -> Markup {
    html! {
        div #keypad.keypad role="group" aria-label=(t!(messages, "editor-keypad")) hidden {
            div #letters.keypad-letters {}
            div.keypad-tools {
                button #turn.button type="button" {}
                button #star.button type="button" aria-label=(t!(messages, "blank")) title=(t!(messages, "editor-star")) { "★" }
                button #erase.button type="button" { (t!(messages, "editor-erase")) }
                button #done.button.primary type="button" { (t!(messages, "editor-done")) }
            }
        }
    }
}
