//! No game is lost, and no turn counts twice.

use std::sync::Barrier;
use std::{fs, thread};

use serde_json::json;

use crate::harness::{Answer, Game, Home, Server, across};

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
        answered["is_host"] = json!(true);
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
    home.quit(server);
    let path = home.database();
    let sound = fs::read(&path).unwrap();
    for damaged in [&b"not a database ".repeat(100), &sound[..sound.len() / 2]] {
        fs::write(&path, damaged).unwrap();
        let complaint = home.fail_to_start(&["--lang", "en"]);
        assert!(complaint.contains("slovoteka.db") && complaint.contains("damaged"), "{complaint}");
        assert_eq!(fs::read(&path).unwrap(), damaged);
    }
}

#[test]
fn a_newer_database_is_named_and_left_untouched() {
    let home = Home::new();
    home.quit(home.start(&[]));
    let database = rusqlite::Connection::open(home.database()).unwrap();
    database.pragma_update(None, "user_version", 999).unwrap();
    drop(database);
    let before = fs::read(home.database()).unwrap();
    let complaint = home.fail_to_start(&["--lang", "en"]);
    assert!(complaint.contains("slovoteka.db") && complaint.contains("newer"), "{complaint}");
    assert_eq!(fs::read(home.database()).unwrap(), before);
}

/// Has a turn refused while `trouble` lasts, which it does until its result is called.
fn survives<End: FnOnce()>(trouble: impl FnOnce(&Home, &Server) -> End, advice: &str) {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let game = Game::new(&server.with("accept-language", "en"));
    let before = game.exchange("").json(200);
    let end = trouble(&home, &server);
    let message = game.exchange(&game.rack()).refused(503, "storage");
    assert!(message.contains(advice), "{message}");
    assert_eq!(game.state(), before);

    end();
    let after = game.exchange("").json(200);
    assert_eq!(after["turns"].as_array().unwrap().len(), 2);
    server.kill();
    let server = home.start(&[]);
    assert_eq!(game.on(&server.with("accept-language", "en")).state(), after);
}

#[test]
fn a_locked_database_refuses_the_turn_and_loses_nothing() {
    let lock = |home: &Home, _: &Server| {
        let other = rusqlite::Connection::open(home.database()).unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        move || drop(other)
    };
    survives(lock, "Another program");
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_takes_no_more_refuses_the_turn_and_loses_nothing() {
    let fill = |home: &Home, server: &Server| {
        let pid = server.pid().try_into().unwrap();
        let allow = move |bytes| {
            let limit = Some((bytes, rlimit::INFINITY));
            rlimit::prlimit(pid, rlimit::Resource::FSIZE, limit, None).unwrap();
        };
        // The turn gets as far as a page and a half.
        allow(fs::metadata(home.data_dir().join("slovoteka.db-wal")).unwrap().len() + 6_000);
        move || allow(rlimit::INFINITY)
    };
    survives(fill, "room");
}

#[cfg(unix)]
#[test]
fn sigterm_ends_the_streams_and_leaves_one_whole_file() {
    let home = Home::new();
    let server = home.start(&[]);
    let game = Game::new(&server);
    let version = game.exchange("").json(200)["version"].clone();
    let mut events = game.events();
    events.next().unwrap();
    Server::run(std::process::Command::new("sh").args(["-c", &format!("kill {}", server.pid())]));
    // A stream that was cut, not ended, would panic here.
    assert_eq!(events.next(), None);
    assert!(server.wait().success());
    assert!(!home.data_dir().join("slovoteka.db-wal").exists());
    let server = home.start(&[]);
    assert_eq!(game.on(&server).state()["version"], version);
}
