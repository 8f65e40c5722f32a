//! The server itself.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::viewer::FromOwner;
use crate::app::Shared;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(health)).routes(routes!(quit))
}

#[derive(Serialize, ToSchema)]
struct Health {
    program: &'static str,
    version: &'static str,
}

/// Says that the server is up.
#[utoipa::path(get, path = "/api/health", responses((status = OK, body = Health)))]
async fn health() -> Json<Health> {
    Json(Health { program: "slovoteka", version: env!("CARGO_PKG_VERSION") })
}

/// Stops the server.
#[utoipa::path(post, path = "/api/quit", security(("owner" = [])), responses((status = NO_CONTENT)))]
async fn quit(State(app): State<Shared>, _: FromOwner) -> StatusCode {
    app.stop();
    StatusCode::NO_CONTENT
}
