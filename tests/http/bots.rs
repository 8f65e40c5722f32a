//! Bots and hints.

use serde_json::{Value, json};

use crate::harness::{Answer, Game, Home};

fn against(level: u8, rules: &str) -> Value {
    json!({"rules": rules, "hints": true, "players": [{"name": "Аня"}, {"bot": level}]})
}

fn after_turns(game: &Game, count: usize) -> Value {
    game.events().find(|state| state["turns"].as_array().unwrap().len() >= count).unwrap()
}

fn hint(game: &Game) -> Answer {
    game.post("/hints", &json!({"version": game.state()["version"]}))
}

#[test]
fn a_bot_answers_shows_no_rack_and_cannot_be_played_for() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let game = Game::set_up(&server, &against(3, "scrabble-ru"));
    assert_eq!(game.seat_tokens.len(), 1);
    let passed = game.exchange("").json(200);
    assert!(passed["players"][0]["rack"].is_string() && passed["players"][1]["rack"].is_null());
    let state = after_turns(&game, 2);
    assert_eq!((&state["turns"][1]["kind"], &state["own_seats"]), (&json!("play"), &json!([0])));
    assert_eq!(
        (&state["players"][1]["name"], &state["players"][1]["bot"]),
        (&json!("Знаток"), &json!(3))
    );
    game.post("/seats/1/link", &json!({})).refused(422, "not_playing");
    game.post("/preview", &json!({"seat": 1, "play": []})).refused(403, "forbidden");
    server.post("/api/games", &against(6, "erudit")).refused(422, "bad_setup");

    let undone =
        game.post("/polls", &json!({"version": state["version"], "ask": "take_back"})).json(200);
    assert_eq!((&undone["turns"], &undone["to_move"]), (&json!([]), &json!(0)));
}

#[test]
fn a_bot_that_was_thinking_resumes_after_a_kill() {
    let home = Home::new();
    let server = home.start(&[]);
    let game = Game::set_up(&server, &against(5, "erudit"));
    game.exchange("").json(200);
    server.kill();
    let server = home.start(&[]);
    assert_eq!(after_turns(&game.on(&server), 2)["turns"][1]["seat"], 1);
}

#[test]
fn bots_alone_play_to_the_end_and_stop_when_the_last_person_resigns() {
    let home = Home::new();
    let server = home.start(&[]);
    let bots = Game::set_up(&server, &json!({"players": [{"bot": 4}, {"bot": 4}]}));
    let last = bots.events().find(|state| state["finished"] == true).unwrap();
    assert_eq!(
        (&last["ending"], &last["players"][1]["name"]),
        (&json!("stalled"), &json!("Мастер 2"))
    );

    let host =
        Game::set_up(&server, &json!({"devices": true, "players": [{"bot": 1}, {}, {"bot": 2}]}));
    let person = host.guest().sit_down("Аня");
    host.post("/start", &json!({})).json(200);
    assert_eq!(after_turns(&person, 1)["own_seats"], json!([1]));
    assert_eq!(person.post("/resign", &json!({"seat": 1})).json(200)["ending"], "resigned");
}

#[test]
fn a_hint_comes_in_steps_to_its_player_alone_and_marks_the_turn() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let wordless = Game::on_devices(&server, 2, &json!({"rules": "erudit", "hints": true})).seat(0);
    assert!(hint(&wordless).json(200)["hint"]["place"].is_null());
    hint(&wordless).refused(422, "hint_spent");

    let host = Game::on_devices(&server, 2, &json!({"rules": "erudit", "hints": true}));
    hint(&host.seat(1)).refused(403, "not_your_turn");
    let first = hint(&host.seat(0)).json(200)["hint"].clone();
    assert!(first["place"]["row"].is_u64() && first["points"].is_null() && first["play"].is_null());
    let second = hint(&host.seat(0)).json(200)["hint"].clone();
    assert!(second["points"].is_i64() && second["play"].is_null());

    server.kill();
    let server = home.start(&[]);
    let host = host.on(&server);
    let third = hint(&host.seat(0)).json(200)["hint"].clone();
    hint(&host.seat(0)).refused(422, "hint_spent");
    assert!(host.state()["hint"].is_null() && host.seat(1).state()["hint"].is_null());
    host.seat(0).play(&third["play"]["tiles"]).json(200);
    let state = host.seat(1).state();
    assert_eq!(
        (&state["turns"][0]["points"], &state["turns"][0]["hint"]),
        (&second["points"], &json!(3))
    );
    assert!(state["hint"].is_null());
    hint(&Game::new(&server)).refused(422, "no_hints");
}

#[test]
fn hints_and_bots_honour_house_words() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let owner = server.bearing(&home.owner_secret());
    let game = Game::set_up(&server, &against(4, "original"));
    let kept = game.rack();
    owner.post("/api/house-words", &json!({"keep": [kept]})).json(200);
    let [.., hinted] = [(); 3].map(|()| hint(&game).json(200));
    assert_eq!(hinted["hint"]["play"]["words"][0]["word"], kept);

    let reply = || {
        game.exchange("").json(200);
        let state = after_turns(&game, 2);
        game.post("/polls", &json!({"version": state["version"], "ask": "take_back"})).json(200);
        state["turns"][1]["words"][0]["word"].clone()
    };
    let favourite = reply();
    assert_eq!(reply(), favourite);
    owner.post("/api/house-words", &json!({"ban": [favourite]})).json(200);
    assert_ne!(reply(), favourite);
}
