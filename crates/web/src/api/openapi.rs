//! The API's description, made from the routes themselves.

use std::sync::Arc;

use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use utoipa::OpenApi;

use super::Routes;
use crate::app::Shared;
use crate::error::Explanation;

#[derive(OpenApi)]
#[openapi(
    info(title = "slovoteka", description = "Russian word games: Hangman and Erudit"),
    components(schemas(Explanation))
)]
struct Description;

/// No routes yet, under the API's title.
pub(super) fn routes() -> Routes {
    Routes::with_openapi(Description::openapi())
}

/// `routes`, and one more that describes them.
pub(super) fn described(routes: Routes) -> Router<Shared> {
    let (router, description) = routes.split_for_parts();
    let description = Arc::new(description);
    router.route("/api/openapi.json", get(async move || Json(completed(json!(*description)))))
}

/// Adds what all routes have in common, which none of them repeats.
fn completed(mut description: Value) -> Value {
    let bearer = |what| json!({"type": "http", "scheme": "bearer", "description": what});
    description["components"]["securitySchemes"] = json!({
        "token": bearer("A token of this game"),
        "player": bearer("A random key of 16 characters or more, which a Hangman player makes up and keeps"),
        "owner": bearer("The key in `slovoteka owner-link`"),
    });
    let refusal = json!({
        "description": "A refusal, which changes nothing",
        "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Explanation"}}},
    });
    for (path, item) in description["paths"].as_object_mut().into_iter().flatten() {
        for (method, operation) in item.as_object_mut().into_iter().flatten() {
            for (_, response) in operation["responses"].as_object_mut().into_iter().flatten() {
                response["description"] = "Done".into();
            }
            operation["responses"]["default"] = refusal.clone();
            // Handlers in different modules share names, and an id must be unique.
            let words = path.split(|symbol: char| !symbol.is_alphanumeric()).skip(2);
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            operation["operationId"] = format!("{method}_{}", words.join("_")).into();
        }
        let names = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        let parameter = |name| json!({"name": name, "in": "path", "required": true, "schema": {"type": "string"}});
        item["parameters"] = names.map(parameter).collect();
    }
    description
}
