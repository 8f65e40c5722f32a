//! The server itself.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::viewer::FromOwner;
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::Body;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(health)).routes(routes!(network)).routes(routes!(quit))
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

#[derive(Serialize, Deserialize, ToSchema)]
struct NetworkSwitch {
    /// Whether the server listens on the local network.
    lan: bool,
}

/// Opens the server to the local network, or closes it. The choice outlives a restart.
#[utoipa::path(
    post, path = "/api/network", security(("owner" = [])),
    request_body = NetworkSwitch, responses((status = OK, body = NetworkSwitch)),
)]
async fn network(
    State(app): State<Shared>,
    _: FromOwner,
    Body(wish): Body<NetworkSwitch>,
) -> Result<Json<NetworkSwitch>> {
    let switched = tokio::task::spawn_blocking(move || app.switch_lan(wish.lan)).await?;
    switched.map(|()| Json(wish)).map_err(|error| Error::Network(error.to_string()))
}

/// Stops the server.
#[utoipa::path(post, path = "/api/quit", security(("owner" = [])), responses((status = NO_CONTENT)))]
async fn quit(State(app): State<Shared>, _: FromOwner) -> StatusCode {
    app.stop();
    StatusCode::NO_CONTENT
}
