//! The built-in definitions.

use slovoteka_lexicon::meanings::{look_up, true_spelling};
use slovoteka_lexicon::{Language, builtin};

fn headwords(word: &str) -> Vec<String> {
    look_up(word).into_iter().map(|article| article.headword).collect()
}

fn text(word: &str) -> String {
    look_up(word).into_iter().flat_map(|article| article.senses).collect::<Vec<_>>().join("\n")
}

#[test]
fn ye_stands_for_yo_but_not_the_other_way() {
    assert_eq!(headwords("небо"), ["НЕБО", "НЁБО"]);
    assert_eq!(headwords("НЁБО"), ["НЁБО"]);
    assert_eq!([true_spelling("ЩЕТКА"), true_spelling("НЕБО")], ["ЩЁТКА", "НЕБО"]);
}

#[test]
fn an_english_form_leads_to_its_base() {
    for (form, base) in [("CATS", "CAT"), ("STOPPED", "STOP"), ("WENT", "GO"), ("MICE", "MOUSE")] {
        assert_eq!(headwords(form).last().unwrap(), base);
    }
    for (word, stranger) in [("HIS", "HI"), ("SEED", "SEE"), ("HOPED", "HOP"), ("CORNER", "CORN")] {
        assert!(!headwords(word).contains(&stranger.into()), "{word}");
    }
}

#[test]
fn coarse_senses_are_left_out_and_plain_ones_stay() {
    for (word, plain, coarse) in [
        ("ХРЕН", "растение", "член"),
        ("ПЕТУХ", "самец курицы", "заключённый"),
        ("КОЗЁЛ", "животное", "подлый"),
        ("COCK", "faucet", "penis"),
        ("CHINK", "opening", "Chinese"),
    ] {
        let text = text(word);
        assert!(text.contains(plain) && !text.contains(coarse), "{word}: {text}");
    }
}

#[test]
fn what_is_no_word_has_no_article() {
    for word in ["", "А", "ЯЯЯЯ", "ZZZZZ", "КОТ\tсамец", "猫"] {
        assert_eq!(look_up(word), []);
    }
}

#[test]
fn most_secrets_are_explained() {
    for (language, percent) in [(Language::Russian, 80), (Language::English, 95)] {
        let sample: Vec<_> = builtin::secrets(language).iter().step_by(10).collect();
        let known = sample.iter().filter(|entry| !look_up(entry.word).is_empty()).count();
        assert!(known * 100 >= sample.len() * percent, "{known} of {}", sample.len());
    }
}
