//! The plain game through a pipe.

use slovoteka_lexicon::{Language, builtin};

use crate::home::{pipe, pipe_in};

#[test]
fn a_piped_round_is_won_without_colour() {
    let (code, out, _) = pipe("ёжик", &[], "е\nа\nЖ\nй\nк\n");
    assert!(out.contains("\n_ _ _ _\n") && out.contains("\nЁ _ _ _\n") && !out.contains('\x1b'));
    assert!(out.contains("\nОшибки (1 из 7): А\n"));
    assert!(code == 0 && out.ends_with("Вы победили! Загаданное слово — ЁЖИК.\n"), "{out}");
}

#[test]
fn the_seventh_miss_loses() {
    let (code, out, _) = pipe("cat", &["--lang", "en"], "b\nd\ne\nf\ng\nh\ni\nc\n");
    assert!(code == 0 && out.ends_with("You lost. The word was CAT.\n"), "{out}");
}

#[test]
fn slips_cost_nothing_and_early_end_of_input_fails() {
    let input = [b"\xFF\n\n7\nq\n", "л\nл\n".as_bytes(), "я".repeat(9000).as_bytes()].concat();
    let (code, out, err) = pipe("лом", &[], input);
    for hint in ["Введите букву", "Это не буква", "раскладку", "уже была", "по одной букве"]
    {
        assert!(out.contains(hint), "{hint}");
    }
    assert_eq!(out.matches("Ошибки (0 из 7)").count(), 8);
    assert!(code == 1 && err.contains("Ввод закончился"), "{err}");
}

#[test]
fn an_unusable_default_file_is_an_error() {
    let (code, _, err) = pipe("", &[], "");
    assert!(code == 1 && err.contains("words.txt"), "{err}");
}

#[test]
fn a_seed_fixes_the_secret() {
    let input: String = ('а'..='я').flat_map(|letter| [letter, '\n']).collect();
    let play = |seed| pipe("", &["--words", "ru", "--seed", seed], input.clone());
    assert_eq!(play("1").1, play("1").1);
    assert_ne!(play("1").1, play("2").1);
}

#[test]
fn english_is_played_with_english_secrets() {
    let input: String = std::iter::once('ж').chain('a'..='z').flat_map(|l| [l, '\n']).collect();
    let (_, out, _) = pipe_in(tempfile::tempdir().unwrap().path(), &["--lang", "en"], input);
    assert!(out.contains("keyboard layout"), "{out}");
    let secret = out.trim_end_matches(['.', '!', '\n']).rsplit(' ').next().unwrap();
    assert!(builtin::secrets(Language::English).contains(secret), "{out}");
}
