//! Tokens, seats and the owner.

use std::fs;

use serde_json::json;

use crate::harness::{Game, Home};

#[test]
fn every_route_of_a_game_needs_its_token() {
    let home = Home::new();
    let server = home.start(&[]);
    let (game, other) = (Game::new(&server), Game::new(&server));
    let start = game.state();
    for (stranger, status, code) in [
        (game.through(&server), 401, "no_token"),
        (game.through(&server.bearing("wrong")), 403, "wrong_token"),
        (game.through(&server.bearing(&other.token)), 403, "wrong_token"),
    ] {
        for tail in ["", "/rules", "/events"] {
            stranger.get(tail).refused(status, code);
        }
        for tail in ["/turns", "/finish", "/preview"] {
            let body = json!({"version": start["version"], "exchange": ""});
            stranger.post(tail, &body).refused(status, code);
        }
    }
    assert_eq!(game.state(), start);
}

#[test]
fn a_seat_acts_for_itself_alone() {
    let home = Home::new();
    let server = home.start(&[]);
    let game = Game::new(&server);
    assert_eq!(game.state()["own_seats"], json!([0, 1]));
    assert_eq!(game.seat(1).state()["own_seats"], json!([1]));
    game.seat(1).exchange("").refused(403, "not_your_turn");
    game.seat(0).exchange("").json(200);
    game.seat(0).exchange("").refused(403, "not_your_turn");
    game.seat(1).exchange("").json(200);
    game.seat(0).finish().refused(403, "forbidden");
}

#[test]
fn a_browser_lists_only_the_games_it_has_tokens_for() {
    let home = Home::new();
    let server = home.start(&[]);
    let (own, other) = (Game::new(&server), Game::new(&server));
    let claims = json!({"tokens": {&own.id: own.token, &other.id: own.token}});
    let listed = server.post("/api/my-games", &claims).json(200);
    assert_eq!(listed.as_array().unwrap().len(), 1);
    assert_eq!(listed[0]["id"], own.id);
}

#[test]
fn only_the_owner_lists_all_games_and_quits() {
    let home = Home::new();
    let server = home.start(&[]);
    let game = Game::new(&server);
    for guest in [server.clone(), server.bearing(&game.token)] {
        guest.get("/api/games").refused(403, "owner_only");
        guest.post("/api/quit", &json!({})).refused(403, "owner_only");
        assert!(!guest.get("/").text.contains("Выйти из игры</"));
    }
    assert!(!server.get("/launch?key=wrong").headers.contains_key("set-cookie"));

    let welcome = server.get(&format!("/launch?key={}", home.owner_secret()));
    let cookie = welcome.headers["set-cookie"].to_str().unwrap();
    assert!(cookie.contains("HttpOnly"), "{cookie}");
    let owner = server.with("cookie", cookie.split(';').next().unwrap());
    assert!(owner.get("/").text.contains("Выйти из игры</"));
    assert_eq!(owner.get("/api/games").json(200)[0]["id"], game.id);
    game.through(&owner).exchange("").json(200);

    let mut events = game.events();
    events.next().unwrap();
    assert_eq!(owner.post("/api/quit", &json!({})).status, 204);
    assert_eq!(events.next(), None);
    assert!(server.wait().success());
}

#[test]
fn tokens_are_not_written_to_disk() {
    let home = Home::new();
    let server = home.start(&[]);
    let game = Game::new(&server);
    server.kill();
    let files = fs::read_dir(home.data_dir()).unwrap();
    let bytes: Vec<u8> = files.flat_map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains(&game.id));
    for token in game.seat_tokens.iter().chain([&game.token]) {
        assert!(!stored.contains(token));
    }
}
