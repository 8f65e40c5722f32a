//! Asking the table.

use serde_json::{Value, json};

use crate::harness::{Answer, Game, Home, across};

fn ask(game: &Game, question: &str, play: &Value) -> Answer {
    game.post("/polls", &json!({"version": game.state()["version"], "ask": question, "play": play}))
}

fn vote(game: &Game, agree: bool) -> Answer {
    game.post("/votes", &json!({"poll": game.state()["poll"]["id"], "agree": agree}))
}

/// The letters of the mover's rack, which with this seed are no word.
fn non_word(game: &Game) -> (String, Value) {
    let letters = game.rack().replace('?', "");
    let tiles = across(7, 7, &letters);
    (letters, tiles)
}

#[test]
fn a_refused_word_stands_once_all_the_others_agree_even_across_a_restart() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let host = Game::on_devices(&server, 3, &json!({"turn_seconds": 600}));
    let (word, tiles) = non_word(&host.seat(0));
    host.seat(0).play(&tiles).refused(422, "not_a_word");
    let asked = ask(&host.seat(0), "words", &tiles).json(200);
    assert_eq!(asked["poll"]["awaited"], json!([1, 2]));
    assert_eq!(asked["poll"]["play"]["unlisted"], json!([word]));
    assert_eq!(asked["clock"]["running"], false);
    ask(&host.seat(1), "finish", &Value::Null).refused(409, "poll_open");
    vote(&host.seat(0), true).refused(409, "no_poll");
    assert_eq!(vote(&host.seat(2), true).json(200)["turns"], json!([]));

    server.kill();
    let server = home.start(&[]);
    let stood = vote(&host.on(&server).seat(1), true).json(200);
    assert_eq!(stood["turns"][0]["unlisted"], json!([word]));
    assert_eq!(stood["players"][0]["score"], asked["poll"]["play"]["points"]);
    assert_eq!((&stood["poll"], &stood["to_move"]), (&Value::Null, &json!(1)));
}

#[test]
fn one_no_closes_the_question_and_costs_nothing() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let host = Game::on_devices(&server, 3, &json!({}));
    ask(&host.seat(0), "words", &non_word(&host.seat(0)).1).json(200);
    let declined = vote(&host.seat(1), false).json(200);
    assert_eq!((&declined["poll"]["declined_by"], &declined["to_move"]), (&json!(1), &json!(0)));
    vote(&host.seat(2), true).refused(409, "no_poll");

    ask(&host.seat(2), "finish", &Value::Null).json(200);
    let late = json!({"poll": declined["poll"]["id"], "agree": true});
    host.seat(1).post("/votes", &late).refused(409, "no_poll");
    vote(&host.seat(0), true).json(200);
    assert_eq!(vote(&host.seat(1), true).json(200)["ending"], "early");
}

#[test]
fn at_one_screen_asking_is_enough_and_taking_back_draws_the_same_tiles() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let game = Game::new(&server);
    ask(&game, "take_back", &Value::Null).refused(422, "nothing_to_undo");
    let (before, (_, tiles)) = (game.state(), non_word(&game));
    let played = ask(&game, "words", &tiles).json(200);
    let undone = ask(&game, "take_back", &Value::Null).json(200);
    for field in ["board", "players", "turns", "to_move"] {
        assert_eq!(undone[field], before[field], "{field}");
    }
    assert_eq!(undone["asides"][0]["turn"], played["turns"][0]);
    assert!(undone["version"].as_u64() > played["version"].as_u64());
    let swapped = game.exchange(&game.rack()).json(200);
    assert_eq!(swapped["players"][0]["rack"], played["players"][0]["rack"]);
}

#[test]
fn under_strict_rules_the_word_is_appealed_after_it_has_cost_the_turn() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let host = Game::on_devices(&server, 2, &json!({"house_rules": {"strict": true}}));
    let (word, tiles) = non_word(&host.seat(0));
    assert_eq!(ask(&host.seat(0), "words", &tiles).json(200)["turns"][0]["kind"], "misplay");
    ask(&host.seat(1), "appeal", &Value::Null).refused(422, "not_playing");
    ask(&host.seat(0), "appeal", &Value::Null).json(200);
    let stood = vote(&host.seat(1), true).json(200);
    assert_eq!(stood["turns"].as_array().unwrap().len(), 1);
    assert_eq!(
        (&stood["turns"][0]["words"][0]["word"], &stood["to_move"]),
        (&json!(word), &json!(1))
    );
}
