//! The word finder and the board editor.

mod editor;
mod words;

use axum::Router;
use axum::routing::get;

use crate::app::Shared;

pub(super) fn routes() -> Router<Shared> {
    Router::new().route("/words", get(words::page)).route("/board", get(editor::page))
}
