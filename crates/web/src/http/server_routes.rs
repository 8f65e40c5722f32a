//! The server itself.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use slovoteka_api::{As, Body, Refused, Routes, routes};
use slovoteka_service::{Code, Error, Owner, Service};
use utoipa::ToSchema;

use super::Site;

pub(super) fn routes(site: &Arc<Site>) -> Routes {
    routes!(health, network, quit).with(site.clone())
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
    Extension(site): Extension<Arc<Site>>,
    _: As<Owner>,
    Body(switch): Body<NetworkSwitch>,
) -> Result<Json<NetworkSwitch>, Refused> {
    let switched = tokio::task::spawn_blocking(move || site.switch_lan(switch.lan)).await;
    switched.map_err(|_| Code::Internal)?.map_err(|error| Error::detailed(Code::Network, error))?;
    Ok(Json(switch))
}

/// Stops the server.
#[utoipa::path(post, path = "/api/quit", security(("owner" = [])), responses((status = NO_CONTENT)))]
async fn quit(State(service): State<Service>, _: As<Owner>) -> StatusCode {
    service.stop();
    StatusCode::NO_CONTENT
}
