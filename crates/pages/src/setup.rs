//! Setting a game up.

use maud::{Markup, html};
use slovoteka_erudit::{Name, Setup};
use slovoteka_messages::{Messages, t};

use super::icons::{self, icon};
use super::layout::{Page, dialog};
use super::rule_choice;
use crate::{Visit, own_words, program};

const SUGGESTED_LIMIT: u32 = 200;
const BOT_LEVELS: [usize; 5] = [1, 2, 3, 4, 5];
const TURN_SECONDS: [u32; 6] = [30, 60, 120, 180, 300, 600];

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        script: Some("setup/main"),
        styles: &["pieces", "rules", "setup"],
        texts: &["setup", "bots", "files"],
        ..Page::new(visit, t!(messages, "new-game"))
    };
    page.render(&html! {
        main.sheet.setup-sheet {
            h1 { (page.title) }
            form #setup.setup autocomplete="off" {
                div.setup-column {
                    (solo(messages))
                    @if !visit.is_app() { (modes(messages)) }
                    (players(messages))
                    @if visit.is_app() { p #needs-program.hint { (program::needed(visit)) } }
                }
                div.setup-column {
                    (rule_choice::fieldset(visit))
                    div.limits { (ending(messages)) (clock(messages)) }
                    fieldset {
                        legend { (t!(messages, "setup-words")) }
                        p #word-list {}
                        p #word-notes.notice hidden {}
                        @if visit.is_owner { (own_words::choice(messages)) }
                    }
                }
                div.start {
                    p #status.status role="alert" {}
                    button #start.button.primary.large { (t!(messages, "setup-start")) }
                }
            }
        }
        (dialog(messages, "rules-dialog", &t!(messages, "rules"), &html! { div #rules-text.prose tabindex="0" {} }))
        @if visit.is_owner { (own_words::dialogs(messages)) }
    })
}

/// The short way to a game, for one person alone.
fn solo(messages: Messages) -> Markup {
    html! {
        div.solo {
            select #solo-level aria-label=(t!(messages, "bot-solo-level")) aria-describedby="solo-summary" {
                (bot_levels(messages))
            }
            button #start-solo.button.primary type="button" { (t!(messages, "bot-solo")) }
            p #solo-summary.hint {}
        }
    }
}

fn bot_levels(messages: Messages) -> Markup {
    html! { @for level in BOT_LEVELS { option value=(level) { (t!(messages, "bot-level", level = level)) } } }
}

fn modes(messages: Messages) -> Markup {
    html! {
        fieldset #modes {
            legend { (t!(messages, "setup-mode")) }
            div.modes {
                @for mode in ["one-screen", "own-devices"] {
                    label.mode {
                        input id=(mode) type="radio" name="mode" checked[mode == "one-screen"];
                        b { (t!(messages, &format!("setup-{mode}"))) }
                        span.hint { (t!(messages, &format!("setup-{mode}-summary"))) }
                    }
                }
            }
        }
    }
}

fn players(messages: Messages) -> Markup {
    html! {
        fieldset #names {
            legend { (t!(messages, "setup-players")) }
            ol #players.seats data-least=(Setup::PLAYERS.start()) data-most=(Setup::PLAYERS.end()) {}
            template #player-row {
                li {
                    input.name type="text" maxlength=(Name::MAX_CHARS);
                    span.hint.awaited { (t!(messages, "setup-awaited")) }
                    span.hint.bot-summary {}
                    select {
                        option value="" { (t!(messages, "bot-person")) }
                        optgroup label=(t!(messages, "bot-group")) { (bot_levels(messages)) }
                    }
                    button.button.round.quiet.remove type="button" { (icon(icons::CLOSE)) }
                }
            }
            button #add-player.button type="button" { (t!(messages, "setup-add-player")) }
            p #seats-hint.hint hidden { (t!(messages, "setup-seats-hint")) }
            label.switch { input #allow-hints type="checkbox" checked; (t!(messages, "hints-allow")) }
        }
    }
}

fn ending(messages: Messages) -> Markup {
    html! {
        fieldset {
            legend { (t!(messages, "setup-ending")) }
            div.inline {
                label.switch { input #limited type="checkbox" checked; (t!(messages, "setup-limit")) }
                input #limit type="number" required value=(SUGGESTED_LIMIT) min=(Setup::LIMITS.start())
                    max=(Setup::LIMITS.end()) aria-label=(t!(messages, "setup-limit-points"));
            }
            p #limit-hint.hint {}
        }
    }
}

fn clock(messages: Messages) -> Markup {
    html! {
        fieldset {
            legend #clock-title { (t!(messages, "setup-clock")) }
            select #turn-seconds aria-labelledby="clock-title" {
                option value="" { (t!(messages, "setup-clock-off")) }
                @for seconds in TURN_SECONDS {
                    option value=(seconds) {
                        @if seconds < 60 {
                            (t!(messages, "setup-clock-seconds", count = seconds))
                        } @else {
                            (t!(messages, "setup-clock-minutes", count = seconds / 60))
                        }
                    }
                }
            }
            p #clock-hint.hint hidden { (t!(messages, "setup-clock-hint")) }
        }
    }
}
