//! What a game is played with.

use axum::response::Html;
use axum::routing::post;
use axum::{Extension, Json};
use serde::Deserialize;
use slovoteka_lexicon::Language;
use slovoteka_service::games::{Prospect, Viewer};
use slovoteka_service::view::RulesView;
use slovoteka_service::{Caller, RulesChoice, RulesSheet};
use utoipa::IntoParams;

use crate::{Answer, As, Body, Query, Refused, Routes, routes};

/// Renders a rule set as a part of a page.
pub type RulesText = fn(&RulesSheet, Language) -> String;

pub(crate) fn routes(render: RulesText) -> Routes {
    let mut routes = routes!(prospect, rules, named_text, chosen_text);
    routes.router = routes.router.route("/rules", post(chosen_text));
    routes.with(render)
}

/// Says which rules and words a game would get, without creating it.
#[utoipa::path(post, path = "/api/setup", request_body = RulesChoice, responses((status = OK, body = Prospect)))]
async fn prospect(As(caller): As<Caller>, Body(choice): Body<RulesChoice>) -> Answer<Prospect> {
    Ok(Json(caller.prospect(choice).await?))
}

/// The whole rule set of a game, with the fields of a rule file.
#[utoipa::path(
    get, path = "/api/games/{id}/rules", security(("token" = [])),
    responses((status = OK, body = RulesView)),
)]
async fn rules(As(viewer): As<Viewer>) -> Json<RulesView> {
    Json(viewer.rules())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Subject {
    /// A game's id.
    game: Option<String>,
    /// The name of a built-in rule set.
    preset: Option<String>,
}

/// The rules of a game, of a preset or else the default ones, as a part of a page.
#[utoipa::path(
    get, path = "/api/rules-text", params(Subject),
    responses((status = OK, body = String, content_type = "text/html")),
)]
async fn named_text(
    As(caller): As<Caller>,
    Extension(render): Extension<RulesText>,
    Query(subject): Query<Subject>,
) -> Result<Html<String>, Refused> {
    let sheet = match subject.game {
        Some(id) => caller.rules_of_game(&id).await?,
        None => caller.chosen_rules(RulesChoice::preset(subject.preset)).await?,
    };
    Ok(Html(render(&sheet, caller.language())))
}

/// The rules that a setup has come to, as a part of a page.
#[utoipa::path(
    post, path = "/api/rules-text", request_body = RulesChoice,
    responses((status = OK, body = String, content_type = "text/html")),
)]
async fn chosen_text(
    As(caller): As<Caller>,
    Extension(render): Extension<RulesText>,
    Body(choice): Body<RulesChoice>,
) -> Result<Html<String>, Refused> {
    Ok(Html(render(&caller.chosen_rules(choice).await?, caller.language())))
}
