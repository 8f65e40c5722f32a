//! Results are kept, and failing to keep them stops no game.

use std::fs;
use std::path::Path;

use slovoteka_store::Store;

use crate::home::{folder_with, guesses, pipe_in};

fn open_store(folder: &Path) -> Store {
    fs::create_dir(folder.join("saved")).unwrap();
    Store::open(&folder.join("saved/slovoteka.db")).unwrap()
}

#[test]
fn rounds_add_up_while_another_program_has_the_database_open() {
    let folder = folder_with("лом");
    let _server = open_store(folder.path());
    let play = |options, letters| pipe_in(folder.path(), options, guesses(letters));
    play(&[], "лом");
    assert_eq!(play(&[], "алом").2, "Побед подряд: 2 (рекорд — 2).\n");
    play(&[], "абвгдеж");
    play(&[], "л");
    assert_eq!(play(&["--daily"], "лом").2, "Слов дня подряд: 1 (рекорд — 1).\n");
    let (_, out, _) = play(&["stats"], "");
    assert!(
        out.starts_with("Сыграно: 4. Побед: 3 (75 %).\nПобед подряд: 1 (рекорд — 2)."),
        "{out}"
    );
    assert!(out.contains("█ 2\n1 │████████████ 1\n2 │ 0\n"), "{out}");
}

#[test]
fn one_player_s_loss_does_not_end_another_s_streak() {
    let folder = folder_with("лом");
    let play = |options, letters| pipe_in(folder.path(), options, guesses(letters));
    play(&["--player", "Аня"], "лом");
    play(&["--player", "Боря"], "абвгдеж");
    assert_eq!(play(&["--player", "Аня"], "лом").2, "Побед подряд: 2 (рекорд — 2).\n");
    let (_, out, _) = play(&["stats", "--player", "Боря"], "");
    assert!(
        out.starts_with("Сыграно: 1. Побед: 0") && out.contains("сыграно 3, побед — 2"),
        "{out}"
    );
}

#[test]
fn nothing_is_written_until_a_round_ends() {
    let folder = folder_with("лом");
    pipe_in(folder.path(), &[], "л\n");
    assert!(pipe_in(folder.path(), &["stats"], "").1.contains("пока нет"));
    assert!(!folder.path().join("saved").exists());
}

fn assert_plays_with_one_warning(folder: &Path) {
    let (code, out, err) = pipe_in(folder, &[], guesses("лом"));
    assert!(code == 0 && out.contains("Вы победили"), "{out}");
    assert!(err.starts_with("Результат не сохранён") && err.lines().count() == 1, "{err}");
}

#[test]
fn a_folder_that_cannot_be_made_stops_no_game() {
    let folder = folder_with("лом");
    fs::write(folder.path().join("saved"), "").unwrap();
    assert_plays_with_one_warning(folder.path());
}

#[test]
fn a_locked_newer_or_damaged_database_stops_no_game() {
    let folder = folder_with("лом");
    drop(open_store(folder.path()));
    let path = folder.path().join("saved/slovoteka.db");
    let other = rusqlite::Connection::open(&path).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_plays_with_one_warning(folder.path());
    other.execute_batch("PRAGMA user_version = 999; COMMIT").unwrap();
    drop(other);
    assert_plays_with_one_warning(folder.path());
    fs::write(&path, "no database").unwrap();
    assert_plays_with_one_warning(folder.path());
    assert_eq!(fs::read(&path).unwrap(), b"no database");
    assert_eq!(pipe_in(folder.path(), &["stats"], "").0, 1);
}
