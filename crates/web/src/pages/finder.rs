//! The word finder and the board editor.

use axum::Router;

use crate::app::Shared;

pub(super) fn routes() -> Router<Shared> {
    Router::new()
}
