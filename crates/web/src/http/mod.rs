//! HTTP itself: connections, guards, and the routes that only a server has.

mod connections;
mod guard;
mod pages;
mod server_routes;
mod site;

use std::sync::Arc;
use std::time::Duration;

use axum::{Router, middleware};
use slovoteka_api::Refused;
use slovoteka_service::Code;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};

pub(crate) use self::connections::serve;
pub(crate) use self::site::Site;

/// How long a client may take over a request's head, over its body, or to read any of an answer.
const CLIENT_PATIENCE: Duration = Duration::from_secs(15);

fn router(site: &Arc<Site>) -> Router {
    // A state is small and urgent: compressing it would cost more than it saves on a home network.
    let compressible =
        DefaultPredicate::new().and(NotForContentType::const_new("application/json"));
    slovoteka_api::router(server_routes::routes(site), slovoteka_pages::rules_text)
        .merge(pages::routes())
        .fallback(async || Refused::from(Code::NotFound))
        .method_not_allowed_fallback(async || Refused::from(Code::WrongMethod))
        .layer(middleware::from_fn_with_state(site.clone(), guard::guard))
        .layer(CompressionLayer::new().compress_when(compressible))
        .with_state(site.service.clone())
}
