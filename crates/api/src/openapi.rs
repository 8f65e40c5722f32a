//! The API's description, made from the routes themselves.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use slovoteka_service::{Explanation, Service};
use utoipa::OpenApi;

use crate::Routes;

#[derive(OpenApi)]
#[openapi(
    info(title = "slovoteka", description = "Russian word games: Hangman and Erudit"),
    components(schemas(Explanation))
)]
struct Description;

/// `routes`, and one more that describes them.
pub(crate) fn described(routes: Routes) -> Router<Service> {
    let Routes { router, descriptions } = routes;
    let description = Arc::new(LazyLock::new(move || {
        let mut description = Description::openapi();
        descriptions.iter().for_each(|describe| describe(&mut description));
        completed(json!(description))
    }));
    router.route("/api/openapi.json", get(async move || Json(Value::clone(&description))))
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
    let paths = description["paths"].as_object().into_iter().flat_map(|paths| paths.values());
    let operations = paths.flat_map(|item| item.as_object().into_iter().flat_map(|it| it.values()));
    let mut answers = Vec::from_iter(operations.map(|operation| operation["responses"].clone()));
    let mut seen = BTreeSet::new();
    while let Some(answer) = answers.pop() {
        if let Some(place) = answer["$ref"].as_str().filter(|&it| seen.insert(it.to_owned()))
            && let Some(schema) = description.pointer_mut(&place[1..])
        {
            require_nullable(schema);
            answers.push(schema.clone());
        }
        answers.extend(children(&answer).cloned());
    }
    description
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    let fields = value.as_object().into_iter().flat_map(|object| object.values());
    fields.chain(value.as_array().into_iter().flatten())
}

/// In an answer, a field that may be null is never left out.
fn require_nullable(schema: &mut Value) {
    let is_nullable = |field: &Value| {
        children(&field["type"]).any(|kind| kind == "null")
            || children(&field["oneOf"]).any(|choice| choice["type"] == "null")
    };
    if let Some(fields) = schema["properties"].as_object() {
        let nullable = fields.iter().filter(|(_, it)| is_nullable(it)).map(|(name, _)| json!(name));
        schema["required"] = children(&schema["required"]).cloned().chain(nullable).collect();
    }
    let parts = schema.get_mut("allOf").and_then(Value::as_array_mut);
    parts.into_iter().flatten().for_each(require_nullable);
}
