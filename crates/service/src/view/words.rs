use serde::Serialize;
use slovoteka_lexicon::WordSource;
use slovoteka_messages::{Messages, t};
use utoipa::ToSchema;

use crate::error::{describe_privately, file_name};
use crate::words::Words;

/// The word list in use.
#[derive(Serialize, ToSchema)]
pub(crate) struct WordsView {
    name: String,
    /// Why the file as it is now is not used.
    warning: Option<String>,
}

impl WordsView {
    pub(crate) fn new(words: &Words, messages: Messages) -> Self {
        let name = match &words.source {
            WordSource::Builtin(language) => {
                t!(messages, "words-builtin", language = language.code())
            }
            WordSource::File(path) => {
                t!(messages, "words-file", name = file_name(path).to_string_lossy())
            }
        };
        let warning = words.trouble.as_ref().map(|trouble| {
            t!(messages, "words-trouble", cause = describe_privately(trouble, messages.language()))
        });
        Self { name, warning }
    }
}
