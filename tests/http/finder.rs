//! Finding words and moves.

use serde_json::{Value, json};

use crate::harness::{Client, Home};

fn address(query: &str) -> String {
    let escape = |byte: u8| match byte {
        b'&' | b'=' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    format!("/api/words?{}", query.bytes().map(escape).collect::<String>())
}

fn found(client: &Client, query: &str) -> Vec<String> {
    let answer = client.get(&address(query)).json(200);
    let entries = answer["found"].as_array().unwrap();
    entries.iter().map(|entry| entry["word"].as_str().unwrap().into()).collect()
}

fn moves(client: &Client, rules: &str, middle_row: &str, rack: &str) -> Value {
    let position = format!("15/15/15/15/15/15/15/{middle_row}/15/15/15/15/15/15/15 {rack}/ 0/0 0");
    client.post("/api/moves", &json!({"rules": rules, "position": position})).json(200)
}

#[test]
fn the_letters_choose_the_list_and_house_words_apply() {
    let home = Home::new();
    let server = home.start(&[]);
    assert_eq!(found(&server, "pattern=ежик"), ["ЁЖИК"]);
    assert!(found(&server, "anagram=listen").contains(&"SILENT".into()));
    assert!(found(&server, "pattern=??&language=en").contains(&"OX".into()));
    assert_eq!(found(&server, "rack=апельсин&pattern=с*&min_length=8"), ["СПАНИЕЛЬ"]);
    let edit = json!({"keep": ["пальсине"], "ban": ["спаниель"]});
    server.bearing(&home.owner_secret()).post("/api/house-words", &edit).json(200);
    assert_eq!(found(&server, "anagram=апельсин"), ["АПЕЛЬСИН", "ПАЛЬСИНЕ"]);
    for query in ["pattern=к0т", "rack=", "min_length=5&max_length=4"] {
        server.get(&address(query)).refused(422, "bad_query");
    }
    for query in ["rack=кот&anagram=кот", "language=xx", "offset=-1"] {
        server.get(&address(query)).refused(400, "malformed");
    }
}

#[test]
fn pages_hold_every_word_once_with_the_common_ones_first() {
    let home = Home::new();
    let server = home.start(&[]);
    let (mut entries, mut offset, mut total) = (Vec::new(), json!(0), Value::Null);
    while !offset.is_null() {
        let page = server.get(&address(&format!("pattern=???&offset={offset}"))).json(200);
        entries.extend(page["found"].as_array().unwrap().clone());
        (offset, total) = (page["next"].clone(), page["total"].clone());
    }
    let distinct: std::collections::HashSet<_> = entries.iter().collect();
    assert!(entries.len() > 200 && total == entries.len() && total == distinct.len());
    assert!(entries.is_sorted_by_key(|entry| entry["common"] == false));
    let common = entries.iter().filter(|entry| entry["common"] == true).count();
    assert_eq!(server.get(&address("pattern=???&common=true")).json(200)["total"], common);
    assert!(found(&server, &format!("offset={}", usize::MAX)).is_empty());
}

#[test]
fn a_position_gets_its_best_moves() {
    let home = Home::new();
    let server = home.start(&[]);
    let answer = moves(&server, "scrabble-ru", "7СЕВоК3", "ААБ?КСТ");
    assert_eq!(answer["board"][7], ".......СЕВоК...");
    assert_eq!((&answer["doubts"], &answer["exact"]), (&json!([]), &json!(true)));
    let plays = answer["plays"].as_array().unwrap();
    assert!(plays.len() == 20 && plays[0]["bonus"] == 50);
    assert!(plays.is_sorted_by_key(|play| -play["points"].as_i64().unwrap()));
    assert_eq!(moves(&server, "erudit", "7СЕВоК3", "ОТАР")["exact"], false);
    for (rules, row) in [("erudit", "15"), ("original", "15"), ("scrabble-ru", "7КОТ5")] {
        assert_eq!(moves(&server, rules, row, "")["plays"], json!([]));
    }
    server.post("/api/moves", &json!({"position": "15/15 А/"})).refused(422, "bad_position");
}

#[test]
fn slips_are_pointed_out_and_moves_are_still_found() {
    let home = Home::new();
    let server = home.start(&[]);
    let doubts = |answer: &Value| -> Vec<(String, usize)> {
        assert_eq!(answer["plays"].as_array().unwrap().len(), 20);
        let size = |doubt: &Value| doubt["squares"].as_array().unwrap().len();
        let doubts = answer["doubts"].as_array().unwrap().iter();
        doubts.map(|doubt| (doubt["kind"].as_str().unwrap().into(), size(doubt))).collect()
    };
    let (unlisted, detached) = (("unlisted".to_owned(), 3), ("detached".to_owned(), 2));
    for rules in ["erudit", "scrabble-ru"] {
        let answer = moves(&server, rules, "ЕЖ5ФЩТ5", "ФАРОКИН");
        assert_eq!(doubts(&answer), [unlisted.clone(), ("surplus".into(), 1), detached.clone()]);
        assert_eq!(answer["doubts"][0]["message"], "Нет в словаре: ФЩТ. Проверьте буквы.");
    }
    let from_an_endless_bag = moves(&server, "original", "ЕЖ5ФЩТ5", "ФАРОКИН");
    assert_eq!(doubts(&from_an_endless_bag), [unlisted, detached]);
}
