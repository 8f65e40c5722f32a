//! Showing what a word file holds, before it becomes a list.

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::file::{self, Card, FileError, Glossary, Part, Phrases, Unusable};
use slovoteka_lexicon::{Language, WordList};
use slovoteka_messages::{Describe, Messages, t};
use utoipa::{IntoParams, ToSchema};

use crate::error::Result;
use crate::{Caller, Lane};

/// A class's whole list, and enough of a longer one to see that it was read right.
const MAX_WORDS: usize = 500;

/// Which part of a file to read.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FilePart {
    /// Leaves out the first row that would be read.
    #[serde(default)]
    drop_header: bool,
    /// The only column to read words from, from 0.
    column: Option<usize>,
    /// What the file is called.
    name: Option<String>,
}

/// How to read a file that is only shown.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReadingOptions {
    /// Keeps the entries of several words.
    #[serde(default)]
    phrases: bool,
}

/// What a file holds.
#[derive(Serialize, ToSchema)]
pub struct ListReading {
    /// The first 500, once sorted.
    words: Vec<String>,
    /// The first 500 in the file's order, with their clues.
    entries: Vec<ListEntry>,
    /// How many were read.
    total: usize,
    /// Sentences, one a line, on all that was left out or taken for a title or a header.
    skipped: String,
    columns: Vec<ListColumn>,
}

#[derive(Serialize, ToSchema)]
struct ListEntry {
    word: String,
    #[schema(required)]
    clue: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct ListColumn {
    /// From 0.
    column: usize,
    first_word: String,
}

impl ListReading {
    fn of(Glossary { cards, skipped, columns, .. }: Glossary, language: Language) -> Self {
        let sorted = WordList::of(cards.iter().map(|card| card.word.as_str()));
        let entry = |Card { word, clue, .. }| ListEntry { word, clue };
        let column = |(column, first_word)| ListColumn { column, first_word };
        Self {
            words: sorted.iter().take(MAX_WORDS).map(|entry| entry.word.into()).collect(),
            total: cards.len(),
            entries: cards.into_iter().take(MAX_WORDS).map(entry).collect(),
            skipped: skipped.describe(language),
            columns: columns.into_iter().map(column).collect(),
        }
    }
}

impl FilePart {
    pub(super) fn name(&self, messages: Messages) -> String {
        self.name
            .clone()
            .filter(|name| name.contains(slovoteka_erudit::is_visible))
            .unwrap_or_else(|| t!(messages, "hangman-pasted-name"))
    }
}

impl Caller {
    /// What `parse` makes of a part of a file.
    pub(super) async fn read_file<T: Send + 'static>(
        &self,
        choice: &FilePart,
        parse: impl FnOnce(Part) -> Result<T, Unusable> + Send + 'static,
    ) -> Result<T> {
        let part = Part { drops_header: choice.drop_header, column: choice.column };
        let read = self.service.home().compute(Lane::Lists, move || parse(part)).await?;
        Ok(read.map_err(|cause| FileError { path: choice.name(self.messages()).into(), cause })?)
    }

    /// Reads a word file as `--words` does. It stores nothing.
    pub async fn read_list(
        &self,
        bytes: Vec<u8>,
        choice: FilePart,
        options: ReadingOptions,
    ) -> Result<ListReading> {
        let phrases = if options.phrases { Phrases::Kept } else { Phrases::Skipped };
        let language = self.language;
        let parse =
            move |part| Ok(ListReading::of(file::parse_glossary(&bytes, part, phrases)?, language));
        self.read_file(&choice, parse).await
    }
}
