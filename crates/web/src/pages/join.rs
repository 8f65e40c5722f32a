//! Coming to a game by invitation.

use axum::Router;

use crate::app::Shared;

pub(super) fn routes() -> Router<Shared> {
    Router::new()
}
