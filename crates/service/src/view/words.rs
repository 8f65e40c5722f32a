use serde::Serialize;
use slovoteka_lexicon::WordSource;
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Messages, t};
use utoipa::ToSchema;

use crate::error::{describe_privately, file_name};
use crate::words::{Trouble, Words};

/// The word list in use.
#[derive(Serialize, ToSchema)]
pub(crate) struct WordsView {
    name: String,
    /// Why the file as it is now is not used.
    warning: Option<String>,
}

impl WordsView {
    pub(crate) fn new(words: &Words, messages: Messages) -> Self {
        let file = match &words.source {
            WordSource::File(path) => harmless(&file_name(path).to_string_lossy()),
            WordSource::Builtin(_) => String::new(),
        };
        let name = match words.builtin() {
            Some(language) => t!(messages, "words-builtin", language = language.code()),
            None => t!(messages, "words-file", name = &file),
        };
        let warning = words.trouble.as_ref().map(|trouble| {
            let cause = match trouble {
                Trouble::File(error) => describe_privately(error, messages.language()),
                Trouble::OtherAlphabet => t!(messages, "words-no-own-letters", name = &file),
            };
            let key = if words.builtin().is_some() { "words-lost" } else { "words-trouble" };
            t!(messages, key, cause = cause)
        });
        Self { name, warning }
    }
}
