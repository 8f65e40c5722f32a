//! The words that the owner keeps and bans.

use serde_json::{Value, json};

use crate::harness::{Client, Game, Home, across};

const WORDS: &str = "/api/house-words";
const FILE: &str = "/api/house-words/file";

fn accepts(game: &Game, word: &str) -> bool {
    game.post("/preview", &json!({"play": across(7, 7, word)})).json(200)["refusal"].is_null()
}

fn look_up(owner: &Client, word: &str) -> Value {
    let escaped: String = word.bytes().map(|byte| format!("%{byte:02X}")).collect();
    owner.get(&format!("{WORDS}/lookup?word={escaped}")).json(200)
}

#[test]
fn a_running_game_honours_them_at_once_and_after_a_restart() {
    let home = Home::new();
    let server = home.start(&["--seed", "1"]);
    let (game, owner) = (Game::new(&server), server.bearing(&home.owner_secret()));
    let (listed, made_up) = (game.opening(), game.rack());
    assert!(accepts(&game, listed) && !accepts(&game, &made_up));
    let changed = owner.post(WORDS, &json!({"keep": [made_up.to_lowercase()], "ban": [listed]}));
    assert_eq!(changed.json(200), json!({"kept": [made_up], "banned": [listed]}));
    assert!(!accepts(&game, listed) && accepts(&game, &made_up));

    drop(server);
    let server = home.start(&[]);
    let (game, owner) = (game.on(&server), server.bearing(&home.owner_secret()));
    game.play(&across(7, 7, listed)).refused(422, "not_a_word");
    assert!(accepts(&game, &made_up));
    owner.post(WORDS, &json!({"forget": [listed, made_up]})).json(200);
    assert!(accepts(&game, listed) && !accepts(&game, &made_up));
}

#[test]
fn they_overlay_a_word_file_as_it_changes_and_count_as_well_known() {
    let home = Home::new();
    home.write("own.txt", "кот\n");
    let server = home.start(&["--words", "own.txt", "--seed", "1"]);
    let setup = json!({"players": [{}, {}], "house_rules": {"common_words_only": true}});
    let game = Game::set_up(&server, &setup);
    let rack = game.rack();
    let (kept, added): (String, String) = (rack.chars().take(5).collect(), rack);
    server
        .bearing(&home.owner_secret())
        .post(WORDS, &json!({"keep": [kept], "ban": ["кот"]}))
        .json(200);
    assert!(accepts(&game, &kept) && !accepts(&game, &added));
    let prospect = server.post("/api/setup", &json!({})).json(200);
    assert_eq!(prospect["word_count"], 1);
    home.write("own.txt", &format!("кот\n{added}\n"));
    assert!(accepts(&game, &kept) && accepts(&game, &added));
}

#[test]
fn only_the_owner_reaches_them() {
    let home = Home::new();
    let server = home.start(&[]);
    let host = server.bearing(&Game::new(&server).token);
    for client in [&*server, &host] {
        for path in [WORDS, FILE, "/api/house-words/lookup?word=cat"] {
            client.get(path).refused(403, "owner_only");
        }
        client.post(WORDS, &json!({"keep": ["котэ"]})).refused(403, "owner_only");
        client.post_raw(FILE, "котэ").refused(403, "owner_only");
        assert_eq!(client.get("/house-words").status, 403);
    }
    assert_eq!(
        server.bearing(&home.owner_secret()).get(WORDS).json(200),
        json!({"kept": [], "banned": []})
    );
}

#[test]
fn a_refused_change_changes_nothing() {
    let home = Home::new();
    let server = home.start(&[]);
    let owner = server.bearing(&home.owner_secret());
    let before = owner.post(WORDS, &json!({"keep": ["котэ"]})).json(200);
    let edit = json!({"forget": ["котэ"], "keep": ["лол"], "ban": ["д0м"]});
    assert!(owner.post(WORDS, &edit).refused(422, "bad_word").contains("д0м"));
    owner.post(WORDS, &json!({"kept": ["лол"]})).refused(400, "malformed");
    for bad in [&b""[..], b"PK\x03\x04cat", b"123\n"] {
        owner.post_raw(FILE, bad).refused(422, "bad_word_file");
    }
    assert_eq!(owner.get(WORDS).json(200), before);
}

#[test]
fn there_is_room_for_ten_thousand() {
    let home = Home::new();
    let server = home.start(&[]);
    let owner = server.bearing(&home.owner_secret());
    let spell = |digit: u8| char::from(digit - b'0' + b'a');
    let words: Vec<String> =
        (0..10_000).map(|number| format!("{number:04}").bytes().map(spell).collect()).collect();
    assert_eq!(owner.post_raw(FILE, words.join("\n")).json(200)["read"], 10_000);
    owner.post(WORDS, &json!({"ban": ["кот"]})).refused(422, "too_many_words");
    owner.post_raw(FILE, "котэ").refused(422, "too_many_words");
    let after = owner.post(WORDS, &json!({"forget": ["aaaa"], "ban": ["aaab"], "keep": ["котэ"]}));
    assert_eq!(after.json(200)["banned"], json!(["AAAB"]));
}

#[test]
fn an_import_reads_a_word_file_and_an_export_imports_back_whole() {
    let (home, other) = (Home::new(), Home::new());
    let server = home.start(&[]);
    let owner = server.bearing(&home.owner_secret());
    let windows_1251 = b"1. \xEA\xEE\xF2\xFD\r\n2. \xB8\xE6\xE8\xEA\r\n3. \xE40\xEC\r\n";
    let imported = owner.post_raw(FILE, &windows_1251[..]).json(200);
    assert_eq!((&imported["kept"], &imported["read"]), (&json!(["ЁЖИК", "КОТЭ"]), &json!(2)));
    assert!(imported["skipped"].as_str().unwrap().contains("д0м"));
    owner.post_raw(&format!("{FILE}?ban=true"), "лес, cat").json(200);
    let exported = owner.get(FILE).text;

    let server = other.start(&[]);
    let owner = server.bearing(&other.owner_secret());
    owner.post_raw(FILE, exported).json(200);
    let expected = json!({"kept": ["ЁЖИК", "КОТЭ"], "banned": ["CAT", "ЛЕС"]});
    assert_eq!(owner.get(WORDS).json(200), expected);
}

#[test]
fn a_lookup_tells_the_dictionary_from_the_house() {
    let home = Home::new();
    let server = home.start(&[]);
    let owner = server.bearing(&home.owner_secret());
    owner.post(WORDS, &json!({"keep": ["котэ"], "ban": ["нёбо"]})).json(200);
    let told = |word| {
        let found = look_up(&owner, word);
        json!([found["listed"], found["well_known"], found["kept"], found["banned"]])
    };
    assert_eq!(told("небо"), json!([["НЕБО", "НЁБО"], true, false, true]));
    assert_eq!(told("Котэ"), json!([[], false, true, false]));
    assert_eq!(told("векша"), json!([["ВЕКША"], false, false, false]));
    assert_eq!(look_up(&owner, "еж")["word"], "ЁЖ");
    assert_eq!(told("cat"), json!([["CAT"], true, false, false]));
}
