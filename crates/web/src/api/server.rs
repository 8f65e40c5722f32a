//! The server itself.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;

use super::viewer::FromOwner;
use crate::app::Shared;

#[derive(Serialize)]
pub(super) struct Health {
    program: &'static str,
    version: &'static str,
}

/// Says that the server is up.
pub(super) async fn health() -> Json<Health> {
    Json(Health { program: "slovoteka", version: env!("CARGO_PKG_VERSION") })
}

/// Stops the server.
pub(super) async fn quit(State(app): State<Shared>, _: FromOwner) -> StatusCode {
    app.stop();
    StatusCode::NO_CONTENT
}
