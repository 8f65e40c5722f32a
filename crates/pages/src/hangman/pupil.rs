//! The page on which a pupil plays a class's list, and nothing else.

use maud::{Markup, html};
use slovoteka_erudit::Name;
use slovoteka_messages::t;

use super::frame;
use super::round_screen::round_screen;
use crate::layout::Page;
use crate::program::by_home;
use crate::{Visit, confirm};

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        styles: &["hangman", "hangman-scene", "classes"],
        texts: &["hangman", "hangman-news", "classes", "pupil"],
        ..frame(visit, "hangman-title", "classes/pupil")
    };
    page.render(&html! {
        main.hangman {
            (round_screen(messages))
            form #enrol.card.stack.welcome hidden {
                div { h2 #list-title {} p #list-length.hint {} }
                label for="name" { (t!(messages, "pupil-name")) }
                input #name type="text" required maxlength=(Name::MAX_CHARS) autocomplete="off" autocapitalize="words"
                    placeholder=(t!(messages, "pupil-name-example"));
                button.button.primary.large { (t!(messages, "pupil-begin")) }
                button #stay.button type="button" hidden { (t!(messages, "cancel")) }
                p.hint { (by_home(visit, "pupil-name-text")) }
            }
            section #summary.card.stack.welcome hidden {
                h2 #through tabindex="-1" { (t!(messages, "pupil-through")) }
                p #score.score {}
                dl #learnt.glossary {}
                button #replay.button.primary.large type="button" { (t!(messages, "pupil-replay")) }
                p.hint hidden[visit.is_app()] { (t!(messages, "pupil-replay-text")) }
            }
            div #who.who hidden {
                b #pupil-name {}
                button #another.button.quiet type="button" { (t!(messages, "pupil-another")) }
            }
        }
        (confirm::dialog(messages))
    })
}
