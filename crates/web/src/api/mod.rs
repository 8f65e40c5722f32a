//! The JSON routes. The pages use the same ones.

mod games;
mod house_words;
mod server;
mod setup;
mod stream;
mod turns;
mod viewer;

use axum::Router;
use axum::routing::{get, post};

use crate::app::Shared;

type Routes = utoipa_axum::router::OpenApiRouter<Shared>;

pub(crate) fn routes() -> Router<Shared> {
    Router::from(server::routes().merge(house_words::routes()))
        .route("/api/setup", post(setup::check))
        .route("/api/games", get(games::list).post(setup::create))
        .route("/api/my-games", post(games::mine))
        .route("/api/games/{id}", get(games::state))
        .route("/api/games/{id}/rules", get(games::rules))
        .route("/api/games/{id}/events", get(stream::events))
        .route("/api/games/{id}/preview", post(turns::preview))
        .route("/api/games/{id}/turns", post(turns::take))
        .route("/api/games/{id}/finish", post(turns::finish))
}
