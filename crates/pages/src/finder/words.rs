//! The page that checks and finds words.

use maud::{Markup, html};
use slovoteka_lexicon::Language;
use slovoteka_lexicon::file::MAX_LETTERS;
use slovoteka_messages::{Messages, t};

use crate::layout::Page;
use crate::{Screen, Visit};

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        script: Some("finder/main"),
        styles: &["finder"],
        texts: &["finder"],
        ..Page::new(visit, t!(messages, "finder-title"))
    };
    page.render(&html! {
        main.sheet.finder {
            h1 { (page.title) }
            form #query role="search" autocomplete="off" novalidate {
                div.modes role="radiogroup" aria-label=(t!(messages, "finder-modes")) {
                    @for mode in ["pattern", "rack", "anagram"] {
                        label {
                            input type="radio" name="mode" value=(mode) checked[mode == "pattern"];
                            (t!(messages, "finder-mode", mode = mode))
                        }
                    }
                }
                label #prompt for="typed" { (t!(messages, "finder-prompt", mode = "pattern")) }
                div.finder-box {
                    input #typed name="q" type="search" maxlength=(MAX_LETTERS) autofocus autocapitalize="none"
                        autocorrect="off" spellcheck="false" aria-describedby="advice";
                    button.button.primary { (t!(messages, "finder-find")) }
                }
                p #advice.hint { (t!(messages, "finder-advice", mode = "pattern")) }
                (filters(messages))
            }
            div #summary.finder-summary role="status" {}
            div #found.found {}
            button #more.button type="button" hidden { (t!(messages, "finder-more")) }
            p #source.hint hidden {}
            nav.finder-links aria-label=(t!(messages, "finder-links")) {
                a.button href=(visit.link(Screen::Editor)) { (t!(messages, "editor-title")) }
                a.button href=(visit.link(Screen::HouseWords)) { (t!(messages, "house-title")) }
            }
        }
    })
}

fn filters(messages: Messages) -> Markup {
    html! {
        details #filters {
            summary { (t!(messages, "finder-filters")) }
            div.finder-filters {
                @for name in ["min_length", "max_length"] {
                    label {
                        (t!(messages, "finder-length", bound = name))
                        input type="number" name=(name) min="1" max=(MAX_LETTERS);
                    }
                }
                label #shape hidden {
                    (t!(messages, "finder-shape"))
                    input type="text" name="pattern" maxlength=(MAX_LETTERS) autocapitalize="none"
                        spellcheck="false" placeholder=(t!(messages, "finder-shape-example"));
                }
                label {
                    (t!(messages, "finder-language"))
                    select name="language" {
                        option value="" { (t!(messages, "finder-list", language = "")) }
                        @for language in Language::ALL {
                            option value=(language.code()) { (t!(messages, "finder-list", language = language.code())) }
                        }
                    }
                }
                label.switch { input type="checkbox" name="common" value="true"; (t!(messages, "finder-common")) }
            }
        }
    }
}
