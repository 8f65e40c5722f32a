//! The built-in definitions.

use slovoteka_lexicon::meanings::{Source, look_up, stressed, true_spelling};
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
fn most_english_secrets_are_explained() {
    let sample: Vec<_> = builtin::secrets(Language::English).iter().step_by(10).collect();
    let known = sample.iter().filter(|entry| !look_up(entry.word).is_empty()).count();
    assert!(known * 100 >= sample.len() * 95, "{known} of {}", sample.len());
}

#[test]
fn the_everyday_sense_comes_first() {
    for (word, first) in [("ЧЕХ", "Чехи"), ("МЯЧ", "игр"), ("ЧЕК", "покуп"), ("МЕСЯЦ", "год")]
    {
        assert!(look_up(word)[0].senses[0].contains(first), "{word}: {}", text(word));
    }
    assert!(text("КОСА").contains("трав") && !text("ФОН").contains("Бенин"));
}

#[test]
fn a_derived_word_is_explained_together_with_its_base() {
    for (word, base) in [("БЕРЕТИК", "БЕРЕТ"), ("ПРИСЕД", "ПРИСЕДАНИЕ")]
    {
        assert!(text(word).ends_with(&look_up(base)[0].senses[0]), "{word}: {}", text(word));
    }
}

#[test]
fn the_stress_is_given_for_each_way_to_say_a_word() {
    let marked = |word| stressed(word).map(|text| text.replace('\u{301}', "'"));
    assert_eq!(marked("свекла"), None);
    assert_eq!(marked("ЩАВЕЛЬ").as_deref(), Some("щаве'ль"));
    assert!(marked("ЗАМОК").is_some_and(|it| it.contains("за'мок") && it.contains("замо'к")));
    assert_eq!(look_up("ЩАВЕЛЬ")[0].stressed, stressed("ЩАВЕЛЬ"));
}

#[test]
fn an_article_names_its_source() {
    let sources = ["МЯЧ", "ПЧЕЛОЕД", "CAT"].map(|word| look_up(word)[0].source);
    assert_eq!(sources, [Source::Model, Source::Wiktionary, Source::WordNet]);
}
