//! All that can be chosen about Hangman: the mode, the words, the scene and who plays.

use maud::{Markup, html};
use slovoteka_erudit::Name;
use slovoteka_hangman::Level;
use slovoteka_lexicon::themes::Theme;
use slovoteka_messages::{Messages, t};

use super::frame;
use super::scenes::scene_choice;
use crate::layout::{Page, dialog};
use crate::{Screen, Visit};

/// Each mode's name, its sign, and where it is played.
const MODES: [(&str, &str, Screen, &str); 6] = [
    ("random", "🎲", Screen::Hangman, "#random"),
    ("daily", "🌞", Screen::Hangman, "#daily"),
    ("evil", "😈", Screen::Hangman, "#evil"),
    ("friend", "🤫", Screen::Hangman, "#friend"),
    ("computer", "🤖", Screen::HangmanComputer, ""),
    ("classes", "🎓", Screen::HangmanClasses, ""),
];

pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        styles: &["segments", "hangman", "hangman-scene", "hangman-modes"],
        back: Some((Screen::Hangman, t!(messages, "hangman-to-round"))),
        ..frame(visit, "hangman-title", "hangman/modes")
    };
    page.render(&html! {
        main #choices.hangman.hangman-modes aria-busy="true" {
            p #trouble.status.trouble role="alert" {}
            div.column {
                nav #modes.tiles.modes aria-label=(t!(messages, "hangman-modes")) {
                    @for (name, sign, screen, mode) in MODES {
                        a.button href={ (visit.link(screen)) (mode) } {
                            (tile(sign, &t!(messages, &format!("hangman-mode-{name}"))))
                        }
                    }
                }
                (words(visit))
            }
            div.column {
                div #scenes { (scene_choice(messages, "scene")) }
                (players(messages))
            }
        }
        (dialog(messages, "player-dialog", &t!(messages, "hangman-new-player"), &html! {
            label for="player-name" { (t!(messages, "hangman-player-name")) }
            input #player-name type="text" required maxlength=(Name::MAX_CHARS) autocomplete="off";
            button.button.primary value="yes" { (t!(messages, "hangman-add-player")) }
        }))
        (dialog(messages, "forget-dialog", &t!(messages, "hangman-forget"), &html! {
            p #forget-text {}
            div.actions {
                button.button { (t!(messages, "cancel")) }
                button.button.primary value="yes" { (t!(messages, "hangman-forget")) }
            }
        }))
    })
}

fn tile(sign: &str, label: &str) -> Markup {
    html! { span.sign aria-hidden="true" { (sign) } (label) }
}

fn words(visit: Visit) -> Markup {
    let (messages, round) = (visit.messages, format!("{}#random", visit.link(Screen::Hangman)));
    html! {
        fieldset #level {
            legend { (t!(messages, "hangman-words")) }
            div.segments {
                @for level in Level::ALL.map(Level::code).into_iter().chain([""]) {
                    label {
                        input type="radio" name="level" value=(level);
                        (t!(messages, "hangman-level-name", level = level))
                    }
                }
            }
            p #level-text.hint {}
        }
        nav #themes.tiles.themes aria-label=(t!(messages, "hangman-themes")) hidden {
            a.button.any-theme href=(round) data-topic="" { (t!(messages, "hangman-any-theme")) }
            @for theme in Theme::all() {
                a.button href=(round) data-topic=(theme.code()) {
                    (tile(sign(theme), &t!(messages, "hangman-theme", theme = theme.code())))
                }
            }
        }
        a #play.button.primary.large href=(round) hidden { (t!(messages, "hangman-play")) }
    }
}

fn sign(theme: Theme) -> &'static str {
    match theme {
        Theme::Animals => "🦊",
        Theme::Birds => "🦉",
        Theme::WaterLife => "🐬",
        Theme::Insects => "🐞",
        Theme::Plants => "🌻",
        Theme::Food => "🍎",
        Theme::Kitchen => "🍳",
        Theme::Home => "🏠",
        Theme::Clothes => "👕",
        Theme::Body => "🖐️",
        Theme::School => "🎒",
        Theme::Transport => "🚂",
        Theme::City => "🏙️",
        Theme::Nature => "🌈",
        Theme::Sport => "⚽",
        Theme::Play => "🧸",
        Theme::Music => "🎸",
        Theme::People => "👩‍🚒",
        Theme::Tales => "🏰",
        Theme::Tools => "🔨",
        _ => "❓",
    }
}

fn players(messages: Messages) -> Markup {
    html! {
        section.stack {
            fieldset {
                legend { (t!(messages, "hangman-who")) }
                div #players.names {}
            }
            div #statistics.card.stack aria-live="polite" hidden {}
            button #forget.button.quiet type="button" hidden { (t!(messages, "hangman-forget")) }
        }
    }
}
