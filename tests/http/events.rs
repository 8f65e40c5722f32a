//! The event stream, and the time played that runs with it.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::harness::{Game, Home, eventually};

#[test]
fn a_stream_gives_the_current_state_and_then_each_new_one() {
    let home = Home::new();
    let server = home.start(&[]);
    let game = Game::new(&server);
    let mut expected = game.exchange("").json(200);
    let mut streams = [(game.events(), json!([0, 1])), (game.seat(1).events(), json!([1]))];
    let mut check = |expected: &serde_json::Value| {
        for (stream, own_seats) in &mut streams {
            let state = stream.next().unwrap();
            assert_eq!(state["own_seats"], *own_seats);
            for field in ["version", "finished", "to_move", "players", "turns"] {
                assert_eq!(state[field], expected[field]);
            }
        }
    };
    check(&expected);
    expected = game.exchange(&game.rack()).json(200);
    check(&expected);
    check(&game.finish().json(200));
}

fn played(game: &Game) -> u64 {
    game.state()["played_ms"].as_u64().unwrap()
}

/// The time played, if it stands still. A running clock cannot give the same reading twice.
fn standing(game: &Game) -> Option<u64> {
    let before = played(game);
    sleep(Duration::from_millis(20));
    (played(game) == before).then_some(before)
}

#[test]
fn time_played_runs_only_while_a_stream_is_open() {
    let home = Home::new();
    let server = home.start(&[]);
    let game = Game::new(&server);
    assert_eq!(standing(&game), Some(0));

    let (first, second) = (game.events(), game.events());
    assert_eq!(standing(&game), None);
    drop(first);
    assert_eq!(standing(&game), None);
    drop(second);
    let closed_at = eventually("the clock stops", || standing(&game));
    assert!(closed_at > 0);

    game.exchange("").json(200);
    server.kill();
    let server = home.start(&[]);
    let game = game.on(&server);
    assert_eq!(standing(&game), Some(closed_at));

    let _open = game.events();
    assert_eq!(standing(&game), None);
    let end = game.finish().json(200);
    assert_eq!(standing(&game), end["played_ms"].as_u64());
}
