//! The API's description.

use serde_json::{Value, json};

use crate::harness::{Game, Home};

fn references<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
    found.extend(value["$ref"].as_str());
    let children = value.as_object().into_iter().flat_map(|object| object.values());
    children
        .chain(value.as_array().into_iter().flatten())
        .for_each(|child| references(child, found));
}

#[test]
fn it_is_whole_and_matches_the_server() {
    let home = Home::new();
    let server = home.start(&[]);
    let description = server.get("/api/openapi.json").json(200);
    let mut found = Vec::new();
    references(&description, &mut found);
    assert!(found.contains(&"#/components/schemas/GameView"));
    for reference in found {
        assert!(description.pointer(&reference[1..]).is_some(), "{reference}");
    }

    let game = Game::new(&server);
    let fields = |object: &Value| object.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let described = &description["components"]["schemas"]["GameView"]["properties"];
    assert_eq!(fields(described), fields(&game.state()));

    for (path, item) in description["paths"].as_object().unwrap() {
        let path = path.replace("{id}", &game.id).replace("{seat}", "0");
        for method in
            ["get", "post", "delete"].into_iter().filter(|method| item[method].is_object())
        {
            let mut responses = item[method]["responses"].as_object().unwrap().values();
            assert!(responses.all(|response| response["description"].is_string()), "{path}");
            let answer = match method {
                "get" => server.get(&path),
                "post" => server.post(&path, &json!({})),
                _ => server.delete(&path),
            };
            let is_guarded = answer.text.contains("no_token") || answer.text.contains("owner_only");
            assert_eq!(is_guarded, item[method]["security"].is_array(), "{method} {path}");
        }
    }
}
