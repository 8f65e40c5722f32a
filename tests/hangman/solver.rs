//! The computer guesses, through a pipe.

use crate::home::pipe;

const OWN_LIST: &[&str] = &["solve", "--words", "data/words.txt"];
/// О is in both, and in different places, so it is the one letter worth asking.
const WORDS: &str = "сом\nочи\nкошка";

#[test]
fn it_names_the_word() {
    let (code, out, _) = pipe(WORDS, OWN_LIST, "3\n2\nда\n");
    assert!(out.contains("Где буква О?") && out.contains("\n1 О 3\n"), "{out}");
    assert!(code == 0 && out.ends_with("Ваше слово — СОМ.\n"), "{out}");
}

#[test]
fn bad_answers_cost_nothing_and_an_answer_can_be_taken_back() {
    let input = "три\n0\n9\n3\n\nда\n4\n1 0\n2\nназад\n1\nможет\nда\n";
    let (_, out, _) = pipe(WORDS, OWN_LIST, input);
    for advice in ["числом", "такой длины", "через пробел", "от 1 до 3", "Ответьте"]
    {
        assert!(out.contains(advice), "{advice} in {out}");
    }
    assert!(!out.contains("1 из 7") && out.ends_with("Ваше слово — ОЧИ.\n"), "{out}");
}

#[test]
fn it_says_when_no_word_fits() {
    for input in ["3\nнет\n", "3\n1, 3\n", "5\nнет\n"] {
        let (code, out, _) = pipe(WORDS, OWN_LIST, input);
        assert!(code == 0 && out.ends_with("ни одно знакомое мне слово.\n"), "{out}");
    }
}

#[test]
fn it_gives_up_at_the_seventh_miss() {
    let words = "bb\ncc\ndd\nff\ngg\nhh\njj\nkk\nll";
    let options = [&["--lang", "en"], OWN_LIST].concat();
    let (code, out, _) = pipe(words, &options, format!("2\n{}", "no\n".repeat(7)));
    assert!(code == 0 && out.contains("Misses (7 of 7)") && out.contains("you win"), "{out}");
}

#[test]
fn it_knows_the_full_list_unless_given_another() {
    let (code, out, err) = pipe(WORDS, &["solve"], "12\n");
    assert!(code == 1 && out.contains("Где буква") && err.contains("Ввод закончился"), "{out}");
}

#[test]
fn playing_every_word_ends_with_the_tally() {
    // Each miss rules out only one of the nine short words.
    let (code, out, _) = pipe("bb\ncc\ndd\nff\ngg\nhh\njj\nkk\nll\ncat", &["solve", "--all"], "");
    assert!(code == 0 && out.ends_with("\n8\t10\n"), "{out}");
}
