//! Showing what a word file holds, before it becomes a list.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::file::{self, FileError, Part, Reading};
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
    /// The only column to read, from 0.
    column: Option<usize>,
    /// What the file is called.
    name: Option<String>,
}

/// What a file holds.
#[derive(Serialize, ToSchema)]
pub struct ListReading {
    /// The first 500.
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

impl FilePart {
    pub(super) fn name(&self, messages: Messages) -> String {
        self.name
            .clone()
            .filter(|name| name.contains(slovoteka_erudit::is_visible))
            .unwrap_or_else(|| t!(messages, "hangman-pasted-name"))
    }
}

impl Caller {
    /// The words of a part of a file, and the first word of each of its columns.
    pub(super) async fn read_file(
        &self,
        bytes: Vec<u8>,
        choice: &FilePart,
    ) -> Result<(Reading, BTreeMap<usize, String>)> {
        let part = Part { drops_header: choice.drop_header, column: choice.column };
        let read = move || Ok((file::parse_part(&bytes, part)?, file::columns(&bytes)?));
        let read = self.service.home().compute(Lane::Lists, read).await?;
        Ok(read.map_err(|cause| FileError { path: choice.name(self.messages()).into(), cause })?)
    }

    /// Reads a word file as `--words` does. It stores nothing.
    pub async fn read_list(&self, bytes: Vec<u8>, choice: FilePart) -> Result<ListReading> {
        let (reading, columns) = self.read_file(bytes, &choice).await?;
        let column = |(column, first_word)| ListColumn { column, first_word };
        Ok(ListReading {
            words: reading.list.iter().take(MAX_WORDS).map(|entry| entry.word.into()).collect(),
            total: reading.list.len(),
            skipped: reading.skipped.describe(self.language),
            columns: columns.into_iter().map(column).collect(),
        })
    }
}
