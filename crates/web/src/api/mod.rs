//! The JSON routes. The pages use the same ones.

mod games;
mod house_words;
mod invitations;
mod openapi;
mod polls;
mod rematch;
mod seats;
mod server;
mod setup;
mod stream;
mod turns;
mod viewer;

use axum::Router;

pub(crate) use self::turns::LaidTile;
use crate::app::Shared;

type Routes = utoipa_axum::router::OpenApiRouter<Shared>;

pub(crate) fn routes() -> Router<Shared> {
    let parts = [
        games::routes(),
        house_words::routes(),
        invitations::routes(),
        polls::routes(),
        rematch::routes(),
        seats::routes(),
        server::routes(),
        setup::routes(),
        stream::routes(),
        turns::routes(),
    ];
    openapi::described(parts.into_iter().fold(openapi::routes(), Routes::merge))
}
