//! Reviewing games, and GCG files.

use serde_json::json;

use crate::harness::{Game, Home, across};

#[test]
fn a_game_in_play_has_no_review_and_its_file_no_hidden_rack() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let game = Game::set_up(&server, &json!({"rules": "scrabble-ru", "players": [{}, {}]}));
    let rack = game.rack();
    let swapped: String = rack.chars().take(2).collect();
    game.exchange(&swapped).json(200);
    game.get("/review").refused(422, "review_too_early");
    game.post("/review/attempts", &json!({"turn": 0, "play": []})).refused(422, "review_too_early");
    let in_full = format!(": {rack} -{swapped} +0 0\n");
    assert!(game.seat(0).get("/gcg").text.ends_with(&in_full));
    assert!(game.seat(1).get("/gcg").text.ends_with(":  -2 +0 0\n"));
    server.get(&game.path("/gcg")).refused(401, "no_token");

    game.finish().json(200);
    let (file, own) =
        (game.seat(1).get("/gcg").text, game.seat(1).get("/review?words=all").json(200));
    assert!(file.ends_with(&format!("{in_full}#note (game over)\n")));
    let imported = server.post_raw("/api/review", &file).json(200);
    for part in ["rules", "players", "turns", "finished"] {
        assert_eq!(imported[part], own[part]);
    }
    let best = &own["turns"][0]["best"];
    let attempt = json!({"turn": 0, "play": best["tiles"]});
    assert_eq!(&game.post("/review/attempts", &attempt).json(200)["play"], best);
}

#[test]
fn a_turn_of_a_file_is_tried_on_its_own_board_and_rack() {
    let home = Home::new();
    let server = home.start(&[]);
    let gcg = ">a: ACEIRST 8G CAT +10 10\n>b: DEGOSXY - +0 0\n";
    let attempt = |turn, word| {
        server.post(
            "/api/review/attempts",
            &json!({"gcg": gcg, "turn": turn, "play": across(7, 9, word)}),
        )
    };
    assert_eq!(attempt(1, "S").json(200)["play"]["points"], 6);
    assert_eq!(attempt(1, "X").json(200)["refusal"]["error"], "not_a_word");
    assert_eq!(attempt(1, "TY").json(200)["refusal"]["error"], "not_on_rack");
    attempt(2, "S").refused(400, "malformed");
    let broken = server.post_raw("/api/review", gcg.replace("8G", "8Z")).refused(422, "bad_gcg");
    assert!(broken.starts_with("Строка 1."), "{broken}");
}
