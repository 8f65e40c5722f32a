//! Copying the games while the server runs, and restoring them.

use std::fs;
use std::process::Output;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;

use crate::harness::{Game, Home, Server, text};

fn back_up(home: &Home, file: &str) -> Output {
    let mut command = home.bare();
    Server::run(command.args(["--lang", "en", "backup", file, "--data-dir"]).arg(home.data_dir()))
}

#[track_caller]
fn refuses(home: &Home, file: &str, reason: &str) {
    let output = back_up(home, file);
    assert!(!output.status.success() && text(&output.stderr).contains(reason), "{output:?}");
}

#[test]
fn a_backup_made_during_play_restores_on_another_machine() {
    let home = Home::new();
    let server = home.start(&[]);
    let (game, busy) = (Game::new(&server), Game::new(&server));
    assert!(back_up(&home, "копия.db").status.success());
    let saved = game.exchange(&game.rack()).json(200);
    let is_done = AtomicBool::new(false);
    let second = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                busy.exchange("").json(200);
            }
        });
        let output = back_up(&home, "копия.db");
        is_done.store(true, Ordering::Relaxed);
        output
    });
    assert!(second.status.success(), "{second:?}");
    game.exchange("").json(200);

    let elsewhere = Home::new();
    fs::copy(home.path("копия.db"), elsewhere.database()).unwrap();
    let restored = elsewhere.start(&[]);
    assert_eq!(game.on(&restored).state(), saved);
    game.on(&restored).exchange("").json(200);
    busy.on(&restored).exchange("").json(200);
}

#[test]
fn a_restore_in_place_brings_back_a_deleted_game_and_its_invitation() {
    let home = Home::new();
    let server = home.start(&[]);
    let host = Game::lobby(&server, 2, &json!({}));
    let code = host.post("/invite", &json!({})).json(200)["code"].clone();
    assert!(back_up(&home, "games.db").status.success());
    assert_eq!(host.delete("").status, 204);
    server.kill();
    for ending in ["", "-wal", "-shm"] {
        fs::remove_file(home.data_dir().join(format!("slovoteka.db{ending}"))).unwrap();
    }
    fs::copy(home.path("games.db"), home.database()).unwrap();
    let joined = home.start(&[]).post("/api/join", &json!({"code": code})).json(200);
    assert_eq!(joined["id"], host.id.as_str());
}

#[test]
fn a_backup_replaces_nothing_but_a_backup() {
    let (home, other) = (Home::new(), Home::new());
    refuses(&home, "games.db", "no saved games");
    assert!(!home.database().exists());
    other.quit(other.start(&[]));
    let server = home.start(&[]);
    let game = Game::new(&server);
    let inside = |name: &str| format!("slovoteka-data/slovoteka/../slovoteka/{name}");
    for name in ["slovoteka.db", "slovoteka.db-wal", "slovoteka.db-journal"] {
        refuses(&home, &inside(name), "games themselves");
    }
    home.write("words.txt", "ёжик");
    let others = other.database().display().to_string();
    for file in ["words.txt", &others, &inside("instance.json"), &inside("server.lock")] {
        refuses(&home, file, "is no backup");
    }
    refuses(&home, "slovoteka-data", "is a folder");
    refuses(&home, "nowhere/games.db", "cannot be written");
    assert_eq!(fs::read_to_string(home.path("words.txt")).unwrap(), "ёжик");
    game.exchange("").json(200);
}

#[test]
fn a_damaged_database_leaves_the_earlier_backup_alone() {
    let home = Home::new();
    home.quit(home.start(&[]));
    assert!(back_up(&home, "games.db").status.success());
    let files = || fs::read_dir(home.path("")).unwrap().count();
    let before = (fs::read(home.path("games.db")).unwrap(), files());
    for damaged in ["", &"not a database ".repeat(100)] {
        fs::write(home.database(), damaged).unwrap();
        refuses(&home, "games.db", "damaged");
        assert_eq!((fs::read(home.path("games.db")).unwrap(), files()), before);
    }
}
