//! `words`, `credits` and the command line itself, from outside.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

const BINARY: &str = env!("CARGO_BIN_EXE_slovoteka");

/// The exit code, standard output and standard error.
fn run_in(binary: &Path, folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(binary);
    let output = command.args(arguments.split(' ')).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str) -> (i32, String, String) {
    run_with("", arguments)
}

/// Runs in a folder whose `мои.txt` holds `words`.
fn run_with(words: &str, arguments: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("мои.txt"), words).unwrap();
    run_in(BINARY.as_ref(), folder.path(), arguments)
}

#[test]
fn a_list_goes_to_the_output_and_warnings_to_the_errors() {
    let (code, out, err) = run_with("кот\nз1ма\nКОТ\nя\nпол-литра", "words list --words мои.txt");
    assert_eq!((code, out.as_str()), (0, "КОТ\nПОЛ-ЛИТРА\nЯ\n"));
    assert_eq!(err, "мои.txt: Строка 2: запись «з1ма» пропущена — внутри цифра.\n");
}

#[test]
fn a_glossary_gives_its_clues_and_phrases_when_asked() {
    let list = |flags| {
        let text = "Зима:\nёлка — дерево\nДед Мороз — он \x1b[1mс бородой\nснег";
        run_with(text, &format!("words list --words мои.txt{flags}"))
    };
    let (_, out, err) = list("");
    assert_eq!(out, "ЁЛКА\nСНЕГ\n");
    assert!(["«Зима:»", "«дерево»", "«Дед Мороз»"].iter().all(|it| err.contains(it)), "{err}");
    assert_eq!(list(" --phrases").1, "ЁЛКА\nДЕД МОРОЗ\nСНЕГ\n");
    assert_eq!(list(" --clues --phrases").1, "ЁЛКА\tдерево\nДЕД МОРОЗ\tон [1mс бородой\nСНЕГ\t\n");
}

#[test]
fn find_combines_patterns_letters_and_lengths() {
    let find = |query: &str| {
        let words = "кот\nкит\nток\nкотёл\nкаток\nлото";
        let (code, out, err) = run_with(words, &format!("words find --words мои.txt {query}"));
        assert_eq!((code, err.as_str()), (0, ""), "{query}");
        out
    };
    assert_eq!(find("к?т*"), "КАТОК\nКИТ\nКОТ\nКОТЁЛ\n");
    assert_eq!(find("к?т* --length 3"), "КИТ\nКОТ\n");
    assert_eq!(find("--anagram тк?"), "КИТ\nКОТ\nТОК\n");
    assert_eq!(find("--rack ЛЕТОК"), "КОТЁЛ\nКОТ\nТОК\n");
    assert_eq!(find("*о --rack леток? --min-length 4 --max-length 4"), "ЛОТО\n");
    assert_eq!(run("words find --anagram апельсин").1, "АПЕЛЬСИН\nСПАНИЕЛЬ\n");
    let (all, common) = (run("words find к?т").1, run("words find к?т --common").1);
    assert!(common.contains("КОТ\n") && common.len() < all.len(), "{common}");
}

#[test]
fn find_says_why_it_found_nothing() {
    for (query, status, told) in [
        ("ъъ*", 1, "не нашлось."),
        ("c?t", 1, "--words en"),
        ("к0т", 1, "не шаблон"),
        ("--rack кoт", 1, "не набор букв"),
        ("* --min-length 5 --max-length 3", 1, "поменяйте"),
        ("--rack кот --anagram кот", 2, "--anagram"),
        ("--words ru", 2, "ШАБЛОН"),
    ] {
        let (code, out, err) = run(&format!("words find {query}"));
        assert_eq!((code, out.as_str()), (status, ""), "{query}");
        assert!(err.contains(told), "{query}: {err}");
    }
}

#[test]
fn check_succeeds_only_if_all_are_words() {
    let (code, out, _) = run("words check ежик Ножницы");
    assert_eq!((code, out.as_str()), (0, "ЁЖИК — есть в списке\nНОЖНИЦЫ — есть в списке\n"));
    for words in ["кот ъъъ", "ёль", "к0т"] {
        assert_eq!(run(&format!("words check {words}")).0, 1, "{words}");
    }
}

#[test]
fn the_language_picks_the_list_unless_one_is_named() {
    let (code, out, _) = run("words check --lang en zebras");
    assert!(code == 0 && out.starts_with("ZEBRAS") && !out.contains("списке"), "{out}");
    assert_eq!(run("words check --lang en кот").0, 1);
    assert_eq!(run("words check --lang en --words ru кот").0, 0);
    assert_eq!(run("words check --words en qi").1, "QI — есть в списке\n");
    assert_eq!(run("words check qi").0, 1);
}

#[test]
fn an_unusable_file_is_named_in_one_sentence() {
    for name in ["мои.txt", "absent.txt", "."] {
        let (code, out, err) = run(&format!("words list --words {name}"));
        assert_eq!((code, out.as_str(), err.lines().count()), (1, "", 1));
        assert!(err.contains(&format!("«{name}»")), "{err}");
    }
}

#[test]
fn the_default_list_lies_beside_the_executable() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let binary = folder.path().join(Path::new(BINARY).file_name().unwrap());
    fs::hard_link(BINARY, &binary).unwrap();
    let run = |arguments| run_in(&binary, &std::env::temp_dir(), arguments);
    fs::write(folder.path().join("words.txt"), "бармаглот").unwrap();
    assert_eq!(run("words list").1, "БАРМАГЛОТ\n");
    assert_eq!(run("words check --words ru кот").0, 0);
    fs::write(folder.path().join("words.txt"), "").unwrap();
    assert!(run("words list").2.contains("words.txt"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(BINARY);
    command.args(["words", "list", "--words", "ru"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn help_and_mistakes_follow_the_language() {
    for (arguments, expected) in [
        ("hangman --help", "По умолчанию ./data/words.txt"),
        ("hangman --help --lang en", "By default ./data/words.txt"),
        ("credits", "OpenCorpora"),
    ] {
        let (code, out, _) = run(arguments);
        assert!(code == 0 && out.contains(expected), "{out}");
    }
    for (arguments, expected) in [
        ("hangmn", "вы имели в виду «hangman»"),
        ("--lang=en hangmn", "did you mean “hangman”"),
        ("hangman --seed -1", "Значение «-1» не подходит для --seed"),
        ("hangman --seed 1 --seed 2", "указан дважды"),
        ("words check", "«slovoteka words check --help»"),
        ("--lang de", "ru, en"),
        ("leaves --racks 20", "от 100 до 20000000"),
        ("selfplay --games many --lang en", "from 1 to 1000000000"),
    ] {
        let (code, _, err) = run(arguments);
        assert!(code == 2 && err.contains(expected) && err.lines().count() == 1, "{err}");
    }
}

#[test]
fn the_words_in_examples_are_found() {
    for language in ["ru", "en"] {
        for command in ["", "words", "words check", "words find"] {
            let (_, help, _) = run(format!("{command} --help --lang {language}").trim());
            let examples: Vec<_> = help
                .lines()
                .filter_map(|line| line.strip_prefix("  slovoteka "))
                .filter(|line| line.contains("words check") || line.contains("words find"))
                .collect();
            assert!(!examples.is_empty(), "{help}");
            for example in examples {
                assert_eq!(run(&example.replace('"', "")).0, 0, "{example}");
            }
        }
    }
}

#[test]
fn define_gives_senses_stress_and_source_and_fails_for_a_word_without() {
    let (code, out, err) = run("words define коса ежиками cats");
    assert_eq!((code, err.as_str()), (0, ""));
    assert!(out.starts_with("КОСА (коса\u{301})\n  1. "), "{out}");
    for part in
        ["  2. ", "языковой моделью", "ЕЖИКАМИ: Форма слова ЁЖИК\n", "Форма слова CAT", "WordNet"]
    {
        assert!(out.contains(part), "{part}: {out}");
    }
    let (code, out, err) = run("words define подчерк мяч \u{1b}[2J");
    assert!(code == 1 && out.starts_with("МЯЧ\n"), "{out}");
    assert!(err.contains("Может быть, ПОЧЕРК?") && !err.contains('\u{1b}'), "{err}");
}

#[test]
fn check_says_what_an_absent_word_comes_close_to() {
    let told = "КОШКИ — нет в списке. КОШКИ — форма слова КОШКА.\n\
        БЕЖАТЬ — нет в списке. Годятся только существительные.\n";
    assert_eq!(run("words check кошки бежать"), (1, told.into(), String::new()));
}
