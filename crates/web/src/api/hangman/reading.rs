//! Showing a teacher what a file holds, before it becomes a class's list.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use slovoteka_lexicon::file::{self, FileError, Part};
use slovoteka_messages::{Describe, t};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::sharing::MAX_WORDS;
use crate::app::Shared;
use crate::error::Result;
use crate::http::{Query, Upload};
use crate::speech::Speech;

const MAX_FILE_BYTES: usize = 256 << 10;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(read))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Choice {
    /// Leaves out the first row that would be read.
    #[serde(default)]
    drop_header: bool,
    /// The only column to read, from 0.
    column: Option<usize>,
    /// What a refusal calls the file.
    name: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct ListReading {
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

/// Reads a word file as `--words` does. It stores nothing.
#[utoipa::path(
    post, path = "/api/hangman/readings", params(Choice),
    request_body(content = String, content_type = "text/plain"),
    responses((status = OK, body = ListReading)),
)]
async fn read(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Query(choice): Query<Choice>,
    Upload(bytes): Upload<MAX_FILE_BYTES>,
) -> Result<Json<ListReading>> {
    let part = Part { drops_header: choice.drop_header, column: choice.column };
    let read =
        app.thinkers.quickly(move || Ok((file::parse_part(&bytes, part)?, file::columns(&bytes)?)));
    let name = choice.name.unwrap_or_else(|| t!(messages, "hangman-pasted-name"));
    let (reading, columns) = read.await?.map_err(|cause| FileError { path: name.into(), cause })?;
    let column = |(column, first_word)| ListColumn { column, first_word };
    Ok(Json(ListReading {
        words: reading.list.iter().take(MAX_WORDS).map(|entry| entry.word.into()).collect(),
        total: reading.list.len(),
        skipped: reading.skipped.describe(messages.language()),
        columns: columns.into_iter().map(column).collect(),
    }))
}
