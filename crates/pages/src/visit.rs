//! All that a frame depends on. None of it is stored data, which scripts fetch from the API.

use serde_json::{Map, Value, json};
use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::Language;
use slovoteka_messages::{Messages, PLAY};

use crate::{Screen, assets};

/// Who opens a page, and what the program was started with.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Visit<'a> {
    pub(crate) messages: Messages,
    /// Whether the visitor is the owner.
    pub is_owner: bool,
    /// The rule set that is offered first, if one was named.
    pub rules: Option<&'a RuleSet>,
    /// Whether a word list was named, or lies beside the program.
    pub has_own_words: bool,
    /// The address of the project's repository, whose releases hold the program.
    pub source_url: Option<&'a str>,
    /// In the app: the folder of its workers.
    workers: Option<&'a str>,
    /// The page that is asked for.
    pub(crate) screen: Screen,
}

impl<'a> Visit<'a> {
    /// A guest's visit to a program that was started with nothing.
    pub fn new(language: Language) -> Self {
        Self {
            messages: PLAY.speak(language),
            is_owner: false,
            rules: None,
            has_own_words: false,
            source_url: None,
            workers: None,
            screen: Screen::Menu,
        }
    }

    /// A visit to the app, whose workers are in the folder `workers`. Every visitor is its owner.
    pub fn of_app(language: Language, workers: &'a str) -> Self {
        Self { is_owner: true, workers: Some(workers), ..Self::new(language) }
    }

    pub(crate) fn is_app(self) -> bool {
        self.workers.is_some()
    }

    pub(crate) fn other_language(self) -> Language {
        match self.messages.language() {
            Language::Russian => Language::English,
            _ => Language::Russian,
        }
    }

    pub(crate) fn link(self, screen: Screen) -> String {
        let (address, file) = (screen.address(), screen.file(self.messages.language()));
        match self.is_app() {
            true if address.contains("{id}") => format!("{file}?id={{id}}"),
            true => file,
            false => address.into(),
        }
    }

    /// The app may be served from any folder, so its addresses are relative.
    pub(crate) fn asset(self, path: &str) -> String {
        format!("{}assets/{}/{path}", if self.is_app() { "" } else { "/" }, assets::HASH)
    }

    pub(crate) fn for_scripts(self) -> Value {
        let addresses = Screen::all().map(|it| (it.name().to_owned(), self.link(it).into()));
        json!({"owner": self.is_owner, "workers": self.workers, "addresses": addresses.collect::<Map<_, _>>()})
    }
}
