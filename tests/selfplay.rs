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
