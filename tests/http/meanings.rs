//! What words mean, and why one is refused.

use serde_json::{Value, json};

use crate::harness::{Client, Game, Home, across};

#[test]
fn a_word_gets_its_definition_or_at_least_a_link() {
    let home = Home::new();
    let server = home.start(&[]);
    let ask = |word: &str| {
        let escaped: String = word.bytes().map(|byte| format!("%{byte:02X}")).collect();
        server.get(&format!("/api/meanings?word={escaped}"))
    };
    let goat = ask("козел").json(200);
    assert_eq!(goat["articles"][0]["headword"], "КОЗЁЛ");
    assert_eq!(goat["wiktionary"], "https://ru.wiktionary.org/wiki/козёл");
    let ball = ask("мячик").json(200);
    assert_eq!(
        (&ball["stressed"], &ball["articles"][0]["source"]),
        (&json!("мя́чик"), &json!("model"))
    );
    assert_eq!(ask("Cats").json(200)["articles"][0]["headword"], "CAT");
    let link = "https://en.wiktionary.org/wiki/zzyzx";
    assert_eq!(
        ask("zzyzx").json(200),
        json!({"word": "ZZYZX", "language": "en", "stressed": null, "articles": [], "wiktionary": link})
    );
    for bad in ["", "../x", "<b>", &"я".repeat(65)] {
        ask(bad).refused(422, "bad_word");
    }
    server.get("/api/meanings").refused(400, "malformed");
}

/// A game whose racks of ten hold nothing but `letters`.
fn with_only(server: &Client, letters: &str, more: Value) -> Game {
    let tiles = letters.chars().map(|it| format!("{{ letter = '{it}', count = 20, value = 1 }}"));
    let tiles = Vec::from_iter(tiles).join(", ");
    let mut setup = more;
    setup["rules_file"] =
        format!("base = 'scrabble-ru'\nrack = 10\nblanks = 0\ntiles = [{tiles}]").into();
    Game::set_up(server, &setup)
}

#[test]
fn a_refusal_helps_and_in_strict_play_only_once_the_turn_is_lost() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let (tiles, help) =
        (across(7, 7, "МАМЫ"), "Слова МАМЫ нет в словаре. МАМЫ — форма слова МАМА.");
    let usual = with_only(&server, "МАЫ", json!({"players": [{}, {}]}));
    assert_eq!(
        usual.post("/preview", &json!({"play": tiles})).json(200)["refusal"]["message"],
        help
    );
    assert_eq!(usual.play(&tiles).refused(422, "not_a_word"), help);

    let strict = json!({"players": [{}, {}], "house_rules": {"strict": true}});
    let strict = with_only(&server, "МАЫ", strict);
    assert_eq!(strict.post("/preview", &json!({"play": tiles})).json(200)["refusal"], Value::Null);
    assert_eq!(strict.play(&tiles).json(200)["turns"][0]["refusal"]["message"], help);
}

#[test]
fn in_a_family_game_the_strongest_bots_keep_off_unfit_words() {
    let home = Home::new();
    home.write("words.txt", "ром\nом");
    let server = home.start(&["--seed", "1", "--words", home.path("words.txt").to_str().unwrap()]);
    for (level, family) in [(4, false), (4, true), (5, true)] {
        let setup = json!({"players": [{"bot": level}, {}], "family": family});
        let game = with_only(&server, "РОМ", setup);
        let state = game.events().find(|state| state["turns"][0].is_object()).unwrap();
        assert_eq!(state["family"], family);
        assert_eq!(state["turns"][0]["words"][0]["word"] == "РОМ", !family);
    }
}
