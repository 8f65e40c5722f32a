//! Setting a game up.

use maud::{Markup, html};
use slovoteka_erudit::{BotRating, Name, Player, Setup};
use slovoteka_messages::{Messages, t};

use super::icons::{self, icon};
use super::layout::{Page, dialog};
use super::rule_choice;
use crate::{Visit, own_words, program};

const SUGGESTED_LIMIT: u32 = 200;
const SUGGESTED_HEAD_START: u32 = 50;
const RATING_STEP: u32 = 50;
const BOT_LEVELS: [usize; 5] = [1, 2, 3, 4, 5];
const TURN_SECONDS: [u32; 6] = [30, 60, 120, 180, 300, 600];
const TOTAL_MINUTES: [u32; 6] = [5, 10, 15, 25, 40, 60];

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        script: Some("setup/main"),
        styles: &["pieces", "rules", "segments", "setup"],
        texts: &["setup", "bots", "files"],
        ..Page::new(visit, t!(messages, "new-game"))
    };
    page.render(&html! {
        main.sheet.setup-sheet {
            h1 { (page.title) }
            p #not-again.notice role="alert" hidden {}
            form #setup.setup autocomplete="off" {
                @if !visit.is_app() { (modes(messages)) }
                (players(messages))
                div.terms {
                    (options(visit))
                    p #word-list.hint {}
                    p #word-notes.notice hidden {}
                }
                div.start {
                    p #status.status role="alert" {}
                    button #start.button.primary.large { (t!(messages, "setup-start")) }
                }
            }
            @if visit.is_app() { p #needs-program.hint { (program::needed(visit)) } }
        }
        (dialog(messages, "rules-dialog", &t!(messages, "rules"), &html! { div #rules-text.prose tabindex="0" {} }))
        @if visit.is_owner { (own_words::dialogs(messages)) }
    })
}

/// All that most games leave as it is, folded away under a line that sums it up.
fn options(visit: Visit) -> Markup {
    let messages = visit.messages;
    html! {
        details #options.options {
            summary {
                span { (t!(messages, "setup-options")) span #options-summary {} }
                (icon(icons::FORWARD))
            }
            div.setup {
                (rule_choice::fieldset(visit))
                (ending(messages))
                (clock(messages))
                (head_start(messages))
                div {
                    label.switch { input #allow-hints type="checkbox" checked; (t!(messages, "hints-allow")) }
                    label.switch { input #family type="checkbox"; (t!(messages, "family-switch")) }
                    @if visit.is_owner { (own_words::choice(messages)) }
                }
            }
        }
    }
}

fn modes(messages: Messages) -> Markup {
    html! {
        fieldset #modes aria-label=(t!(messages, "setup-mode")) {
            div.segments {
                @for mode in ["one-screen", "own-devices"] {
                    label {
                        input id=(mode) type="radio" name="mode" checked[mode == "one-screen"];
                        (t!(messages, &format!("setup-{mode}")))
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
                    select {
                        option value="" { (t!(messages, "bot-person")) }
                        optgroup label=(t!(messages, "bot-group")) {
                            @for level in BOT_LEVELS { option value=(level) { (t!(messages, "bot-level", level = level)) } }
                            option value="matched" { (t!(messages, "bot-my-level")) }
                            option value="rated" { (t!(messages, "bot-by-rating")) }
                        }
                    }
                    button.button.round.quiet.remove type="button" { (icon(icons::CLOSE)) }
                    span.hint.bot-summary { span.badge { (t!(messages, "bot-mark")) } " " span.bot-manner {} }
                    input.bot-rating type="range" min=(BotRating::RANGE.start()) max=(BotRating::RANGE.end())
                        step=(RATING_STEP) aria-label=(t!(messages, "bot-rating"));
                }
            }
            div #regulars.regulars role="group" aria-label=(t!(messages, "setup-regulars")) {}
            div.side-actions {
                button #add-player.button.quiet type="button" { (t!(messages, "setup-add-player")) }
                button #add-bot.button.quiet type="button" { (t!(messages, "setup-add-bot")) }
            }
            p #seats-hint.hint hidden { (t!(messages, "setup-seats-hint")) }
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

fn head_start(messages: Messages) -> Markup {
    html! {
        fieldset #head-start {
            legend #head-start-title { (t!(messages, "setup-head-start")) }
            div.inline {
                select #favoured aria-labelledby="head-start-title" {}
                input #head-start-points type="number" required value=(SUGGESTED_HEAD_START) min="1"
                    max=(Player::MAX_HEAD_START) aria-label=(t!(messages, "setup-head-start-points"));
            }
        }
    }
}

fn clock(messages: Messages) -> Markup {
    html! {
        fieldset {
            legend #clock-title { (t!(messages, "setup-clock")) }
            select #clock aria-labelledby="clock-title" aria-describedby="clock-hint" {
                option value="" { (t!(messages, "setup-clock-off")) }
                optgroup label=(t!(messages, "setup-clock-turn")) {
                    @for seconds in TURN_SECONDS {
                        option value={ "turn-" (seconds) } data-turn=(seconds) {
                            @if seconds < 60 {
                                (t!(messages, "setup-clock-seconds", count = seconds))
                            } @else {
                                (t!(messages, "setup-clock-minutes", count = seconds / 60))
                            }
                        }
                    }
                }
                optgroup label=(t!(messages, "setup-clock-total")) {
                    @for minutes in TOTAL_MINUTES {
                        option value={ "total-" (minutes * 60) } data-total=(minutes * 60) {
                            (t!(messages, "setup-clock-total-minutes", count = minutes))
                        }
                    }
                }
            }
            p #clock-hint.hint hidden {}
        }
    }
}
