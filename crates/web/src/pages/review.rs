//! The review of a game.

use axum::Router;

use crate::app::Shared;

pub(super) fn routes() -> Router<Shared> {
    Router::new()
}
