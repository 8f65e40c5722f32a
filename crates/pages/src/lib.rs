//! The HTML pages. A frame holds no stored data: the scripts in `assets/js` fill it from the API.
//!
//! ```
//! use slovoteka_lexicon::Language;
//! use slovoteka_pages::{Screen, Visit, frame};
//!
//! assert!(frame(Screen::Menu, Visit::new(Language::English)).contains("Hangman"));
//! ```

mod app;
pub mod assets;
mod confirm;
mod credits;
mod data;
mod files;
mod finder;
mod games;
mod hangman;
mod house_words;
mod icons;
mod join;
mod layout;
mod link_card;
mod manual;
mod markdown;
mod menu;
mod own_words;
mod pieces;
mod players;
mod program;
mod puzzle;
mod replay;
mod review;
mod rule_choice;
mod rules;
mod screen;
mod setup;
mod table;
mod visit;

pub use app::manifest;
pub use screen::Screen;
use slovoteka_lexicon::Language;
use slovoteka_messages::PLAY;
use slovoteka_service::RulesSheet;
pub use visit::Visit;

/// A whole page, before its script fills it.
pub fn frame(screen: Screen, mut visit: Visit) -> String {
    visit.screen = screen;
    let page = match screen {
        Screen::Menu => menu::page(visit),
        Screen::Setup => setup::page(visit),
        Screen::Table => table::page(visit),
        Screen::Replay => replay::page(visit, true),
        Screen::Review => replay::page(visit, false),
        Screen::Games => games::page(visit),
        Screen::Join if visit.is_app() => program::page(visit),
        Screen::Join => join::page(visit),
        Screen::Rules | Screen::GameRules => rules::page(visit),
        Screen::Credits => credits::page(visit),
        Screen::HouseWords => house_words::page(visit),
        Screen::Finder => finder::words::page(visit),
        Screen::Editor => finder::editor::page(visit),
        Screen::Hangman => hangman::round::page(visit),
        Screen::HangmanModes => hangman::modes::page(visit),
        Screen::HangmanComputer => hangman::computer::page(visit),
        Screen::HangmanClasses => hangman::classes::page(visit),
        Screen::HangmanPupil => hangman::pupil::page(visit),
        Screen::Manual => manual::page(visit),
        Screen::Players => players::list(visit),
        Screen::Player => players::page(visit, true),
        Screen::SeatedPlayer => players::page(visit, false),
        Screen::Puzzle => puzzle::page(visit),
    };
    page.into()
}

/// The page for a request that was refused with `message`.
pub fn trouble(visit: Visit, message: &str) -> String {
    layout::trouble(visit, message).into()
}

/// A rule set in words and pictures, as a part of a page.
pub fn rules_text(sheet: &RulesSheet, language: Language) -> String {
    rules::text(PLAY.speak(language), sheet).into()
}
