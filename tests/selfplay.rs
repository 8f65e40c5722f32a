//! `selfplay` and `leaves`.

use assert_cmd::Command;
use serde_json::Value;

fn run(arguments: &str) -> std::process::Output {
    Command::new(env!("CARGO_BIN_EXE_slovoteka")).args(arguments.split(' ')).output().unwrap()
}

fn output(arguments: &str) -> String {
    let done = run(arguments);
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap()
}

#[test]
fn a_seed_repeats_a_match_on_any_number_of_threads() {
    let play = |more| {
        output(&format!("selfplay 5 3 --rules scrabble-ru --games 3 --simulations 40 {more}"))
    };
    let report = play("--seed 5 --threads 1");
    assert!(report.starts_with("Уровень 5 — Уровень 3, 4 партии\n"), "{report}");
    assert_eq!(report, play("--seed 5 --threads 2"));
    assert_ne!(report, play("--seed 6"));
}

#[test]
fn equal_bots_draw_level_since_each_pair_swaps_the_seats() {
    let report: Value =
        serde_json::from_str(&output("selfplay 2 2 --games 10 --format json")).unwrap();
    assert_eq!(report["win_rate"], 0.5);
    assert_eq!(report["mean_scores"][0], report["mean_scores"][1]);
}

#[test]
fn each_level_up_to_the_fourth_beats_the_one_below() {
    for level in 2..=4 {
        let command =
            format!("selfplay {level} {} --rules scrabble-ru --games 40 --format json", level - 1);
        let report: Value = serde_json::from_str(&output(&command)).unwrap();
        assert!(report["interval"][0].as_f64().unwrap() > 0.5, "{level}: {report}");
    }
}

#[test]
fn an_unknown_bot_is_refused_with_the_choices() {
    let done = run("selfplay 6");
    assert_eq!(done.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&done.stderr).contains("top"));
}

#[test]
fn learning_finds_that_a_blank_is_worth_keeping_and_a_hard_sign_is_not() {
    let table = output("leaves --rules scrabble-ru --racks 5000");
    let worth = |tile: &str| -> f64 {
        table
            .lines()
            .find(|line| line.starts_with(tile))
            .unwrap()
            .split('\t')
            .nth(1)
            .unwrap()
            .parse()
            .unwrap()
    };
    assert!(worth("?") > worth("А") && worth("А") > worth("Ъ"), "{table}");
}

#[cfg(unix)]
fn against(program: &str, more: &[&str]) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_slovoteka"));
    command.args(["selfplay", "top", &format!("engine:{program}"), "--rules", "scrabble-ru"]);
    let done = command
        .args(["--games", "2", "--lang", "en", "--words", "ru"])
        .args(more)
        .output()
        .unwrap();
    (done.status.success(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
}

#[cfg(unix)]
#[test]
fn another_program_plays_whole_games_by_lines_of_cgp() {
    // Our own `moves`, behind a loop that turns its lines into answers.
    let program = format!(
        r#"'{}' moves --rules scrabble-ru --by equity --top 1 --format tsv --threads 1 |
        while read -r _ first second _; do case $first in -*) echo "$first";; *) echo "$first $second";; esac; done"#,
        env!("CARGO_BIN_EXE_slovoteka")
    );
    let (is_done, report) = against(&program, &["--format", "json"]);
    assert!(is_done, "{report}");
    let report: Value = serde_json::from_str(report.lines().next().unwrap()).unwrap();
    assert!(report["mean_scores"][1].as_f64().unwrap() > 200.0, "{report}");
}

#[cfg(unix)]
#[test]
fn a_wrong_late_or_missing_answer_stops_the_match() {
    for (program, cause) in [
        ("read -r _; echo hello", "answered “hello”"),
        ("read -r _; echo 1A ЪЪ", "answered “1A ЪЪ”"),
        ("read -r _", "ended without answering"),
    ] {
        let (is_done, said) = against(program, &[]);
        assert!(!is_done && said.contains(cause), "{said}");
    }
    let (is_done, said) = against("read -r _; read -r _", &["--seconds", "0.1"]);
    assert!(!is_done && said.contains("took over 0.1 s"), "{said}");
}
