//! The routes, their statuses and the shape of a refusal.

use serde_json::{Value, json};
use ureq::SendBody;

use crate::harness::{Game, Home, across};

#[test]
fn a_game_runs_from_setup_to_finish() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let game = Game::new(&server);
    let start = game.state();
    assert_eq!(start["board"], json!(vec![".".repeat(15); 15]));
    assert_eq!((&start["finished"], &start["to_move"]), (&json!(false), &json!(0)));

    let word = game.opening();
    let mut tiles = across(7, 7, word);
    tiles.as_array_mut().unwrap().reverse();
    let preview = game.post("/preview", &json!({"play": tiles})).json(200);
    assert_eq!(preview["play"]["words"][0]["word"], word);
    assert_eq!(game.state(), start);

    let played = game.play(&tiles).json(200);
    assert_eq!(played["board"][7], format!(".......{word:.<8}"));
    assert_eq!(played["players"][0]["score"], preview["play"]["points"]);
    assert_eq!(played["players"][0]["rack"].as_str().unwrap().chars().count(), 7);
    assert_eq!(played["to_move"], 1);
    assert_eq!(game.state(), played);

    assert_eq!(game.exchange(&game.rack()).json(200)["turns"][1]["swapped"], 7);
    assert_eq!(game.exchange("").json(200)["turns"][2]["kind"], "pass");
    let end = game.finish().json(200);
    assert_eq!(end["finished"], true);
    assert_eq!([&end["players"][0]["place"], &end["players"][1]["place"]], [1, 2]);
    game.exchange("").refused(409, "game_over");
    game.finish().refused(409, "game_over");
}

#[test]
fn reaching_the_limit_ends_the_game() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let game = Game::set_up(&server, &json!({"players": [{}, {}], "points_limit": 2}));
    assert_eq!(game.play(&across(7, 7, game.opening())).json(200)["finished"], true);
}

#[test]
fn a_refused_turn_changes_nothing() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let game = Game::new(&server);
    let (start, word) = (game.state(), game.opening());
    for (tiles, code) in [
        (json!([]), "no_tiles"),
        (across(0, 0, word), "off_centre"),
        (across(7, 14, word), "off_board"),
        (across(-1, 7, word), "off_board"),
        (across(263, 7, word), "off_board"),
        (across(7, 7, "ЪЪЪЪЪЪЪ"), "not_on_rack"),
        (across(7, 7, &game.rack()), "not_a_word"),
    ] {
        let message = game.play(&tiles).refused(422, code);
        let preview = game.post("/preview", &json!({"play": tiles})).json(200);
        assert_eq!(preview["refusal"], json!({"error": code, "message": message}));
    }
    game.exchange("ЪЪЪЪЪЪЪ").refused(422, "not_on_rack");
    game.post("/turns", &json!({"version": 99, "exchange": ""})).refused(409, "stale_version");
    game.post("/finish", &json!({"version": 99})).refused(409, "stale_version");
    assert_eq!(game.state(), start);
}

#[test]
fn an_impossible_setup_is_refused() {
    let home = Home::new();
    let server = home.start(&[]);
    for (setup, code) in [
        (json!({"players": [{}]}), "bad_setup"),
        (json!({"players": [{}, {}, {}, {}, {}]}), "bad_setup"),
        (json!({"players": [{"name": "я".repeat(1000)}, {}]}), "bad_setup"),
        (json!({"players": [{}, {}], "points_limit": 0}), "bad_setup"),
        (json!({"players": [{}, {}], "points_limit": -5}), "bad_setup"),
        (json!({"players": [{}, {}], "rules": "chess"}), "unknown_rules"),
    ] {
        server.post("/api/games", &setup).refused(422, code);
    }
    assert_eq!(server.bearing(&home.owner_secret()).get("/api/games").json(200), json!([]));
}

#[test]
fn malformed_requests_are_refused_in_the_same_shape() {
    let home = Home::new();
    let server = home.start(&[]);
    let game = Game::new(&server);
    let (start, host) = (game.state(), server.bearing(&game.token));
    for path in ["/api/games".into(), game.path("/turns"), game.path("/finish")] {
        for body in [&b""[..], b"{", b"null", b"[]", b"{}", b"\xff\xfe", &[b'['; 5000]] {
            host.post_raw(&path, body).refused(400, "malformed");
        }
    }
    let version = &start["version"];
    for turn in [
        json!({"version": version}),
        json!({"version": "one", "exchange": ""}),
        json!({"version": version, "exchange": "", "play": []}),
        json!({"version": version, "play": [{"row": 7, "col": 7, "letter": "ДА"}]}),
        json!({"version": version, "play": [{"row": 7.5, "col": 7, "letter": "Д"}]}),
    ] {
        game.post("/turns", &turn).refused(400, "malformed");
    }
    assert_eq!(game.state(), start);

    server.get("/api/nothing").refused(404, "not_found");
    host.get("/api/games/nothing").refused(404, "no_such_game");
    host.get("/api/games/%FF").refused(404, "not_found");
    game.get("/turns").refused(405, "wrong_method");
    let page = server.get("/nothing");
    assert!(page.status == 404 && page.text.contains("<html"), "{page:?}");
}

#[test]
fn a_body_may_fill_the_limit_and_no_more() {
    let home = Home::new();
    let server = home.start(&[]);
    let setup = r#"{"players": [{}, {}]}"#;
    let full = " ".repeat((64 << 10) - setup.len()) + setup;
    server.post_raw("/api/games", &full).json(201);
    let over = full + " ";
    server.post_raw("/api/games", &over).refused(413, "too_large");
    let mut unmeasured = over.as_bytes();
    server.post_raw("/api/games", SendBody::from_reader(&mut unmeasured)).refused(413, "too_large");
}

#[test]
fn names_stay_as_typed_and_blank_ones_are_numbered() {
    let home = Home::new();
    let server = home.start(&[]);
    let setup = json!({"players": [{"name": "<b>Аня</b>"}, {"name": " "}]});
    for (language, numbered) in [("ru", "Игрок 2"), ("en", "Player 2")] {
        let state = Game::set_up(&server.with("accept-language", language), &setup).state();
        let names: [&Value; 2] = [0, 1].map(|seat| &state["players"][seat]["name"]);
        assert_eq!(names, ["<b>Аня</b>", numbered]);
    }
}

#[test]
fn messages_follow_the_language_asked_for() {
    let home = Home::new();
    let server = home.start(&[]);
    let game = Game::new(&server);
    for (accepted, russian) in
        [("ru", true), ("de", true), ("en-GB,ru;q=0.5", false), ("en;q=0.1,ru", true)]
    {
        let client = server.with("accept-language", accepted);
        for message in [
            client.get("/api/nothing").refused(404, "not_found"),
            game.on(&client).play(&json!([])).refused(422, "no_tiles"),
        ] {
            assert_eq!(message.contains(|c| ('а'..='я').contains(&c)), russian, "{message}");
        }
    }
}

#[test]
fn a_seed_repeats_the_draws() {
    let draws = |options: &[&str]| {
        let home = Home::new();
        let server = home.start(options);
        let game = Game::new(&server);
        let swapped = game.exchange(&game.rack()).json(200);
        (swapped["players"].clone(), Game::new(&server).rack())
    };
    assert_eq!(draws(&["--seed", "7"]), draws(&["--seed", "7"]));
    assert_ne!(draws(&["--seed", "7"]), draws(&["--seed", "8"]));
    assert_ne!(draws(&[]), draws(&[]));
}
