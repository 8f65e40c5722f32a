//! All that a frame depends on. None of it is stored data, which scripts fetch from the API.

use serde_json::{Map, Value, json};
use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::Language;
use slovoteka_messages::{Messages, PLAY};

use crate::Screen;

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
}

impl Visit<'_> {
    /// A guest's visit to a program that was started with nothing.
    pub fn new(language: Language) -> Self {
        Self { messages: PLAY.speak(language), is_owner: false, rules: None, has_own_words: false }
    }

    pub(crate) fn link(self, screen: Screen) -> &'static str {
        screen.address()
    }

    pub(crate) fn for_scripts(self) -> Value {
        let addresses = Screen::all().map(|it| (it.name().to_owned(), self.link(it).into()));
        json!({"owner": self.is_owner, "addresses": addresses.collect::<Map<_, _>>()})
    }
}
