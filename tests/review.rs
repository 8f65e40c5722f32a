//! `slovoteka review`, from outside.

use std::process::Output;

use assert_cmd::Command;
use serde_json::{Value, json};

const GAME: &str = "#player1 a Аня\x1b[2J\n#player2 b Боря
>a: АЕИКОРТ 8G КОТ +8 8
>b: АБВГДЖЗ I8 .АЗ +19 19
";

fn review(arguments: &[&str], file: &str) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("words.txt"), "кот\nкрот").unwrap();
    std::fs::write(folder.path().join("game.gcg"), file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_slovoteka"));
    command.current_dir(&folder).args(["review", "--words", "words.txt", "game.gcg"]);
    let Output { status, stdout, stderr } = command.args(arguments).output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn the_text_sets_each_turn_beside_the_best_and_flags_what_is_odd() {
    let (code, text, _) = review(&["--lang", "en"], GAME);
    assert_eq!(code, Some(0));
    for line in [
        "Rules: scrabble-ru",
        "[АЕИКОРТ]: 8G КОТ +8 = 8",
        "Another move scores 2 more.",
        "! Not in our list: ТАЗ.",
        "! By our count it scores 8.",
        "The other moves come from our list alone",
        "КРОТ +10. Keeps АЕИ.",
        "Accuracy: ",
        "the score is no result",
    ] {
        assert!(text.contains(line), "{line} in {text}");
    }
    assert!(!text.contains('\x1b'));
}

#[test]
fn the_json_keeps_the_scores_of_the_file_under_any_rules() {
    let (_, text, _) = review(&["--format", "json", "--rules", "original"], GAME);
    let json: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(
        json["players"][1],
        json!({"name": "Боря", "score": 19, "head_start": 0, "accuracy": json["players"][1]["accuracy"].as_u64().unwrap(), "words": "all", "best_find": 1, "biggest_miss": null})
    );
    assert_eq!(json["turns"][0]["judgement"]["basis"], "equity");
    assert!(json["turns"][0]["verdict"].is_string());
    assert_eq!(json["turns"][0]["recount"], 5);
}

#[test]
fn a_broken_file_gets_its_line_and_cause() {
    let (code, text, error) = review(&[], &GAME.replace("I8", "J8"));
    assert_eq!((code, text.as_str()), (Some(1), ""));
    assert!(error.starts_with("game.gcg: Строка 4. Слово проходит через фишку на J8"), "{error}");
}
