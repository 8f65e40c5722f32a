//! `slovoteka moves`, from outside.

use std::process::Output;

use assert_cmd::Command;

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";

fn moves(
    words: &str,
    arguments: &[&str],
    input: impl Into<Vec<u8>>,
) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("words.txt"), words).unwrap();
    std::fs::write(folder.path().join("bad.toml"), "base = 'erudit'\nrack = 1\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_slovoteka"));
    command
        .current_dir(&folder)
        .args(["moves", "--words", "words.txt"])
        .args(arguments)
        .write_stdin(input);
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn each_format_gives_the_same_best_move() {
    let line = "15/15/15/15/15/15/15/7СЕВоК3/15/15/15/15/15/15/15 ОТ/ 0/0 0\n";
    let run = |arguments: &[&str]| moves("кот", arguments, line).1;
    assert_eq!(run(&["--summary"]), "1\t7\t7\n");
    assert_eq!(run(&["--top", "3", "--format", "tsv"]), "1\tL8\tКОТ\t7\n");
    assert!(run(&[]).ends_with("    7  L8  КОТ\n"));
    let json: serde_json::Value = serde_json::from_str(&run(&["--format", "json"])).unwrap();
    assert_eq!(
        json["moves"][0]["tiles"][1],
        serde_json::json!({"row": 9, "col": 11, "letter": "Т"})
    );
}

#[test]
fn threads_keep_the_order() {
    let racks = ["КОТ", "Щ", "??", "ОК?"];
    let input: String =
        (0..3000).map(|n| format!("{EMPTY} {}/ 0/0 0\n", racks[n * n % 7 % 4])).collect();
    let run = |threads| {
        moves(
            "кот\nток\nад",
            &["--top", "2", "--format", "tsv", "--threads", threads],
            input.clone(),
        )
    };
    let alone = run("1");
    assert!(alone.1.lines().count() > 3000);
    assert_eq!(run("5"), alone);
}

#[test]
fn a_bad_line_is_named_after_the_good_ones_are_answered() {
    let good = format!("{EMPTY} КОТ/ 0/0 0\r\n");
    for bad in
        [format!("{EMPTY} CAT/ 0/0 0"), "15/15 КОТ/".into(), EMPTY.into(), "9".repeat(100_000)]
    {
        let (code, out, err) =
            moves("кот", &["--summary"], format!("\u{feff}{good}\n{bad}\n{good}"));
        assert_eq!((code, out.as_str()), (Some(1), "6\t30\t5\n"));
        assert!(err.starts_with("Строка 3: "), "{err}");
    }
}

#[test]
fn the_documented_rule_file_plays_its_own_language() {
    let rules = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/examples/ukrainian.toml");
    let line = "11/11/11/11/11/11/11/11/11/11/11 ЇЖАК/ 0/0 0\n";
    let (_, out, err) = moves("їжак", &["--rules", rules, "--top", "1", "--format", "tsv"], line);
    assert!(out.ends_with("\tЇЖАК\t32\n"), "{out}{err}");
    let (code, _, err) = moves("cat", &["--rules", rules], line);
    assert!(code == Some(1) && err.contains("--words"), "{err}");
}

#[test]
fn a_mistake_in_a_rule_file_has_its_file_and_line() {
    let (code, _, err) = moves("кот", &["--rules", "bad.toml"], "");
    assert_eq!(
        (code, err.trim()),
        (Some(1), "bad.toml: Строка 2: rack должно быть целым числом от 2 до 10.")
    );
}

#[test]
fn any_line_ending_gives_the_same_answers_and_line_numbers() {
    let input = format!("{EMPTY} КОТ/ 0/0 0\n\n{EMPTY} ТОК/ 0/0 0\nbad\n");
    let run = |ending| moves("кот", &["--summary"], input.replace('\n', ending));
    assert_eq!(run("\n").1.lines().count(), 2);
    assert!(run("\n").2.contains("Строка 4"));
    assert_eq!([run("\r\n"), run("\r")], [run("\n"), run("\n")]);
}

#[test]
fn a_line_may_set_the_bonus_and_the_language_and_is_told_what_we_lack() {
    let lines = ["ld english;", "ld english; bb 35; var classic;", "ld english; bdn Super; bb 0"];
    let input = lines.map(|operations| format!("{EMPTY} AEINRST/ 0/0 0 {operations}\n")).concat();
    let (_, out, err) = moves("retains", &["--top", "1", "--format", "tsv"], input);
    let scores: Vec<_> = out.lines().map(|line| line.rsplit('\t').next().unwrap()).collect();
    assert_eq!(scores, ["66", "51", "16"]);
    assert!(err.contains("Строка 3: «bdn Super»") && !err.contains("classic"), "{err}");
    let (code, _, err) = moves("кот", &[], format!("{EMPTY} КОТ/ 0/0 0 bb many;"));
    assert!(code == Some(1) && err.contains("Строка 1: после bb"), "{err}");
}

fn ranked(by: &str, line: &str) -> serde_json::Value {
    let arguments = ["--rules", "scrabble-ru", "--by", by, "--seconds", "0.05", "--format", "json"];
    serde_json::from_str(&moves("кот\nток", &arguments, line).1).unwrap()
}

#[test]
fn equity_keeps_the_blank_and_lists_swaps_and_the_pass() {
    let answer = ranked("equity", &format!("{EMPTY} КОТ?ЪЪЪ/ 0/0 0"));
    let turns = answer["moves"].as_array().unwrap();
    assert!(turns.is_sorted_by(|a, b| a["equity"].as_f64() >= b["equity"].as_f64()));
    assert!(turns[0]["kept"].as_str().unwrap().contains('?'));
    let count = |kind| turns.iter().filter(|turn| turn["kind"] == kind).count();
    assert_eq!((count("exchange"), count("pass")), (2 * 2 * 2 * 2 * 4 - 1, 1));
}

#[test]
fn the_chance_of_winning_follows_the_score() {
    let chance = |scores| {
        let answer = ranked("win", &format!("{EMPTY} КОТАЕИР/ {scores} 0"));
        assert_eq!(answer["exact"], false);
        answer["moves"][0]["chance"].as_f64().unwrap()
    };
    assert!(chance("0/300") < 0.1 && chance("300/0") > 0.9);
}
