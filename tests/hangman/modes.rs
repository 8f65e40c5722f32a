//! Levels, hints and the other modes through a pipe.

use slovoteka_hangman::{Level, word_of_the_day};
use slovoteka_lexicon::themes::{self, Theme};
use slovoteka_lexicon::{Language, WordList, builtin};

use crate::home::{guesses, pipe};

const ALPHABET: &str = "абвгдежзиклмнопрстуфхцчшщъыьэюя";

fn secret(out: &str) -> &str {
    out.split("Загаданное слово — ").nth(1).unwrap().split('.').next().unwrap()
}

#[test]
fn with_clues_a_round_ends_on_the_stress_and_the_meaning() {
    let (_, out, _) = pipe("кошка", &["--clues"], guesses("коша"));
    assert!(out.contains("Значение: ко\u{301}шка — "), "{out}");
    assert!(!pipe("кошка", &[], guesses("коша")).1.contains("Значение"));
}

#[test]
fn a_level_deals_its_own_words() {
    for level in Level::ALL {
        let options = ["--words", "ru", "--level", level.code(), "--seed", "3"];
        let (_, out, _) = pipe("", &options, guesses(ALPHABET));
        assert!(level.builtin_words(Language::Russian).contains(secret(&out)), "{out}");
    }
}

#[test]
fn a_glossary_offers_its_own_clue() {
    let (_, out, _) = pipe("кот — мурлычет на печке", &[], guesses("?кот"));
    let screens: Vec<_> = out.split("Ваша буква:").collect();
    assert!(!screens[0].contains("мурлычет"), "{out}");
    assert!(screens[1].contains("мурлычет на печке") && screens[1].contains("(0 из 7)"), "{out}");
}

#[test]
fn a_theme_shows_on_request_and_its_clue_comes_free_before_a_letter() {
    let options = ["--words", "ru", "--theme", "birds", "--level", "easy", "--seed", "3"];
    let (_, out, _) = pipe("", &options, guesses(&format!("??{ALPHABET}")));
    let bird = themes::look_up(secret(&out), Language::Russian).unwrap();
    assert!(bird.theme == Theme::Birds && bird.is_easy);
    let screens: Vec<_> = out.split("Ваша буква:").collect();
    assert!(screens[0].contains("Тема: Птицы") && !screens[0].contains(bird.clue), "{out}");
    assert!(screens[1].contains(bird.clue) && screens[1].contains("(0 из 7)"), "{out}");
    assert!(screens[2].contains(bird.clue) && screens[2].contains("(1 из 7): ?"), "{out}");

    let (_, plain, _) = pipe("", &["--words", "ru", "--level", "easy"], guesses(ALPHABET));
    assert!(!plain.contains("Тема:") && !plain.contains("Подсказка:"), "{plain}");
    for options in
        [&["--theme", "birds"][..], &["--words", "ru", "--theme", "birds", "--level", "hard"]]
    {
        let (code, _, err) = pipe("лом", options, "");
        assert!(code != 0 && err.contains("Темы есть только"), "{err}");
    }
}

#[test]
fn a_question_mark_is_a_hint_only_on_request() {
    let (_, free, _) = pipe("лом", &[], guesses("?лом"));
    assert!(free.contains("Это не буква") && !free.contains("1 из 7"), "{free}");
    let (_, out, _) = pipe("лом", &["--hints"], guesses("?абвгд?ом"));
    assert!(out.contains("Л _ _\n\nОшибки (1 из 7): ?\n"), "{out}");
    assert!(out.contains("Подсказки не будет") && out.contains("Вы победили"), "{out}");
}

#[test]
fn the_word_of_the_day_ends_with_a_result_to_share() {
    let today = || jiff::ZonedDateTime::now().date();
    let before = today();
    let (_, russian, _) = pipe("кот\nток", &["--daily"], guesses("абкот"));
    let (_, english, _) = pipe("cat", &["--daily", "--lang", "en"], guesses("bdefghi"));
    // Midnight may pass meanwhile.
    let days = [before, today()];
    let list = WordList::of(["КОТ", "ТОК"]);
    assert!(days.iter().any(|&day| {
        russian.ends_with(&format!("\nВиселица {}: ❤️❤️❤️❤️❤️🖤🖤\n", day.strftime("%d.%m.%Y")))
            && secret(&russian) == word_of_the_day(&list, day).unwrap().secret()
    }));
    assert!(
        days.iter().any(|day| english.ends_with(&format!("\nHangman {day}: 🖤🖤🖤🖤🖤🖤🖤\n")))
    );
}

#[test]
fn an_evil_game_dodges_while_it_can() {
    for seed in ["1", "2", "3"] {
        let (_, out, _) = pipe("дом\nком\nлом", &["--evil", "--seed", seed], guesses("дклом"));
        assert!(out.contains("Ошибки (2 из 7): Д К") && secret(&out) == "ЛОМ", "{out}");
    }
}

#[test]
fn a_friend_gives_the_first_line() {
    let (code, out, _) = pipe("", &["--friend"], "Ёж\nж\nе\n");
    assert!(code == 0 && out.contains("\n_ Ж\n") && out.matches("ЁЖ").count() == 1, "{out}");
    for bad in ["", "\n", "два слова\n", "к0т\n"] {
        let (code, out, err) = pipe("", &["--friend"], bad);
        assert!(code == 1 && out.is_empty() && err.contains("первой строкой"), "{err}");
    }
}

#[test]
fn the_gentle_game_has_no_gallows() {
    let (_, out, _) = pipe("лом", &["--gentle"], guesses("абвгдеж"));
    assert!(out.contains("( ^.^ )") && !out.contains('║') && out.contains("проиграли"), "{out}");
}

#[test]
fn a_round_is_explained_on_the_list_in_use() {
    let (_, out, _) = pipe("кит\nкот", &["--explain"], guesses("якиот"));
    assert!(out.contains("× Я Подходило 2 слова, с этой буквой — 0. Выбор компьютера"), "{out}");
    assert!(out.contains("+ К Подходило 2 слова, с этой буквой — 2. Лучший ход."), "{out}");
}

#[test]
fn a_friends_word_is_explained_on_the_full_list_of_its_language() {
    let (_, out, _) = pipe("", &["--friend", "--explain"], "ox\no\nx\n");
    let words = builtin::words(Language::English).iter();
    let count = words.filter(|entry| entry.word.len() == 2).count();
    assert!(out.contains(&format!("+ O Подходило {count} ")), "{out}");
}

#[test]
fn options_that_clash_are_named() {
    for options in [
        &["--daily", "--evil"][..],
        &["--daily", "--level", "easy"],
        &["--friend", "--words", "ru"],
        &["solve", "--all", "--gentle"],
        &["--evil", "solve"],
    ] {
        let (code, out, err) = pipe("лом", options, "");
        assert!(code == 2 && out.is_empty(), "{options:?}");
        assert!(err.contains(options[1]), "{err}");
    }
    assert!(pipe("лом", &["--level", "x"], "").2.contains("easy, normal, hard"));
}
