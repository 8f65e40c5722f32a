//! Backups through the API, and the word lists in them.

use std::fs;
use std::io::Read;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::harness::{Game, Home, Server, across, text};

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
}

fn download(home: &Home, server: &Server, path: &str) -> Vec<u8> {
    let request = agent().get(server.url() + path);
    let answer = request.header("authorization", format!("Bearer {}", home.owner_secret())).call();
    let mut bytes = Vec::new();
    answer.unwrap().into_body().into_reader().read_to_end(&mut bytes).unwrap();
    bytes
}

/// The refusal's message, if there is one.
fn restore(home: &Home, server: &Server, backup: &[u8]) -> Option<String> {
    let request = agent().post(server.url() + "/api/backup").header("accept-language", "en");
    let request = request.header("authorization", format!("Bearer {}", home.owner_secret()));
    let answer = request.send(backup).unwrap();
    (answer.status() != 204).then(|| {
        let refusal: Value = answer.into_body().read_json().unwrap();
        assert_eq!(refusal["error"], "bad_backup");
        refusal["message"].as_str().unwrap().into()
    })
}

/// An English game on `own.txt`, whose only words are CAT and the first rack.
fn english_game(home: &Home) -> (Server, Game) {
    home.write("own.txt", "cat\n");
    let server = home.start(&["--words", "own.txt", "--seed", "1"]);
    let game = Game::set_up(&server, &json!({"rules": "scrabble-en", "players": [{}, {}]}));
    home.write("own.txt", &format!("cat\n{}\n", game.rack().replace('?', "")));
    assert!(accepts_rack(&game));
    (server, game)
}

fn accepts_rack(game: &Game) -> bool {
    let trial = json!({"play": across(7, 7, &game.rack().replace('?', ""))});
    game.post("/preview", &trial).json(200)["refusal"].is_null()
}

fn warning(game: &Game) -> String {
    game.state()["words"]["warning"].as_str().unwrap_or_default().into()
}

#[test]
fn a_restore_keeps_what_it_replaces_and_ends_the_replaced_games() {
    let home = Home::new();
    let server = home.start(&[]);
    let (owner, kept) = (server.bearing(&home.owner_secret()), Game::new(&server));
    let (early, state) = (download(&home, &server, "/api/backup"), kept.state());
    kept.exchange("").json(200);
    let later = Game::new(&server);
    owner.post("/api/house-words", &json!({"keep": ["котэ"]})).json(200);
    let late = download(&home, &server, "/api/backup");
    let mut events = later.events();
    events.next().unwrap();

    assert_eq!(restore(&home, &server, &early), None);
    assert_eq!(events.next(), None);
    later.get("").refused(404, "no_such_game");
    assert_eq!(kept.state(), state);
    assert_eq!(owner.get("/api/house-words").json(200)["kept"], json!([]));

    let replaced = owner.get("/api/backup/replaced").json(200);
    assert_eq!(replaced[0]["games"], 2);
    let undo = download(&home, &server, &format!("/api/backup/replaced/{}", replaced[0]["id"]));
    assert_eq!(restore(&home, &server, &undo), None);
    later.exchange("").json(200);
    assert_eq!(owner.get("/api/house-words").json(200)["kept"], json!(["КОТЭ"]));
    assert_eq!(undo.len(), late.len());
}

#[test]
fn a_damaged_or_newer_backup_changes_nothing() {
    let home = Home::new();
    let server = home.start(&[]);
    let game = Game::new(&server);
    let sound = download(&home, &server, "/api/backup");
    let state = game.exchange("").json(200);
    let mut misspelt = sound.clone();
    let name = sound.windows(8).position(|bytes| bytes == b"original").unwrap();
    misspelt[name] = b'O';
    // Without its checksum, as a backup of format 3 is.
    let edited = |sql: &str| {
        fs::write(home.path("edited.db"), &sound[..sound.len() / 512 * 512]).unwrap();
        Connection::open(home.path("edited.db")).unwrap().execute_batch(sql).unwrap();
        fs::read(home.path("edited.db")).unwrap()
    };
    let damaged = [
        misspelt,
        Vec::new(),
        b"not a database ".repeat(100),
        sound[..10].to_vec(),
        sound[..sound.len() / 2].to_vec(),
        edited("PRAGMA application_id = 7"),
        edited("DELETE FROM events"),
        edited("UPDATE setups SET setup = '{'"),
        edited("DROP TABLE house_words"),
        edited("PRAGMA foreign_keys = OFF; DELETE FROM games"),
    ];
    for (index, backup) in damaged.iter().enumerate() {
        assert!(
            restore(&home, &server, backup).is_some_and(|it| it.contains("damaged")),
            "{index}"
        );
    }
    assert!(
        restore(&home, &server, &edited("PRAGMA user_version = 99")).unwrap().contains("newer")
    );
    assert_eq!(game.state(), state);
    let owner = server.bearing(&home.owner_secret());
    assert_eq!(owner.get("/api/backup/replaced").json(200), json!([]));
}

#[test]
fn a_backup_of_every_format_restores() {
    let home = Home::new();
    let server = home.start(&[]);
    for folder in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap() {
        let database = fs::read(folder.unwrap().path().join("slovoteka.db")).unwrap();
        assert_eq!(restore(&home, &server, &database), None);
        let games = server.bearing(&home.owner_secret()).get("/api/games").json(200);
        let count = "SELECT count(*) FROM games WHERE NOT finished";
        fs::write(home.path("counted.db"), database).unwrap();
        let stored = Connection::open(home.path("counted.db")).unwrap();
        let stored: i64 = stored.query_row(count, [], |row| row.get(0)).unwrap();
        assert_eq!(games.as_array().unwrap().len() as i64, stored);
    }
}

#[test]
fn a_game_s_own_list_travels_in_the_backup() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let (server, game) = english_game(&home);
    let backup = download(&home, &server, "/api/backup");
    fs::remove_file(home.path("own.txt")).unwrap();
    let other = elsewhere.start(&[]);
    assert_eq!(restore(&elsewhere, &other, &backup), None);
    assert!(accepts_rack(&game.on(&other)));
    assert!(warning(&game.on(&other)).contains("последний исправный список"));
}

#[test]
fn an_edit_with_no_word_in_the_game_s_alphabet_is_unusable() {
    let home = Home::new();
    let (server, game) = english_game(&home);
    for edit in ["кот\n", "кот\nдом\n"] {
        home.write("own.txt", edit);
        assert!(accepts_rack(&game) && warning(&game).contains("нет ни одного слова"));
    }
    server.kill();
    let server = home.start(&["--words", "own.txt"]);
    assert!(accepts_rack(&game.on(&server)));
    assert_eq!(warning(&Game::new(&server)), "");
    home.write("own.txt", "dog\n");
    assert!(!accepts_rack(&game.on(&server)) && warning(&game.on(&server)).is_empty());
}

/// Leaves the data folder as format 3 had it, with the list in `word-files`, and the file gone.
fn take_back_to_format_3(home: &Home) {
    let database = Connection::open(home.database()).unwrap();
    let select = "SELECT file, words FROM word_files JOIN word_lists ON hash = list";
    let (file, words): (String, String) =
        database.query_row(select, [], |row| row.try_into()).unwrap();
    let downgrade = "DROP TABLE word_files; DROP TABLE uploaded_lists; DROP TABLE word_lists;
                     DROP TABLE replaced; DROP TABLE seatings; DROP TABLE players;
                     DROP TABLE leaves; DROP TABLE mistakes; DROP TABLE hangman_tallies;
                     DROP TABLE hangman_pupils; ALTER TABLE hangman_lists DROP COLUMN lesson;
                     ALTER TABLE hangman_lists DROP COLUMN teacher;
                     ALTER TABLE games DROP COLUMN clocks; PRAGMA user_version = 3";
    database.execute_batch(downgrade).unwrap();
    fs::create_dir(home.data_dir().join("word-files")).unwrap();
    fs::write(home.data_dir().join(format!("word-files/{file}.txt")), words).unwrap();
    fs::remove_file(home.path("own.txt")).unwrap();
}

fn back_up(home: &Home) -> Vec<u8> {
    let output =
        Server::run(home.bare().args(["backup", "games.db", "--data-dir"]).arg(home.data_dir()));
    assert!(output.status.success(), "{}", text(&output.stderr));
    fs::read(home.path("games.db")).unwrap()
}

#[test]
fn the_copies_of_format_3_move_into_the_database_and_into_backups() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let (server, game) = english_game(&home);
    home.quit(server);
    take_back_to_format_3(&home);
    let other = elsewhere.start(&[]);
    assert_eq!(restore(&elsewhere, &other, &back_up(&home)), None);
    assert!(accepts_rack(&game.on(&other)));

    assert!(accepts_rack(&game.on(&home.start(&[]))));
    assert!(!home.data_dir().join("word-files").exists());
}

#[test]
fn a_list_that_is_lost_gives_way_to_that_of_the_game_s_alphabet_and_says_so() {
    let home = Home::new();
    let (server, game) = english_game(&home);
    home.quit(server);
    take_back_to_format_3(&home);
    fs::remove_dir_all(home.data_dir().join("word-files")).unwrap();
    let server = home.start(&[]);
    assert_eq!(game.on(&server).state()["words"]["name"], "Встроенный английский словарь");
    assert!(warning(&game.on(&server)).contains("Копии списка не сохранилось"));
}

#[test]
fn a_backup_needs_to_write_nothing_in_the_data_folder() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let server = home.start(&[]);
    let game = Game::new(&server);
    let state = game.exchange("").json(200);
    // The turn is only in the log, and SQLite cannot make the file that it reads the log by.
    server.kill();
    fs::remove_file(home.data_dir().join("slovoteka.db-shm")).unwrap();
    fs::create_dir(home.data_dir().join("slovoteka.db-shm")).unwrap();
    let other = elsewhere.start(&[]);
    assert_eq!(restore(&elsewhere, &other, &back_up(&home)), None);
    assert_eq!(game.on(&other).state(), state);
}
