//! Showing a teacher what a file holds, before it becomes a class's list.

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::file::{self, FileError, Part};
use slovoteka_messages::{Describe, t};
use utoipa::{IntoParams, ToSchema};

use super::sharing::MAX_WORDS;
use crate::error::Result;
use crate::{Caller, Lane};

/// Which part of a file to read.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FilePart {
    /// Leaves out the first row that would be read.
    #[serde(default)]
    drop_header: bool,
    /// The only column to read, from 0.
    column: Option<usize>,
    /// What a refusal calls the file.
    name: Option<String>,
}

/// What a file holds.
#[derive(Serialize, ToSchema)]
pub struct ListReading {
    /// No more than a list may hold.
    words: Vec<String>,
    /// How many were read.
    total: usize,
    /// Sentences on the entries that are no words.
    skipped: String,
    columns: Vec<ListColumn>,
}

#[derive(Serialize, ToSchema)]
struct ListColumn {
    /// From 0.
    column: usize,
    first_word: String,
}

impl Caller {
    /// Reads a word file as `--words` does. It stores nothing.
    pub async fn read_list(&self, bytes: Vec<u8>, choice: FilePart) -> Result<ListReading> {
        let part = Part { drops_header: choice.drop_header, column: choice.column };
        let read = move || Ok((file::parse_part(&bytes, part)?, file::columns(&bytes)?));
        let name = choice.name.unwrap_or_else(|| t!(self.messages(), "hangman-pasted-name"));
        let read = self.service.home().compute(Lane::Quick, read).await?;
        let (reading, columns) = read.map_err(|cause| FileError { path: name.into(), cause })?;
        let column = |(column, first_word)| ListColumn { column, first_word };
        Ok(ListReading {
            words: reading.list.iter().take(MAX_WORDS).map(|entry| entry.word.into()).collect(),
            total: reading.list.len(),
            skipped: reading.skipped.describe(self.language),
            columns: columns.into_iter().map(column).collect(),
        })
    }
}
