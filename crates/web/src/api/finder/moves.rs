//! The best moves in a position that belongs to no game.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use slovoteka_engine::Vocabulary;
use slovoteka_erudit::{Layout, cgp, judge};
use slovoteka_messages::{Describe, t};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::doubts::{self, Doubt};
use crate::api::Routes;
use crate::app::Shared;
use crate::choice::RulesChoice;
use crate::error::{Error, Result};
use crate::http::Body;
use crate::speech::Speech;
use crate::view::{PlayView, WordsView};

const PLAYS: usize = 20;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(find_moves))
}

#[derive(Deserialize, ToSchema)]
struct PositionQuery {
    #[serde(flatten)]
    rules: RulesChoice,
    /// A line of CGP.
    position: String,
    /// Only well-known words, in cross-words too.
    common: Option<bool>,
}

/// A position as it was read, and its best moves.
#[derive(Serialize, ToSchema)]
struct FoundMoves<'a> {
    /// The rows, with `.` for an empty square and a blank in lower case.
    board: Vec<String>,
    rack: String,
    /// What could not have come about in a game under these rules.
    doubts: Vec<Doubt>,
    /// Up to 20, the highest score first.
    plays: Vec<PlayView<'a>>,
    /// False where a turn may be several words: the plays are then the best found.
    exact: bool,
    words: WordsView,
}

/// Finds the best moves in a position.
#[utoipa::path(post, path = "/api/moves", request_body = PositionQuery, responses((status = OK, body = FoundMoves)))]
async fn find_moves(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Body(query): Body<PositionQuery>,
) -> Result<Response> {
    let rules = query.rules.resolve(&app)?;
    let position = cgp::parse(&query.position, &rules).map_err(|cause| Error::Unusable {
        code: "bad_position",
        message: t!(messages, "editor-bad-position", cause = cause.describe(messages.language())),
    })?;
    let vocabulary = if query.common == Some(true) { Vocabulary::Common } else { Vocabulary::All };
    let (words, _) = app.lists.for_rules(&rules).await?;
    let adviser = app.thinkers.adviser(&rules, &words).await?;
    let answer = move || {
        let cgp::Position { board, rack } = &position;
        let best = (!rack.is_empty()).then(|| adviser.best_plays(board, rack, vocabulary, PLAYS));
        let plays: Vec<_> = (best.iter().flatten())
            .filter_map(|found| judge(&rules, board, rack, &found.tiles, words.list()).ok())
            .collect();
        let found = FoundMoves {
            board: board.rows(),
            rack: rack.to_string(),
            doubts: doubts::about(&position, &rules, words.list(), messages),
            plays: plays.iter().map(PlayView::new).collect(),
            exact: rules.switches().layout != Layout::Anywhere,
            words: WordsView::new(&words, messages),
        };
        Json(found).into_response()
    };
    // Anyone may send a rack of blanks, which must not hold up the bots of real games.
    app.thinkers.slowly(answer).await
}
