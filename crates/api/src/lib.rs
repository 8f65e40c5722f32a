//! The routes under `/api`. Each parses its request, calls the service and answers. The router needs
//! no socket, so the server and a browser's worker run the same one.

mod client;
mod dictionary;
mod extract;
mod games;
mod hangman;
mod identity;
mod openapi;
mod refusal;
mod review;
mod rules;
mod seats;
mod stream;

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use slovoteka_service::Service;

pub use self::client::{Client, Limit, Permit};
pub use self::extract::{Body, Params, Query};
pub use self::identity::{As, language, owner_cookie};
pub use self::refusal::{Refused, explained};
pub use self::rules::RulesText;

/// Routes with their description.
pub type Routes = utoipa_axum::router::OpenApiRouter<Service>;

type Answer<T> = Result<axum::Json<T>, Refused>;

/// A file for the browser to save. `name` is our own, never a user's.
fn attachment(name: &str, content: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_DISPOSITION, disposition)], content).into_response()
}

/// Every route, a home's `own` included. A refusal leaves it without a body: see [`explained`].
pub fn router(own: Routes, rules_text: RulesText) -> Router<Service> {
    let parts = [
        dictionary::routes(),
        games::routes(),
        hangman::routes(),
        review::routes(),
        rules::routes(rules_text),
        seats::routes(),
        stream::routes(),
        own,
    ];
    openapi::described(parts.into_iter().fold(openapi::routes(), Routes::merge))
}
