//! The presets, house rules and rule files.

use serde_json::{Value, json};
use slovoteka_engine::Engine;
use slovoteka_erudit::{Board, Placement, RuleSet};
use slovoteka_lexicon::builtin;

use crate::harness::{Client, Game, Home, across};

fn game_with(server: &Client, mut setup: Value) -> Game {
    setup["players"] = json!([{}, {}]);
    Game::set_up(server, &setup)
}

fn sorted(tiles: impl Iterator<Item = char>) -> String {
    let mut tiles: Vec<_> = tiles.collect();
    tiles.sort_unstable();
    tiles.into_iter().collect()
}

fn letters(value: &Value) -> impl Iterator<Item = char> {
    value.as_str().unwrap_or_default().chars()
}

fn each<'a>(state: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> {
    state[key].as_array().unwrap().iter()
}

/// The board, the racks in view and the unseen tiles make the whole set.
fn assert_conserved(rules: &RuleSet, state: &Value) {
    let laid = each(state, "board").flat_map(letters).filter(|&symbol| symbol != '.');
    let laid = laid.map(|symbol| if symbol.is_lowercase() { '?' } else { symbol });
    let held = each(state, "players").flat_map(|player| letters(&player["rack"]));
    assert_eq!(
        sorted(laid.chain(held).chain(letters(&state["unseen"]))),
        sorted(rules.all_tiles().iter().map(|tile| tile.to_char()))
    );
}

/// Takes the best move that the server accepts, or passes, until the game is over.
fn play_out(preset: &str, points_limit: Option<u32>) -> Value {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let game = game_with(&server, json!({"rules": preset, "points_limit": points_limit}));
    let rules = RuleSet::preset(preset).unwrap();
    let engine = Engine::new(&rules, builtin::words(rules.language().unwrap()));
    let (mut board, mut generator) = (Board::empty(rules.board_size()), engine.generator());
    for _ in 0..200 {
        let state = game.state();
        if !rules.switches().endless_bag {
            assert_conserved(&rules, &state);
        }
        if state["finished"] == true {
            return state;
        }
        let rack = engine.rack(&game.rack().parse().unwrap());
        let best = generator.best(&engine.grid(&board), &rack, 1).first().copied();
        let tiles: Vec<Placement> = best.map(|best| engine.tiles(&best)).unwrap_or_default();
        let laid = |tile: &Placement| json!({"row": tile.square.row, "col": tile.square.col, "letter": tile.face});
        if tiles.is_empty() {
            game.exchange("")
        } else {
            game.play(&tiles.iter().map(laid).collect())
        }
        .json(200);
        board = board.with(&tiles);
    }
    panic!("{preset} did not end");
}

#[test]
fn original_ends_at_its_limit() {
    let end = play_out("original", Some(100));
    assert_eq!(
        (&end["ending"], &end["bag"], &end["unseen"]),
        (&json!("limit"), &Value::Null, &Value::Null)
    );
}

#[test]
fn finite_bags_are_played_out_and_leftovers_settled() {
    for preset in ["erudit", "scrabble-ru", "scrabble-en"] {
        let (end, rules) = (play_out(preset, None), RuleSet::preset(preset).unwrap());
        let worth = |player: &Value| -> i64 {
            let values =
                letters(&player["rack"]).map(|symbol| rules.tile_value(symbol.try_into().unwrap()));
            if preset == "erudit" { 0 } else { values.map(i64::from).sum() }
        };
        assert_eq!(end["bag"], 0, "{preset}");
        let went_out = each(&end, "players").any(|player| player["tile_count"] == 0);
        assert_eq!(end["ending"], if went_out { "out" } else { "stalled" });
        for (seat, player) in each(&end, "players").enumerate() {
            let adjustment = if player["tile_count"] == 0 {
                each(&end, "players").map(worth).sum()
            } else {
                -worth(player)
            };
            let own = each(&end, "turns").filter(|turn| turn["seat"] == seat);
            let points: i64 = own.map(|turn| turn["points"].as_i64().unwrap()).sum();
            assert_eq!(player["adjustment"], adjustment, "{preset}");
            assert_eq!(player["score"], points + adjustment, "{preset}");
        }
    }
}

#[test]
fn passing_stalls_a_game_to_its_end() {
    let home = Home::new();
    let server = home.start(&[]);
    for (preset, passes) in [("erudit", 4), ("scrabble-ru", 6)] {
        let game = game_with(&server, json!({"rules": preset}));
        let endings: Vec<_> =
            (0..passes).map(|_| game.exchange("").json(200)["ending"].clone()).collect();
        assert_eq!(endings[passes - 2..], [Value::Null, json!("stalled")]);
    }
}

#[test]
fn hidden_racks_stay_hidden() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let game = game_with(&server, json!({"rules": "scrabble-ru"}));
    game.exchange(&game.rack()).json(200);
    for (viewer, shown) in [(game.clone(), 1), (game.seat(0), 0), (game.seat(1), 1)] {
        let state = viewer.state();
        assert!(state["players"][shown]["rack"].is_string());
        assert!(state["players"][1 - shown]["rack"].is_null());
        assert_eq!(state["players"][1 - shown]["tile_count"], 7);
        assert_eq!(state["bag"], 90);
        assert_eq!(state["unseen"], sorted(letters(&state["unseen"])));
        assert_conserved(&RuleSet::preset("scrabble-ru").unwrap(), &state);
        assert_eq!(
            state["turns"],
            json!([{"seat": 0, "kind": "exchange", "swapped": 7, "tiles": [], "words": [], "unlisted": [], "bonus": 0, "points": 0}])
        );
        viewer
            .post("/preview", &json!({"play": across(7, 7, "ДА"), "seat": 1 - shown}))
            .refused(403, "forbidden");
    }
    // With no bag to hide among, the unseen tiles would be the other rack.
    let endless = game_with(&server, json!({"house_rules": {"open_racks": false}})).state();
    assert!(endless["unseen"].is_null() && endless["players"][1]["rack"].is_null());
}

#[test]
fn house_rules_change_the_game() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let game = game_with(&server, json!({"house_rules": {"strict": true, "full_rack_bonus": 33}}));
    let (rack, tiles) = (game.rack(), across(7, 7, &game.rack()));
    assert_eq!(game.post("/preview", &json!({"play": tiles})).json(200)["play"]["bonus"], 33);
    let state = game.play(&tiles).json(200);
    assert_eq!((&state["turns"][0]["refused"], &state["to_move"]), (&json!([rack]), &json!(1)));

    let count = |is_on: bool| {
        let wish = json!({"house_rules": {"common_words_only": is_on}});
        server.post("/api/setup", &wish).json(200)["word_count"].as_u64().unwrap()
    };
    assert!(count(true) < count(false));
    for (name, value) in
        [("stricter", json!(true)), ("strict", json!(3)), ("layout", json!("ring"))]
    {
        let refusal = server.post("/api/setup", &json!({"house_rules": {name: value}}));
        assert!(refusal.refused(422, "bad_house_rule").contains(name));
    }
}

#[test]
fn a_rule_file_is_text_with_a_limit() {
    let home = Home::new();
    home.write("own.toml", "base = 'erudit'\nrack = 9\n");
    let server = home.start(&[]);
    let wish =
        json!({"rules_file": "base = 'erudit'\nrack = 9", "house_rules": {"open_racks": true}});
    assert_eq!(letters(&game_with(&server, wish).state()["players"][1]["rack"]).count(), 9);

    let send = |text: &str| server.post("/api/setup", &json!({"rules_file": text}));
    let message = send("base = 'erudit'\n\n\nrack = 11").refused(422, "bad_rules_file");
    assert!(message.contains('4') && message.contains("rack"), "{message}");
    send("own.toml").refused(422, "bad_rules_file");
    server.post("/api/setup", &json!({"rules": "own.toml"})).refused(422, "unknown_rules");
    send(&"#".repeat(RuleSet::MAX_FILE_BYTES + 1)).refused(413, "too_large");
    send("tiles = [{letter = 'Ω', count = 50, value = 1}, {letter = 'Σ', count = 50, value = 1}]")
        .refused(422, "no_word_list");
}

#[test]
fn the_server_offers_its_rules_and_says_when_its_list_does_not_fit() {
    let home = Home::new();
    let server = home.start(&["--rules", "scrabble-en", "--words", "ru"]);
    let english = server.with("accept-language", "en");
    let prospect = english.post("/api/setup", &json!({})).json(200);
    assert_eq!(prospect["rules"]["name"], "scrabble-en");
    assert_eq!(prospect["words"]["name"], "The built-in English list");
    assert!(prospect["notes"][0].as_str().unwrap().contains("another alphabet"));
    assert_eq!(
        english.post("/api/setup", &json!({"rules": "erudit"})).json(200)["notes"],
        json!([])
    );
}
