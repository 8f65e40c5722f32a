//! The routes under `/api`. Each parses its request, calls the service and answers. The router needs
//! no socket, so the server and a browser's worker run the same one.

mod classes;
mod client;
mod dictionary;
mod extract;
mod files;
mod games;
mod hangman;
mod identity;
mod openapi;
mod players;
mod puzzles;
mod refusal;
mod review;
mod routes;
mod rules;
mod seats;
mod stream;
mod word_lists;

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};
#[doc(hidden)]
pub use pastey::paste;
use slovoteka_service::Service;

pub use self::client::{Client, Limit, Permit};
pub use self::extract::{Body, Params, Query};
pub use self::identity::{As, language, owner_cookie};
pub use self::refusal::{Refused, explained};
pub use self::routes::Routes;
pub use self::rules::RulesText;

type Answer<T> = Result<axum::Json<T>, Refused>;

/// A file for the browser to save. `name` is our own, never a user's.
fn attachment(name: &str, content: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_DISPOSITION, disposition)], content).into_response()
}

/// Every route, a home's `own` included. A refusal leaves it without a body: see [`explained`].
pub fn router(own: Routes, rules_text: RulesText) -> Router<Service> {
    let parts = [
        classes::routes(),
        dictionary::routes(),
        files::routes(),
        games::routes(),
        hangman::routes(),
        players::routes(),
        puzzles::routes(),
        review::routes(),
        rules::routes(rules_text),
        seats::routes(),
        stream::routes(),
        word_lists::routes(),
        own,
    ];
    let routes = parts.into_iter().fold(Routes::default(), Routes::merge);
    if cfg!(target_family = "wasm") { routes.router } else { openapi::described(routes) }
}
