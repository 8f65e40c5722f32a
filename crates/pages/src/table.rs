//! The frame of the table. The game itself reaches it through the API, with the viewer's token.

pub(crate) mod breaks;
mod lobby;

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

use super::icons::{self, icon, icon_button};
use super::layout::{Page, dialog};
use crate::{Screen, Visit, confirm};

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        script: Some("table/main"),
        styles: &[
            "pieces", "board", "hand", "panels", "results", "chart", "table", "lobby", "tv",
            "breaks",
        ],
        texts: &["table", "feel", "join", "bots", "outcome", "breaks"],
        back: Some((Screen::Menu, t!(messages, "menu"))),
        bar: html! {
            p.facts { span #turn-number {} span #time-played {} span #points-limit {} }
            (breaks::clock(messages))
            button #bag.button.bag type="button" hidden { (icon(icons::BAG)) span #bag-count {} }
            (icon_button("full-screen", icons::FULL_SCREEN, &t!(messages, "full-screen")))
            // The script enables it once the game has loaded.
            @let label = t!(messages, "table-more");
            button #more.button.round type="button" title=(label) aria-label=(label) disabled { (icon(icons::MORE)) }
        },
        ..Page::new(visit, t!(messages, "erudit"))
    };
    page.render(&html! {
        main {
            h1.unseen { (page.title) }
            p #connection.notice.floating role="status" hidden {}
            (gone(visit))
            @if visit.is_app() { p #elsewhere.notice.elsewhere hidden { (t!(messages, "table-elsewhere")) } }
            (breaks::rematch_call(messages))
            (lobby::section(messages))
            div #table.table hidden {
                ol #players.players aria-label=(t!(messages, "table-players")) {}
                div #board-frame.board-frame { div #board.board role="grid" aria-label=(t!(messages, "board")) {} }
                (breaks::standstill())
                (hand(messages))
                (poll(messages))
                (results(visit))
                section.log.card aria-labelledby="log-title" {
                    h2 #log-title { (t!(messages, "table-turns")) }
                    p #no-turns.hint { (t!(messages, "table-no-turns")) }
                    ol #turns.turns reversed tabindex="0" aria-labelledby="log-title" {}
                }
            }
            p #announcer.unseen aria-live="polite" {}
        }
        (dialogs(visit))
    })
}

fn hand(messages: Messages) -> Markup {
    html! {
        section #hand.hand.card aria-labelledby="whose-turn" {
            h2 #whose-turn {}
            div #rack.rack role="group" aria-label=(t!(messages, "table-rack")) {}
            button #ready.button.cover type="button" hidden {}
            p #last-turn.last-turn hidden {}
            div.verdict-row {
                p #verdict.verdict role="status" {}
                button #dispute.button type="button" hidden {}
            }
            div #hand-actions.hand-actions {
                (icon_button("zoom", icons::ZOOM, &t!(messages, "table-zoom")))
                (icon_button("shuffle", icons::SHUFFLE, &t!(messages, "table-shuffle")))
                (icon_button("recall", icons::RECALL, &t!(messages, "table-recall")))
                (icon_button("hint", icons::HINT, &t!(messages, "hints-title")))
                button #pass.button type="button" { (t!(messages, "table-pass")) }
                button #play.button.primary type="button" { (t!(messages, "table-play")) }
            }
            ul #vacancies.vacancies {}
            p #words-warning.notice role="status" hidden {}
        }
    }
}

fn poll(messages: Messages) -> Markup {
    html! {
        section #poll.poll.card aria-labelledby="poll-question" tabindex="-1" hidden {
            h2 #poll-question {}
            p #poll-detail.hint {}
            p #poll-status.status role="alert" {}
            div.actions {
                button #vote-no.button type="button" {}
                button #vote-yes.button.primary type="button" { (t!(messages, "poll-yes")) }
            }
        }
    }
}

/// Stands in for a game that this browser can no longer see.
fn gone(visit: Visit) -> Markup {
    let messages = visit.messages;
    html! {
        section #gone.sheet.narrow aria-labelledby="gone-title" tabindex="-1" hidden {
            h2 #gone-title { (t!(messages, "gone-title")) }
            p #gone-text {}
            div.actions {
                a #rejoin.button.primary hidden { (t!(messages, "gone-rejoin")) }
                a.button href=(visit.link(Screen::Menu)) { (t!(messages, "main-menu")) }
            }
        }
    }
}

fn results(visit: Visit) -> Markup {
    let messages = visit.messages;
    html! {
        section #results.results.card aria-labelledby="results-title" tabindex="-1" hidden {
            header {
                span.cup { (icon(icons::CUP)) }
                h2 #results-title {}
                p #results-facts.hint {}
            }
            table {
                thead.unseen { tr { @for column in ["place", "player", "points", "best"] {
                    th scope="col" { (t!(messages, &format!("results-{column}"))) }
                } } }
                tbody #standings {}
            }
            div #chart.chart hidden {}
            p #rematch-status.status role="alert" {}
            div.actions {
                button #rematch.button.primary type="button" aria-live="polite" hidden {}
                a.button data-to=(Screen::Replay.name()) { (t!(messages, "results-replay")) }
                a.button href=(visit.link(Screen::Setup)) { (t!(messages, "new-game")) }
                a.button href=(visit.link(Screen::Menu)) { (t!(messages, "main-menu")) }
            }
        }
    }
}

fn dialogs(visit: Visit) -> Markup {
    let messages = visit.messages;
    html! {
        (dialog(messages, "more-dialog", &t!(messages, "table-more"), &html! {
            p #word-list.hint {}
            div.choices {
                a.button data-to=(Screen::GameRules.name()) { (t!(messages, "rules")) }
                a #own-page.button data-to=(Screen::SeatedPlayer.name()) hidden { (t!(messages, "player-own-page")) }
                @for item in ["pause", "seats", "undo", "words", "save", "propose-finish", "resign", "finish"] {
                    button.button id={ "menu-" (item) } value=(item) { (t!(messages, &format!("table-{item}"))) }
                }
            }
            div #game-preferences.preferences {
                label.switch { input #sound type="checkbox"; (t!(messages, "sound-switch")) }
            }
        }))
        (dialog(messages, "words-dialog", &t!(messages, "table-words"), &html! {
            p.hint { (t!(messages, "played-text")) }
            ul #played-words.played-words {}
            p #words-status.status role="alert" {}
            a href=(visit.link(Screen::HouseWords)) { (t!(messages, "played-all")) }
        }))
        (lobby::new_link_dialog(messages))
        (breaks::bot_dialog(messages))
        (dialog(messages, "pass-dialog", &t!(messages, "pass-title"), &html! {
            p { (t!(messages, "pass-text")) }
            div #swap-rack.rack role="group" aria-label=(t!(messages, "table-rack")) {}
            p #pass-ending.notice role="alert" hidden { (t!(messages, "ending-on-pass")) }
            p #swap-barred.notice role="status" hidden {}
            div.actions {
                button #just-pass.button value="pass" { (t!(messages, "pass-plain")) }
                button #swap.button.primary value="swap" {}
            }
        }))
        (dialog(messages, "blank-dialog", &t!(messages, "blank-title"), &html! { div #blank-letters.tile-grid {} }))
        (dialog(messages, "unseen-dialog", &t!(messages, "unseen-title"), &html! {
            p #unseen-text {}
            ul #unseen-tiles.tile-grid {}
        }))
        (confirm::dialog(messages))
    }
}
