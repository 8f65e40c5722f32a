//! The remembered players, and a page for each.

use maud::{Markup, html};
use slovoteka_erudit::Name;
use slovoteka_messages::{Messages, t};

use crate::layout::{Page, dialog};
use crate::{Screen, Visit, confirm};

/// In the order of their numbers, which `base.css` paints.
const COLOURS: [&str; 8] = ["blue", "orange", "green", "pink", "gold", "violet", "red", "grey"];

pub(crate) fn list(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        script: Some("players/list"),
        styles: &["players"],
        back: Some((Screen::Games, t!(messages, "games-title"))),
        ..Page::new(visit, t!(messages, "players-title"))
    };
    page.render(&html! {
        main.people {
            h1 { (page.title) }
            p #status.notice role="alert" hidden {}
            ul #people.people-list {}
            p.hint { (t!(messages, "players-about")) }
            p #no-people hidden {
                a.button.primary href=(visit.link(Screen::Setup)) { (t!(messages, "new-game")) }
            }
        }
    })
}

/// Only whoever remembers a player may change them; from a seat the page is only read.
pub(crate) fn page(visit: Visit, can_edit: bool) -> Markup {
    let messages = visit.messages;
    let mut page = Page {
        script: Some(if can_edit { "players/remembered" } else { "players/seated" }),
        styles: &["pieces", "game-cards", "players"],
        texts: &["players", "games", "bots"],
        ..Page::new(visit, t!(messages, "player-title"))
    };
    if can_edit {
        page.back = Some((Screen::Players, t!(messages, "players-title")));
    }
    page.render(&html! {
        main.people {
            p #status.notice role="alert" hidden {}
            div #profile.profile hidden {
                header {
                    span #portrait {}
                    h1 #name {}
                    @if can_edit { button #edit.button.quiet type="button" { (t!(messages, "player-edit")) } }
                }
                dl.figures.card {
                    @for figure in ["games", "wins", "mean", "best"] {
                        div { dt.hint { (t!(messages, &format!("player-{figure}"))) } dd id={ "figure-" (figure) } {} }
                    }
                }
                p #rating.rating.card { b #rating-points {} span #rating-text.hint {} }
                p #no-results.hint { (t!(messages, "player-no-results")) }
                section #opponents-part {
                    h2 { (t!(messages, "player-opponents")) }
                    ul #opponents.opponents.card {}
                }
                section #words-part {
                    h2 { (t!(messages, "player-words")) }
                    ol #words.best-words.card {}
                }
                section #latest-part {
                    h2 { (t!(messages, "player-latest")) }
                    ul #latest.game-list {}
                }
            }
        }
        @if can_edit { (editor(messages)) (confirm::dialog(messages)) }
    })
}

fn editor(messages: Messages) -> Markup {
    let content = html! {
        label.choices {
            (t!(messages, "player-name"))
            input #new-name type="text" required autocomplete="off" maxlength=(Name::MAX_CHARS);
        }
        div #colours.colours role="radiogroup" aria-label=(t!(messages, "player-colour")) {
            @for (number, colour) in COLOURS.into_iter().enumerate() {
                input type="radio" name="colour" value=(number) data-colour=(number)
                    aria-label=(t!(messages, "player-colour-name", colour = colour));
            }
        }
        p #edit-trouble.notice role="alert" hidden {}
        div.actions {
            button #delete.button.quiet type="button" { (t!(messages, "player-delete")) }
            button #save.button.primary { (t!(messages, "player-save")) }
        }
    };
    dialog(messages, "edit-dialog", &t!(messages, "player-title"), &content)
}
