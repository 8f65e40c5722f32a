//! The teacher's screens: their lists, and a class's link and results. The address's fragment picks one.

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

use super::class_editor::editor;
use super::frame;
use crate::layout::{Page, dialog};
use crate::link_card::link_card;
use crate::program::by_home;
use crate::{Screen, Visit, confirm};

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        styles: &["lobby", "hangman", "hangman-scene", "classes"],
        texts: &["hangman", "classes", "join", "files"],
        back: Some((Screen::HangmanModes, t!(messages, "back"))),
        ..frame(visit, "classes-title", "classes/main")
    };
    page.render(&html! {
        main.hangman.classes {
            (shelf(visit))
            (heading(messages))
            (link(visit))
            (results(visit))
            (editor(visit))
            section #stranger.card.stack hidden {
                h2 tabindex="-1" { (t!(messages, "class-stranger")) }
                a #play.button.primary.large { (t!(messages, "class-play")) }
                p.hint { (t!(messages, "class-not-yours")) }
            }
            p #offline.notice.floating role="status" hidden {}
            p #trouble.status.trouble role="alert" {}
            a #all-lists.button.quiet href="#" hidden { (t!(messages, "classes-mine")) }
        }
        (dialog(messages, "private-dialog", &t!(messages, "class-private"), &html! {
            p { (t!(messages, "class-private-text")) }
            (link_card(messages))
        }))
        (confirm::dialog(messages))
    })
}

fn shelf(visit: Visit) -> Markup {
    let messages = visit.messages;
    html! {
        section #shelf.card.stack hidden {
            h2 tabindex="-1" { (t!(messages, "classes-mine")) }
            a.button.primary.large href="#new" { (t!(messages, "classes-new")) }
            div #lists.choices {}
            p.hint hidden[visit.is_app()] { (t!(messages, "classes-elsewhere")) }
        }
    }
}

fn heading(messages: Messages) -> Markup {
    html! {
        div #class.class-heading hidden {
            div { h2 #class-title tabindex="-1" {} p #class-length.hint {} }
            nav #tabs.tabs aria-label=(t!(messages, "class-tabs")) {
                @for tab in ["link", "results", "edit"] {
                    a data-tab=(tab) { (t!(messages, &format!("class-tab-{tab}"))) }
                }
            }
        }
    }
}

/// It is often on the classroom's screen, so it shows no word and no key.
fn link(visit: Visit) -> Markup {
    let messages = visit.messages;
    html! {
        div #link.class-link hidden {
            section #pupils-link.card.stack {
                p.hint { (by_home(visit, "class-link-text")) }
                (link_card(messages))
            }
            div.stack {
                section.card.stack hidden[visit.is_app()] {
                    h3 #joined-count {}
                    ul #joined.chips {}
                }
                section.card.stack hidden[visit.is_app()] {
                    h3 { (t!(messages, "class-private")) }
                    p.hint { (t!(messages, "class-private-advice")) }
                    button #show-private.button type="button" { (t!(messages, "class-private-show")) }
                }
                div.actions {
                    a #copy-list.button { (t!(messages, "class-copy")) }
                    button #forget.button type="button" { (t!(messages, "class-forget")) }
                    button #delete.button type="button" { (t!(messages, "class-delete")) }
                }
            }
        }
    }
}

fn results(visit: Visit) -> Markup {
    let messages = visit.messages;
    let attempt = |outcome| t!(messages, "class-attempt", outcome = outcome, misses = 0);
    html! {
        section #results.card.stack hidden {
            p #no-results hidden { (by_home(visit, "class-no-results")) }
            div #some-results.stack hidden {
                p.hint { (by_home(visit, "class-results-text")) }
                div #grid.register tabindex="0" role="group" aria-label=(t!(messages, "class-tab-results")) {}
                ul.legend.hint {
                    li { span.attempt.won {} (t!(messages, "class-legend-won")) }
                    li { span.attempt.lost {} (attempt("lost")) }
                    li { span.attempt.playing {} (attempt("playing")) }
                    li { (t!(messages, "class-legend-remove")) }
                }
                div #hard.stack { h3 { (t!(messages, "class-hardest")) } ol #hardest.chips.hardest {} }
                button #export.button type="button" { (t!(messages, "class-export")) }
            }
        }
    }
}
