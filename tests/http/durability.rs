//! No game is lost, and no turn counts twice.

use std::sync::Barrier;
use std::{fs, thread};

use serde_json::json;

use crate::harness::{Answer, Game, Home, across};

#[test]
fn a_game_resumes_exactly_after_each_kill() {
    let home = Home::new();
    let mut server = home.start(&["--seed", "1"]);
    let mut game = Game::new(&server);
    let steps: [fn(&Game) -> Answer; 5] = [
        |game| game.get(""),
        |game| game.play(&across(7, 7, game.opening())),
        |game| game.seat(1).exchange(&game.rack()),
        |game| game.seat(0).exchange(""),
        Game::finish,
    ];
    for step in steps {
        let mut answered = step(&game).json(200);
        answered["own_seats"] = json!([0, 1]);
        server.kill();
        server = home.start(&[]);
        game = game.on(&server);
        assert_eq!(game.state(), answered);
    }
}

#[test]
fn identical_turns_sent_at_once_apply_once() {
    const SENDERS: usize = 12;
    let home = Home::new();
    let server = home.start(&[]);
    let game = Game::new(&server);
    let turn = json!({"version": game.state()["version"], "exchange": ""});
    // After a restart the requests also race to read the game from disk.
    server.kill();
    let server = home.start(&[]);
    let (game, together) = (game.on(&server), Barrier::new(SENDERS));
    let send = || {
        together.wait();
        game.post("/turns", &turn).status
    };
    let mut statuses = thread::scope(|scope| {
        [(); SENDERS].map(|()| scope.spawn(send)).map(|sender| sender.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses[0], 200);
    assert_eq!(statuses[1..], [409; SENDERS - 1]);
    assert_eq!(game.state()["turns"].as_array().unwrap().len(), 1);
}

#[test]
fn a_damaged_database_is_named_and_left_untouched() {
    let home = Home::new();
    let server = home.start(&[]);
    Game::new(&server);
    server.bearing(&home.owner_secret()).post("/api/quit", &json!({}));
    assert!(server.wait().success());
    let path = home.data_dir().join("slovoteka.db");
    let sound = fs::read(&path).unwrap();
    for damaged in [&b"not a database ".repeat(100), &sound[..sound.len() / 2]] {
        fs::write(&path, damaged).unwrap();
        let complaint = home.fail_to_start(&["--lang", "en"]);
        assert!(complaint.contains("slovoteka.db") && complaint.contains("damaged"), "{complaint}");
        assert_eq!(fs::read(&path).unwrap(), damaged);
    }
}
