//! Games on the players' own words.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Game, Home, Server, across};

/// A game on `own.txt`, which by now holds the whole rack as a word.
fn game_on_own_words(home: &Home) -> (Server, Game) {
    home.write("own.txt", "кот\n");
    let server = home.start(&["--words", "own.txt", "--seed", "1"]);
    let game = Game::new(&server);
    assert!(!accepts_rack(&game));
    home.write("own.txt", &format!("кот\n{}\n", game.rack()));
    (server, game)
}

fn accepts_rack(game: &Game) -> bool {
    let trial = json!({"play": across(7, 7, &game.rack())});
    game.post("/preview", &trial).json(200)["refusal"].is_null()
}

#[track_caller]
fn assert_names(text: &Value, file: &str) {
    assert!(text.as_str().is_some_and(|text| text.contains(file)), "{text}");
}

#[test]
fn an_edit_counts_from_the_next_move() {
    let home = Home::new();
    let (_server, game) = game_on_own_words(&home);
    game.play(&across(7, 7, &game.rack())).json(200);
}

#[test]
fn an_unusable_edit_keeps_the_last_good_list_and_warns() {
    let home = Home::new();
    let (_server, game) = game_on_own_words(&home);
    assert!(accepts_rack(&game));
    home.write("own.txt", "");
    assert!(accepts_rack(&game));
    assert_names(&game.state()["words"]["warning"], "own.txt");

    home.write("own.txt", "дом\n");
    assert!(!accepts_rack(&game));
    assert_eq!(game.state()["words"]["warning"], Value::Null);
}

#[test]
fn a_game_keeps_its_list_across_a_restart_with_other_words() {
    let home = Home::new();
    let (server, game) = game_on_own_words(&home);
    server.kill();
    home.write("other.txt", "дом\n");
    let server = home.start(&["--words", "other.txt"]);
    assert!(accepts_rack(&game.on(&server)));
    assert_names(&Game::new(&server).state()["words"]["name"], "other.txt");

    server.kill();
    fs::remove_file(home.path("own.txt")).unwrap();
    let server = home.start(&[]);
    assert!(accepts_rack(&game.on(&server)));
    assert_names(&game.on(&server).state()["words"]["warning"], "own.txt");
}

#[test]
fn words_beside_the_executable_are_the_default() {
    let home = Home::new();
    let word_count = |server: &Server| {
        server.post("/api/setup", &json!({})).json(200)["word_count"].as_u64().unwrap()
    };
    assert!(word_count(&home.start(&[])) > 50_000);
    home.write("words.txt", "кот\nдом\n");
    let elsewhere = home.data_dir();
    let server = Server::spawn(home.serve().args(["--listen", "0"]).current_dir(elsewhere));
    assert_eq!(word_count(&server), 2);
    server.kill();
    assert!(word_count(&home.start(&["--words", "ru"])) > 50_000);
}

#[test]
fn an_unusable_file_stops_the_launch() {
    let home = Home::new();
    home.write("empty.txt", "");
    fs::File::create(home.path("huge.txt")).unwrap().set_len(65 << 20).unwrap();
    for name in ["absent.txt", "empty.txt", "huge.txt"] {
        assert!(home.fail_to_start(&["--words", name]).contains(name));
    }
    home.write("words.txt", "123\n");
    assert!(home.fail_to_start(&[]).contains("words.txt"));
}
