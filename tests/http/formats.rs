//! What a release has stored opens whole in every later one.
//!
//! Each folder of `tests/fixtures` has a database of one format, and what the release that wrote it
//! answered. They are never edited. `record_the_current_format` makes the one for a new format.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::hangman::{begin, guess, path, player, today_in_utc};
use crate::hangman_classes::Class;
use crate::harness::{Client, Game, Home, Server, across};

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

fn folder_for(database: &Path) -> PathBuf {
    let database = Connection::open(database).unwrap();
    let format: i64 = database.query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap();
    fixtures().join(format!("format-{format}"))
}

fn home_with(fixture: &Path) -> Home {
    let home = Home::new();
    fs::copy(fixture.join("slovoteka.db"), home.database()).unwrap();
    // Or they would expire as the fixture ages.
    let renew = "UPDATE hangman_rounds SET changed_ms = changed_ms + unixepoch() * 1000;
                 UPDATE hangman_lists SET used_ms = unixepoch() * 1000";
    Connection::open(home.database()).unwrap().execute_batch(renew).unwrap();
    home
}

pub(crate) fn home_of_format(format: u32) -> Home {
    home_with(&fixtures().join(format!("format-{format}")))
}

/// Without a token, the owner asks.
fn answer(home: &Home, server: &Client, request: &Value) -> Value {
    let token = request["token"].as_str().map_or_else(|| home.owner_secret(), String::from);
    server.bearing(&token).get(request["path"].as_str().unwrap()).json(200)
}

/// Later releases may add fields.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, then) in fields {
                assert_holds(&now[name], then, &format!("{place}.{name}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn every_format_opens_whole_and_plays_on() {
    for folder in fs::read_dir(fixtures()).unwrap().map(|entry| entry.unwrap().path()) {
        let home = home_with(&folder);
        let server = home.start(&[]);
        let recorded = fs::read_to_string(folder.join("answers.jsonl")).unwrap();
        let recorded: Vec<Value> =
            recorded.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        for request in &recorded {
            let place = request["path"].as_str().unwrap();
            assert_holds(&answer(&home, &server, request), &request["answer"], place);
        }
        let is_to_move = |request: &&Value| {
            let state = &request["answer"];
            request["token"].is_string()
                && state["finished"] == false
                && state["started"] == true
                && state["own_seats"][0] == state["to_move"]
        };
        let passes = recorded.iter().filter(is_to_move).map(|request| {
            let turn = json!({"version": request["answer"]["version"], "exchange": ""});
            let mover = server.bearing(request["token"].as_str().unwrap());
            mover.post(&format!("{}/turns", request["path"].as_str().unwrap()), &turn).status
        });
        assert_eq!(passes.collect::<Vec<_>>(), [200; 5]);
    }
}

#[test]
fn the_current_format_has_a_fixture() {
    let home = Home::new();
    home.quit(home.start(&[]));
    assert!(folder_for(&home.database()).is_dir());
}

#[test]
#[ignore = "writes a fixture"]
fn record_the_current_format() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let mut requests = play_erudit(&server);
    requests.extend(play_hangman(&server));
    requests.extend(hold_a_lesson(&server));
    let edit = json!({"keep": ["котэ", "selfie"], "ban": ["ёж"]});
    server.bearing(&home.owner_secret()).post("/api/house-words", &edit).json(200);
    requests.extend(play_on_an_uploaded_list(&server, &home.owner_secret()));
    requests.extend(play_with_remembered_people(&server.bearing(&home.owner_secret())));
    requests.extend(play_a_rated_bot(&server.bearing(&home.owner_secret())));
    let lists =
        ["/api/house-words", "/api/games", "/api/games?finished=true", "/api/hangman/statistics"];
    requests.extend(lists.map(|path| json!({"path": path})));
    home.quit(server);

    let folder = folder_for(&home.database());
    fs::create_dir(&folder).unwrap();
    fs::copy(home.database(), folder.join("slovoteka.db")).unwrap();
    let server = home.start(&[]);
    let line = |mut request: Value| {
        request["answer"] = answer(&home, &server, &request);
        // These follow the day, the port or the wording, and not what is stored.
        for passing in ["/days/current", "/links", "/words/name"] {
            let (parent, name) = passing.rsplit_once('/').unwrap();
            let parent = request["answer"].pointer_mut(parent).and_then(Value::as_object_mut);
            parent.map(|fields| fields.remove(name));
        }
        format!("{request}\n")
    };
    fs::write(folder.join("answers.jsonl"), requests.into_iter().map(line).collect::<String>())
        .unwrap();
}

/// A finished and an unfinished game of each rule set, a lobby, and a game with every kind of event.
fn play_erudit(server: &Client) -> Vec<Value> {
    let act = |game: &Game, route: &str, mut body: Value| {
        body["version"] = game.state()["version"].clone();
        game.post(route, &body).json(200)
    };
    let mut games = vec![Game::lobby(server, 3, &json!({})).guest().sit_down("Вера")];
    for rules in ["original", "erudit", "scrabble-ru", "scrabble-en"] {
        let limit = (rules == "original").then_some(150);
        let setup =
            json!({"rules": rules, "points_limit": limit, "players": [{"bot": 4}, {"bot": 3}]});
        let bots = Game::set_up(server, &setup);
        bots.events().find(|state| state["finished"] == true);

        let setup =
            json!({"rules": rules, "hints": true, "players": [{"name": "Аня"}, {"bot": 2}]});
        let solo = Game::set_up(server, &setup);
        solo.exchange(&solo.rack()).json(200);
        solo.events().find(|state| state["to_move"] == 0);
        act(&solo, "/hints", json!({}));
        act(&solo, "/hints", json!({}));
        games.extend([bots, solo]);
    }

    let strict =
        json!({"rules": "scrabble-ru", "house_rules": {"strict": true}, "turn_seconds": 5});
    let host = Game::on_devices(server, 3, &strict);
    let seats = [0, 1, 2].map(|seat| host.holding(&json!(host.seat_tokens[seat])));
    let vote = |seat: usize, agree: bool| {
        act(&seats[seat], "/votes", json!({"poll": host.state()["poll"]["id"], "agree": agree}))
    };
    host.events().find(|state| state["to_move"] == 1);
    seats[1].play(&across(7, 7, &seats[1].rack().replace('?', ""))).json(200);
    act(&seats[1], "/polls", json!({"ask": "appeal"}));
    vote(0, true);
    vote(2, true);
    act(&seats[2], "/polls", json!({"ask": "finish"}));
    vote(0, false);
    act(&seats[2], "/resign", json!({"seat": 2}));
    act(&seats[0], "/polls", json!({"ask": "take_back"}));
    games.extend(seats.into_iter().chain([host.guest()]));

    let requests = |game: &Game| {
        ["", "/rules"].map(|tail| json!({"token": game.token, "path": game.path(tail)}))
    };
    games.iter().flat_map(requests).collect()
}

fn play_on_an_uploaded_list(server: &Server, owner: &str) -> [Value; 2] {
    let upload = ureq::post(server.url() + "/api/word-lists?name=own.txt");
    let mut list =
        upload.header("authorization", format!("Bearer {owner}")).send("кот\nдом").unwrap();
    let id = &list.body_mut().read_json::<Value>().unwrap()["id"];
    let game = Game::set_up(server, &json!({"words": id, "players": [{}, {}]}));
    game.finish().json(200);
    [json!({"path": "/api/word-lists"}), json!({"token": game.token, "path": game.path("")})]
}

/// A paused game with a total clock, in which one seat is skipped and another has gone to a bot.
fn play_with_remembered_people(owner: &Client) -> [Value; 3] {
    let setup = json!({"players": [{}, {}, {}], "devices": true, "total_seconds": 600});
    let id = &owner.post("/api/games", &setup).json(201)["id"];
    let game = format!("/api/games/{}", id.as_str().unwrap());
    let post = |tail: &str, body: Value| owner.post(&format!("{game}{tail}"), &body);
    for name in ["Аня", "Боря", "Вера"] {
        post("/seats", json!({"name": name})).json(201);
    }
    post("/start", json!({})).json(200);
    for (seat, fate) in [(1, "skip"), (2, "bot")] {
        owner.delete(&format!("{game}/seats/{seat}")).json(200);
        post(&format!("/seats/{seat}/fate"), json!({"do": fate, "level": 1})).json(200);
    }
    let anya = &post("/pause", json!({"paused": true})).json(200)["players"][0]["remembered"];
    let page = format!("/api/players/{}", anya.as_str().unwrap());
    [game.as_str(), "/api/players", &page].map(|path| json!({"path": path}))
}

/// A reviewed game against a matched bot, and one with a head start.
fn play_a_rated_bot(owner: &Client) -> [Value; 3] {
    let players = json!([{"name": "Гоша"}, {"my_level": true}]);
    let game = Game::set_up(owner, &json!({"players": players, "points_limit": 100}));
    while game.events().find(|it| it["to_move"] == 0 || it["finished"] == true).unwrap()["finished"]
        == false
    {
        game.exchange("").json(200);
    }
    game.get("/review").json(200);
    let page =
        format!("/api/players/{}", game.state()["players"][0]["remembered"].as_str().unwrap());
    let favoured = Game::set_up(owner, &json!({"players": [{"head_start": 40}, {"rating": 1234}]}));
    [game.path(""), page, favoured.path("")].map(|path| json!({"path": path}))
}

/// A class with a private link, a pupil who is through its list, and one in mid-round.
fn hold_a_lesson(server: &Server) -> Vec<Value> {
    let class = Class::new(server, &["уж", "мой дом"]);
    let key = &class.teacher.post(&class.path("/key"), &json!({})).json(200)["key"];
    class.play(&class.enrol(server, "vera", "Вера"), &["уж"]);
    let gosha = class.enrol(server, "gosha", "Гоша");
    let round = guess(&gosha, &class.next(&gosha)["word"]["round"], "б");
    let teachers = ["", "/results"].map(|rest| json!({"token": key, "path": class.path(rest)}));
    let pupils = [class.path("/cover"), path(&round, "")]
        .map(|path| json!({"token": "a-key-that-is-long-enough-gosha", "path": path}));
    [teachers, pupils].concat()
}

/// A round of each mode, ended or not, and a class.
fn play_hangman(server: &Server) -> Vec<Value> {
    let anna = player(server, "anna");
    let list = anna.post("/api/hangman/lists", &json!({"title": "5А", "words": ["уж"]})).json(201);
    let rounds = [
        (json!({"mode": "friend", "word": "ёжик"}), "ояежик"),
        (json!({"mode": "daily", "date": today_in_utc()}), "ъэщфцюшжхчйбгяызьмоаентсрвлкдпу"),
        (json!({"mode": "shared", "list": list["id"]}), "ауж"),
        (json!({"mode": "evil"}), "оа"),
        (json!({"mode": "random", "level": "hard"}), "ое"),
        (json!({"mode": "random", "theme": "birds", "player": "Ann"}), "ъэщфцюшжхчйбгяызьм"),
    ];
    let played =
        rounds.map(|(wish, letters)| path(&guess(&anna, &begin(&anna, &wish), letters), ""));
    let paths = played.into_iter().chain([
        format!("/api/hangman/lists/{}", list["id"].as_str().unwrap()),
        "/api/hangman/my-statistics?player=Ann".into(),
    ]);
    paths.map(|path| json!({"token": "a-key-that-is-long-enough-anna", "path": path})).collect()
}
