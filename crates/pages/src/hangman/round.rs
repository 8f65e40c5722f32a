//! The page on which a person guesses.

use maud::{Markup, html};
use slovoteka_hangman::Level;
use slovoteka_messages::{Messages, t};

use super::picture::picture;
use super::{frame, modes};
use crate::Visit;
use crate::layout::dialog;
use crate::link_card::link_card;
use crate::program::by_home;

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    frame(visit, "hangman-title", "hangman/main").render(&html! {
        main.hangman {
            (friend_form(messages))
            section #round.play hidden {
                div.scene {
                    (picture())
                    div.tally {
                        p #about.hint {}
                        select #level aria-label=(t!(messages, "hangman-level")) {
                            @for level in [""].into_iter().chain(Level::ALL.map(Level::code)) {
                                option value=(level) { (t!(messages, "hangman-level-name", level = level)) }
                            }
                        }
                        p #misses {}
                        button #hint.button type="button" { (t!(messages, "hangman-hint")) }
                    }
                }
                p #word.secret role="img" {}
                p #news.news role="status" {}
                div #letters.letters role="group" aria-label=(t!(messages, "hangman-letters")) {}
                input #any-letter type="text" autocomplete="off" aria-label=(t!(messages, "hangman-one-letter")) hidden;
                (ending(messages))
            }
            p #trouble.status role="alert" {}
            p #stays.hint.stays hidden { (t!(messages, "hangman-result-stays")) }
            (modes(visit, ""))
            div.extras {
                label.switch { input #gentle type="checkbox"; (t!(messages, "hangman-gentle")) }
                button #open-statistics.button.quiet type="button" { (t!(messages, "hangman-statistics")) }
            }
        }
        (dialog(messages, "statistics-dialog", &t!(messages, "hangman-statistics"), &html! { div #statistics.stack {} }))
        (dialog(messages, "remarks-dialog", &t!(messages, "hangman-remarks"), &html! { div #remarks.stack aria-live="polite" {} }))
        (dialog(messages, "link-dialog", &t!(messages, "hangman-friend-link"), &html! {
            p { (by_home(visit, "hangman-friend-link-text")) }
            (link_card(messages))
        }))
    })
}

fn friend_form(messages: Messages) -> Markup {
    html! {
        form #friend.card.stack hidden {
            label for="friend-word" { (t!(messages, "hangman-friend-word")) }
            // Not a password field: those take only Latin letters on a Mac, and offer to save them.
            input #friend-word.masked type="text" required autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false";
            div.actions {
                button.button.primary { (t!(messages, "hangman-friend-here")) }
                button #friend-link.button { (t!(messages, "hangman-friend-link")) }
            }
        }
    }
}

fn ending(messages: Messages) -> Markup {
    html! {
        div #ending.stack hidden {
            div #share.link-row hidden {
                span #result.result {}
                button #copy.button type="button" aria-live="polite" {}
            }
            button #next.button.primary.large type="button" {}
            div.actions {
                button #meaning.button type="button" { (t!(messages, "meaning-title")) }
                button #open-remarks.button type="button" { (t!(messages, "hangman-remarks")) }
            }
        }
    }
}
