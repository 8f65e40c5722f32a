//! What the built-in English lists must and must not hold.

use slovoteka_lexicon::{Commonness, Language, WordList, builtin};

fn words() -> &'static WordList {
    builtin::words(Language::English)
}

/// Those of the space-separated `words` that pass `test`.
fn such_that(words: &str, test: impl Fn(&str) -> bool) -> Vec<&str> {
    words.split_whitespace().filter(|word| test(word)).collect()
}

#[test]
fn every_word_can_be_laid_in_tiles() {
    assert!(words().len() >= 100_000);
    for word in words().iter().map(|entry| entry.word) {
        assert!((2..=21).contains(&word.len()), "{word}");
        assert!(word.bytes().all(|letter| letter.is_ascii_uppercase()), "{word}");
    }
}

#[test]
fn short_recent_inflected_and_innocent_words_are_in() {
    let wanted = "QI ZA XU JO QAT EMAIL BLOG WEBSITE SELFIE EMOJI GEESE RAN HAPPIEST COLOR COLOUR
        SPICE RACCOON SNIGGER MISHIT JEWEL RETARDANT ASSASSIN COCKATOO PAWN KNOB HELL SHIITAKE";
    assert_eq!(such_that(wanted, |word| !words().contains(word)), [""; 0]);
}

#[test]
fn names_abbreviations_and_slurs_are_out() {
    let unwanted = "LONDON MONDAY USA BBC KCAL MPH DON'T NIGGER NIGGERS KIKES FAGGOT WOPS JEWED
        GYPPED SQUAWS TRANNIES RETARDS FUCKING";
    assert_eq!(such_that(unwanted, |word| words().contains(word)), [""; 0]);
}

#[test]
fn a_look_alike_does_not_make_a_word_well_known() {
    let is_known = |word: &str| words().get(word).unwrap().commonness >= Commonness::WELL_KNOWN;
    assert_eq!(such_that("AL DE ET LA JOHN PARIS TEXAS YORK", is_known), [""; 0]);
    assert_eq!(such_that("OX CAT EMAIL GIRAFFE JUMPED", |word| !is_known(word)), [""; 0]);
}

#[test]
fn secrets_are_well_known_singular_nouns() {
    let secrets = builtin::secrets(Language::English);
    assert!(secrets.len() >= 2000);
    for secret in secrets.iter() {
        assert_eq!(words().get(secret.word), Some(secret));
        assert!(secret.commonness >= Commonness::WELL_KNOWN, "{}", secret.word);
    }
    let unfit = "HORSES TEETH GETTING SHOOK HAPPY MURDER COCAINE";
    assert_eq!(such_that(unfit, |word| secrets.contains(word)), [""; 0]);
}
