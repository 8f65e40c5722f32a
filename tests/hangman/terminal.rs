//! The plain game on a terminal.

use portable_pty::PtySize;

use crate::pty::Game;

#[test]
fn the_screen_redraws_in_place_and_marks_letters() {
    let mut game = Game::start("лом", "");
    game.press("я\x7Fл\rб\r");
    let screen = game.wait_for("Буквы Б в слове нет");
    assert_eq!(screen.matches("Ошибки").count(), 1);
    assert!(["Л _ _", "[Л]", "А  ×  В"].iter().all(|text| screen.contains(text)), "{screen}");
    assert!(game.has_colour());
}

#[test]
fn english_secrets_show_the_latin_alphabet() {
    let mut game = Game::start_with("лом", "", &["--words", "en"]);
    game.press("ж\r");
    let screen = game.wait_for("раскладку");
    assert!(screen.contains("A  B  C") && screen.contains("Y  Z"), "{screen}");
    assert!(!screen.contains("Б  В") && screen.contains("0 из 7"), "{screen}");
}

#[test]
fn the_meaning_comes_with_the_verdict_and_not_before() {
    let mut game = Game::start("кошка", "");
    game.press("к\rо\rш\r");
    assert!(!game.wait_for("К О Ш К _").contains("Значение"));
    game.press("а\r");
    assert_eq!(game.finish(), 0);
    game.wait_for("Значение: ко\u{301}шка — ");
}

#[test]
fn no_color_is_honoured() {
    assert!(!Game::start("лом", "1").has_colour());
}

#[test]
fn rounds_go_on_until_the_words_run_out() {
    let mut game = Game::start("кот\nток", "");
    game.press("к\rо\rт\r");
    let next = if game.wait_for("Ещё раз?").contains("— КОТ") {
        "— ТОК"
    } else {
        "— КОТ"
    };
    game.press("\rк\rо\rт\r");
    assert_eq!(game.finish(), 0);
    let screen = game.wait_for("Побед: 2");
    assert!(screen.contains(next) && screen.contains("Все слова"), "{screen}");
}

#[test]
fn every_way_out_leaves_the_terminal_in_order() {
    for (keys, code) in [("\x03", 130), ("\x04", 0), ("\x1B", 0), ("к\rо\rт\rн\r", 0)] {
        let mut game = Game::start("кот\nток", "");
        game.press(keys);
        assert_eq!(game.finish(), code);
        game.wait_for("Загаданное слово");
    }
    let mut game = Game::start("кот", "");
    let id = game.child.process_id().unwrap();
    std::process::Command::new("sh").args(["-c", &format!("kill {id}")]).status().unwrap();
    assert_ne!(game.finish(), 0);
}

#[test]
fn a_resize_redraws_at_once() {
    let mut game = Game::start("лом", "");
    game.pty.resize(PtySize { rows: 10, cols: 50, ..PtySize::default() }).unwrap();
    assert!(game.wait_for("═╩══════").contains("_ _ _"));
}
