//! Games on everyone's own device: joining, seats and links.

use serde_json::{Value, json};

use crate::harness::{Game, Home, across};

fn private() -> Value {
    json!({"rules": "scrabble-ru"})
}

fn column(state: &Value, field: &str) -> Value {
    state["players"].as_array().unwrap().iter().map(|player| player[field].clone()).collect()
}

fn shown_racks(game: &Game) -> Vec<bool> {
    column(&game.state(), "rack").as_array().unwrap().iter().map(Value::is_string).collect()
}

#[test]
fn guests_take_seats_and_the_start_removes_the_free_ones() {
    let home = Home::new();
    let server = home.start(&[]);
    let host = Game::lobby(&server, 4, &private());
    let guest = host.guest();
    let [anya, leaver] = ["Аня", "<b>"].map(|name| guest.sit_down(name));
    leaver.delete("/seats/1").json(200);
    host.post("/start", &json!({})).refused(422, "too_few_players");
    anya.exchange("").refused(409, "not_started");

    let [_, borya] = ["", "Боря"].map(|name| guest.sit_down(name));
    assert_eq!(column(&host.state(), "name"), json!(["Аня", "Игрок 2", "Боря", "Игрок 4"]));
    guest.post("/seats", &json!({"name": "a\nb"})).refused(422, "bad_setup");
    host.delete("/seats/1").json(200);
    let mut events = borya.events();
    assert_eq!(events.next().unwrap()["own_seats"], json!([2]));
    let started = host.post("/start", &json!({})).json(200);
    assert_eq!(column(&started, "name"), json!(["Аня", "Боря"]));
    assert_eq!(events.next().unwrap()["own_seats"], json!([1]));
    host.post("/start", &json!({})).refused(409, "already_started");
    guest.post("/seats", &json!({})).refused(409, "no_free_seat");
    leaver.get("").refused(403, "wrong_token");
}

#[test]
fn a_retried_request_for_a_seat_takes_one() {
    let home = Home::new();
    let server = home.start(&[]);
    let guest = Game::lobby(&server, 3, &json!({})).guest();
    let wish = json!({"name": "Аня", "key": "0123456789abcdef"});
    assert_eq!(guest.post("/seats", &wish).json(201), guest.post("/seats", &wish).json(201));
    assert_eq!(column(&guest.state(), "free"), json!([false, true, true]));
    guest.post("/seats", &json!({"key": "short"})).refused(400, "malformed");
}

#[test]
fn each_token_sees_and_does_only_what_is_its_own() {
    let home = Home::new();
    let server = home.start(&[]);
    let host = Game::on_devices(&server, 2, &private());
    let (guest, waiting) = (host.guest(), host.seat(1));
    assert_eq!(shown_racks(&host), [false, false]);
    assert_eq!(shown_racks(&guest), [false, false]);
    assert_eq!(shown_racks(&waiting), [false, true]);

    let version = host.state()["version"].clone();
    let play = across(7, 7, "ЪЪ");
    let body = json!({"version": version, "play": play, "seat": 0, "ask": "words", "poll": 1, "agree": true});
    let attempts = [
        (&host, "/turns /preview /polls /votes"),
        (
            &guest,
            "/turns /preview /polls /votes /resign /finish /start /invite /host /seats/0/link /rematch",
        ),
        (
            &waiting,
            "/preview /resign /finish /start /invite /host /seats /seats/0/link /seats/1/link",
        ),
    ];
    for (who, routes) in attempts {
        for route in routes.split(' ') {
            who.post(route, &body).refused(403, "forbidden");
        }
    }
    for who in [&guest, &waiting] {
        who.delete("").refused(403, "forbidden");
        who.delete("/seats/0").refused(403, "forbidden");
    }
    waiting.post("/turns", &body).refused(403, "not_your_turn");
    // Not `not_on_rack`, which would tell of the mover's tiles.
    waiting.post("/polls", &body).refused(422, "not_playing");
    assert_eq!(host.state()["version"], version);

    let stranger = server.bearing(&guest.token);
    stranger.get("/api/games").refused(403, "owner_only");
    stranger.post("/api/quit", &json!({})).refused(403, "owner_only");
    Game::new(&server).through(&stranger).get("").refused(403, "wrong_token");
}

#[test]
fn a_new_link_voids_the_old_one_and_ends_its_stream() {
    let home = Home::new();
    let server = home.start(&[]);
    let host = Game::on_devices(&server, 2, &private());
    let (lost, rack) = (host.seat(0), host.seat(0).rack());
    let mut events = lost.events();
    events.next().unwrap();
    let link = host.post("/seats/0/link", &json!({})).json(200);
    assert_eq!(events.next(), None);
    let url = link["links"][0]["url"].as_str().unwrap();
    assert!(url.ends_with(&format!(
        "/games/{}#token={}",
        host.id,
        link["token"].as_str().unwrap()
    )));
    host.post("/seats/2/link", &json!({})).refused(422, "not_playing");

    server.kill();
    let server = home.start(&[]);
    let host = host.on(&server);
    host.seat(0).get("").refused(403, "wrong_token");
    assert_eq!(host.holding(&link["token"]).rack(), rack);

    let owner = host.through(&server.bearing(&home.owner_secret()));
    let heir = host.holding(&owner.post("/host", &json!({})).json(200)["token"]);
    assert_eq!(heir.state()["is_host"], true);
    host.get("").refused(403, "wrong_token");
}

#[test]
fn whoever_takes_a_freed_seat_gets_its_rack() {
    let home = Home::new();
    let server = home.start(&[]);
    let host = Game::on_devices(&server, 2, &private());
    let rack = host.seat(0).rack();
    host.delete("/seats/0").json(200);
    assert_eq!(host.guest().sit_down("Вера").rack(), rack);
    host.seat(0).get("").refused(403, "wrong_token");
    Game::new(&server).delete("/seats/0").refused(403, "forbidden");
}

#[test]
fn an_invitation_outlives_a_restart_until_it_is_renewed() {
    let home = Home::new();
    let server = home.start(&[]);
    let host = Game::lobby(&server, 2, &json!({}));
    let code = host.guest().token;
    server.kill();
    let server = home.start(&[]);
    let host = host.on(&server);
    let guest = host.guest();
    assert_eq!(guest.token, code);

    let join = |code: &str| server.post("/api/join", &json!({"code": code}));
    let typed = format!("{}-{} ", &code[..5], &code[5..]).replace('0', "O").to_lowercase();
    assert_eq!(join(&typed).json(200)["token"], code.as_str());
    join(&host.token).refused(404, "no_such_invitation");
    host.post("/invite", &json!({"renew": true})).json(200);
    join(&code).refused(404, "no_such_invitation");
    guest.get("").refused(403, "wrong_token");
}

#[test]
fn the_rest_play_on_after_a_resignation() {
    let home = Home::new();
    let server = home.start(&[]);
    let host = Game::on_devices(&server, 3, &private());
    let resign = |seat: usize| host.seat(seat).post("/resign", &json!({"seat": seat}));
    assert_eq!(resign(0).json(200)["to_move"], 1);
    resign(0).refused(422, "not_playing");
    host.seat(1).exchange("").json(200);
    assert_eq!(host.seat(2).exchange("").json(200)["to_move"], 1);
    let last = resign(2).json(200);
    assert_eq!((&last["ending"], &last["players"][1]["place"]), (&json!("resigned"), &json!(1)));
    assert_eq!(last["asides"][1], json!({"kind": "resigned", "seat": 2, "after": 2, "turn": null}));
}

#[test]
fn a_rematch_is_one_game_for_all_with_the_same_tokens() {
    let home = Home::new();
    let server = home.start(&[]);
    let host = Game::on_devices(&server, 3, &json!({"rules": "erudit", "turn_seconds": 600}));
    let code = host.guest().token;
    host.post("/rematch", &json!({})).refused(409, "game_not_over");
    host.finish().json(200);
    let ids = std::thread::scope(|scope| {
        let ask = |seat| host.seat(seat).post("/rematch", &json!({})).json(200)["id"].clone();
        [0, 1, 2].map(|seat| scope.spawn(move || ask(seat))).map(|asked| asked.join().unwrap())
    });
    assert!(ids.iter().all(|id| *id == host.state()["rematch"]));

    let mut next = host.clone();
    next.id = ids[0].as_str().unwrap().into();
    let state = next.seat(0).state();
    assert_eq!(column(&state, "name"), json!(["P1", "P2", "P0"]));
    assert_eq!((&state["own_seats"], &state["started"]), (&json!([2]), &json!(true)));
    assert_eq!((&state["clock"]["seconds"], &state["rematch"]), (&json!(600), &Value::Null));
    assert_eq!(next.guest().token, code);

    assert_eq!(next.delete("").status, 204);
    assert_ne!(host.post("/rematch", &json!({})).json(200)["id"], ids[0]);
}

#[test]
fn a_deleted_game_is_gone_from_streams_lists_and_disk() {
    let home = Home::new();
    let server = home.start(&[]);
    let (doomed, kept) = (Game::on_devices(&server, 2, &json!({})), Game::new(&server));
    let code = doomed.guest().token;
    let mut events = doomed.seat(0).events();
    events.next().unwrap();
    assert_eq!(doomed.delete("").status, 204);
    assert_eq!(events.next(), None);
    doomed.get("").refused(404, "no_such_game");

    server.kill();
    let server = home.start(&[]);
    doomed.on(&server).get("").refused(404, "no_such_game");
    server.post("/api/join", &json!({"code": code})).refused(404, "no_such_invitation");
    let listed = server.bearing(&home.owner_secret()).get("/api/games").json(200);
    assert_eq!(listed.as_array().unwrap().len(), 1);
    assert_eq!((&listed[0]["id"], &listed[0]["devices"]), (&json!(kept.id), &json!(false)));
}

#[test]
fn the_clock_passes_and_ends_a_game_that_everyone_has_left() {
    let home = Home::new();
    let server = home.start(&[]);
    for seconds in [4, 3601, -1] {
        let setup = json!({"players": [{}, {}], "turn_seconds": seconds});
        server.post("/api/games", &setup).refused(422, "bad_clock");
    }
    let lobby = Game::lobby(&server, 2, &json!({"turn_seconds": 5})).state();
    assert_eq!(lobby["clock"], json!({"seconds": 5, "left_ms": 5000, "running": false}));

    let brief = json!({"turn_seconds": 5, "house_rules": {"scoreless_rounds": 1}});
    let host = Game::on_devices(&server, 2, &brief);
    let last = host.events().find(|state| state["finished"] == true).unwrap();
    let turns = last["turns"].as_array().unwrap();
    assert_eq!(turns.iter().map(|turn| &turn["kind"]).collect::<Vec<_>>(), ["timeout"; 2]);
    assert_eq!((&last["ending"], &last["clock"]["running"]), (&json!("stalled"), &json!(false)));
}
