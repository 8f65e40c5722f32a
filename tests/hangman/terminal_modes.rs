//! Hints, remarks and the modes on a terminal.

use crate::pty::Game;

#[test]
fn tab_gives_a_hint_and_after_the_round_the_remarks() {
    let mut game = Game::start("кит\nкот", "");
    game.press("\t");
    assert!(game.wait_for("Подсказка: буква К").contains("1 из 7"));
    game.press("т\r\t");
    game.wait_for("Побед подряд: 1");
    game.press("\t");
    assert!(game.wait_for("Enter — назад").contains("+ Т Подходило 2 слова"));
    game.press("\r");
    game.wait_for("Ещё раз?");
}

#[test]
fn a_friends_word_never_shows_before_the_end() {
    let mut game = Game::start_with("", "", &["--friend"]);
    game.press("к0т\r");
    game.wait_for("Это не слово");
    game.press("ёж");
    assert!(!game.wait_for("Слово: ••").contains("ёж"));
    game.press("\rе\rж\r");
    game.wait_for("Загаданное слово — ЁЖ");
    game.press("\rлом\r");
    game.wait_for("_ _ _");
}

#[test]
fn the_word_of_the_day_leaves_a_result_but_no_unfinished_secret() {
    let mut game = Game::start_with("лом", "", &["--daily"]);
    game.press("л\rо\rм\r\r");
    assert_eq!(game.finish(), 0);
    game.wait_for("Скопируйте и отправьте друзьям:\nВиселица ");
    let mut game = Game::start_with("лом", "", &["--daily"]);
    game.press("\x04");
    assert_eq!(game.finish(), 0);
    assert!(!game.wait_for("подождёт").contains("ЛОМ"));
}

#[test]
fn evil_gentle_and_level_combine() {
    let options = ["--words", "ru", "--evil", "--gentle", "--level", "easy", "--seed", "1"];
    let mut game = Game::start_with("", "", &options);
    game.press("ю\r");
    let screen = game.wait_for("Буквы Ю в слове нет");
    assert!(screen.contains("Злой режим") && screen.contains("╭───────────╮"), "{screen}");
}

#[test]
fn the_computer_guesses_and_tab_takes_an_answer_back() {
    let mut game = Game::start_with("сом\nочи", "", &["solve", "--words", "data/words.txt"]);
    game.press("3\rнет\r");
    game.wait_for("ни одно знакомое");
    game.press("\t2\r");
    game.wait_for("Это СОМ?");
    game.press("да\rн\r");
    assert_eq!(game.finish(), 0);
    game.wait_for("Ваше слово — СОМ");
}
