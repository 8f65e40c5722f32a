//! A round as its guesser sees it, which `assets/js/hangman/play.js` fills.

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

use super::scenes::stage;
use crate::icons::{self, icon};
use crate::layout::dialog;

pub(super) fn round_screen(messages: Messages) -> Markup {
    html! {
        p #trouble.status.trouble role="alert" {}
        section #round.play.guessing hidden {
            (stage())
            div.caption { p #about.about {} p #news.news role="status" {} }
            p #word.secret role="img" {}
            div.deck {
                div #guessing.keys {
                    div.help-row {
                        p #clue.clue {}
                        button #hint.button type="button" { (icon(icons::HINT)) span #hint-label {} }
                        button #aside.button type="button" hidden {}
                    }
                    div #letters.letters role="group" aria-label=(t!(messages, "hangman-letters")) {}
                    input #any-letter type="text" autocomplete="off" aria-label=(t!(messages, "hangman-one-letter")) hidden;
                }
                (ending(messages))
            }
        }
        (dialog(messages, "remarks-dialog", &t!(messages, "hangman-remarks"), &html! { div #remarks.stack aria-live="polite" {} }))
    }
}

fn ending(messages: Messages) -> Markup {
    html! {
        div #ending.ending hidden {
            div #word-card.word-card.card {}
            div #share.link-row hidden {
                span #result.result {}
                button #copy.button type="button" aria-live="polite" {}
            }
            button #next.button.primary.large type="button" {}
            div.actions {
                button #meaning.button.quiet type="button" { (t!(messages, "meaning-title")) }
                button #open-remarks.button.quiet type="button" { (t!(messages, "hangman-remarks")) }
            }
        }
    }
}
