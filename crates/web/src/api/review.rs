//! Reviewing games, and GCG files.

mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use slovoteka_engine::Review;
use slovoteka_erudit::{Transcript, gcg, judge};
use slovoteka_messages::{Describe, Messages, t};
use utoipa::ToSchema;
use utoipa_axum::routes;

use self::view::ReviewView;
use super::Routes;
use super::turns::{LaidTile, placements};
use super::viewer::Viewer;
use crate::app::{App, Shared};
use crate::error::{Error, Explanation, Result};
use crate::http::{Body, Upload};
use crate::lists::Words;
use crate::speech::Speech;
use crate::view::PlayView;

/// A real game takes a small part of this. It bounds what an endless one can cost.
const SEARCH_TIME: Duration = Duration::from_secs(5);
/// A file grows as it is decoded and quoted.
const MAX_ATTEMPT_BYTES: usize = 3 * gcg::MAX_FILE_BYTES;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(review_game))
        .routes(routes!(attempt_in_game))
        .routes(routes!(export))
        .routes(routes!(review_file))
        .routes(routes!(attempt_in_file))
}

/// A game to review, and the words that it is held to.
struct Subject {
    sheet: Transcript,
    words: Arc<Words>,
}

impl Subject {
    /// A game in play is refused: its review would show racks, and give hints for free.
    fn of_game(viewer: &Viewer) -> Result<Self> {
        let now = viewer.table.snapshot();
        let view = viewer.view(&now)?;
        if !now.game.is_over() {
            let message = t!(viewer.messages, "review-too-early");
            return Err(Error::Unusable { code: "review_too_early", message });
        }
        let sheet = Transcript::of(&now.game, |seat| view.shows_rack(seat));
        Ok(Self { sheet, words: now.words.clone() })
    }

    async fn of_file(app: &App, text: String, messages: Messages) -> Result<Self> {
        let read = app.thinkers.quickly(move || gcg::read(&text, None)).await?;
        let mut sheet = read.map_err(|error| unusable("bad_gcg", &error, messages))?;
        let (words, _) = app.lists.for_rules(&sheet.rules).await?;
        let looked_up = app.thinkers.quickly(move || {
            sheet.look_up(words.list());
            Self { sheet, words }
        });
        looked_up.await
    }

    async fn review(self, app: &App) -> Result<(Transcript, Review)> {
        let adviser = app.thinkers.adviser(&self.sheet.rules, &self.words).await?;
        let reviewed = app.thinkers.slowly(move || {
            let due = Instant::now() + SEARCH_TIME;
            let review = adviser.review(&self.sheet, self.words.list(), || Instant::now() < due);
            (self.sheet, review)
        });
        reviewed.await
    }

    fn judge(&self, attempt: &Attempt, messages: Messages) -> Result<Response> {
        let Some((board, entry)) = self.sheet.positions().nth(attempt.turn) else {
            return Err(Error::Malformed("`turn` is past the last one".into()));
        };
        let judged = placements(&attempt.play).and_then(|tiles| {
            judge(&self.sheet.rules, &board, &entry.rack, &tiles, self.words.list())
        });
        let refusal = judged.as_ref().err().map(|it| Error::from(it.clone()).explain(messages));
        let play = judged.as_ref().ok().map(PlayView::new);
        Ok(Json(AttemptVerdict { play, refusal }).into_response())
    }
}

fn unusable(code: &'static str, error: &impl Describe, messages: Messages) -> Error {
    Error::Unusable { code, message: error.describe(messages.language()) }
}

/// Another try at a turn.
#[derive(Deserialize, ToSchema)]
struct Attempt {
    /// An index into the review's `turns`.
    turn: usize,
    play: Vec<LaidTile>,
}

#[derive(Deserialize, ToSchema)]
struct AttemptInFile {
    /// The file's text, as its review gave it.
    gcg: String,
    #[serde(flatten)]
    attempt: Attempt,
}

#[derive(Serialize, ToSchema)]
struct AttemptVerdict<'a> {
    /// The score, if the tiles would have been accepted.
    play: Option<PlayView<'a>>,
    /// The reason, if they would not.
    refusal: Option<Explanation>,
}

/// Reviews a finished game.
#[utoipa::path(
    get,
    path = "/api/games/{id}/review",
    security(("token" = [])),
    responses((status = OK, body = ReviewView)),
)]
async fn review_game(State(app): State<Shared>, viewer: Viewer) -> Result<Response> {
    let (sheet, review) = Subject::of_game(&viewer)?.review(&app).await?;
    Ok(Json(ReviewView::new(&sheet, &review, None, viewer.messages)).into_response())
}

/// Judges another try at a turn of a finished game.
#[utoipa::path(
    post,
    path = "/api/games/{id}/review/attempts",
    request_body = Attempt,
    security(("token" = [])),
    responses((status = OK, body = AttemptVerdict)),
)]
async fn attempt_in_game(viewer: Viewer, Body(attempt): Body<Attempt>) -> Result<Response> {
    Subject::of_game(&viewer)?.judge(&attempt, viewer.messages)
}

/// The game as a GCG file, without the racks that the token may not see.
#[utoipa::path(
    get,
    path = "/api/games/{id}/gcg",
    security(("token" = [])),
    responses((status = OK, body = String, content_type = "text/plain")),
)]
async fn export(viewer: Viewer) -> Result<Response> {
    let now = viewer.table.snapshot();
    let view = viewer.view(&now)?;
    let text = gcg::write(&Transcript::of(&now.game, |seat| view.shows_rack(seat)))
        .map_err(|error| unusable("not_in_gcg", &error, viewer.messages))?;
    let disposition = format!("attachment; filename=\"slovoteka-{}.gcg\"", viewer.table.id);
    Ok(([(header::CONTENT_DISPOSITION, disposition)], text).into_response())
}

/// Reviews the GCG file that is the body. Nothing is stored.
#[utoipa::path(
    post,
    path = "/api/review",
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = ReviewView)),
)]
async fn review_file(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Upload(bytes): Upload<{ gcg::MAX_FILE_BYTES }>,
) -> Result<Response> {
    let text = app.thinkers.quickly(move || gcg::decode(&bytes)).await?;
    let text = text.map_err(|error| unusable("bad_gcg", &error, messages))?;
    let (sheet, review) =
        Subject::of_file(&app, text.clone(), messages).await?.review(&app).await?;
    Ok(Json(ReviewView::new(&sheet, &review, Some(&text), messages)).into_response())
}

/// Judges another try at a turn of a GCG file.
#[utoipa::path(
    post,
    path = "/api/review/attempts",
    request_body = AttemptInFile,
    responses((status = OK, body = AttemptVerdict)),
)]
async fn attempt_in_file(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Body(AttemptInFile { gcg, attempt }): Body<AttemptInFile, MAX_ATTEMPT_BYTES>,
) -> Result<Response> {
    Subject::of_file(&app, gcg, messages).await?.judge(&attempt, messages)
}
