//! The JSON routes. The pages use the same ones.

mod finder;
mod games;
mod hangman;
mod hints;
mod house_words;
mod invitations;
mod meanings;
mod openapi;
mod polls;
mod rematch;
mod review;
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
        finder::routes(),
        games::routes(),
        hangman::routes(),
        hints::routes(),
        house_words::routes(),
        invitations::routes(),
        meanings::routes(),
        polls::routes(),
        rematch::routes(),
        review::routes(),
        seats::routes(),
        server::routes(),
        setup::routes(),
        stream::routes(),
        turns::routes(),
    ];
    openapi::described(parts.into_iter().fold(openapi::routes(), Routes::merge))
}
