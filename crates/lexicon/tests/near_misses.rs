//! What a word that a list lacks comes close to.

use slovoteka_lexicon::{Language, NearMiss, WordList, builtin};

fn russian(word: &str) -> Option<NearMiss> {
    let list = builtin::words(Language::Russian);
    assert!(!list.contains(word), "{word}");
    list.near_miss(word)
}

#[test]
fn a_form_leads_to_its_noun_however_it_changes() {
    for (form, noun) in [
        ("КОШКИ", "КОШКА"),
        ("КОШЕК", "КОШКА"),
        ("ЛЬВЫ", "ЛЕВ"),
        ("ЕЛКОЙ", "ЁЛКА"),
        ("ЁЖИКАМИ", "ЁЖИК"),
        ("ЦЫПЛЯТА", "ЦЫПЛЁНОК"),
        ("ЛЮДЯМ", "ЧЕЛОВЕК"),
    ] {
        assert_eq!(russian(form), Some(NearMiss::FormOf(noun.into())));
    }
}

#[test]
fn other_parts_of_speech_and_names_are_told_apart() {
    for word in ["БЕЖАТЬ", "ЧИТАЛА", "КРАСИВЫЙ", "БЫСТРО", "ИЛИ", "ПОШЁЛ"]
    {
        assert_eq!(russian(word), Some(NearMiss::NotANoun), "{word}");
    }
    for word in ["МОСКВА", "НАТАША", "ФРАНЦИЯ"] {
        assert_eq!(russian(word), Some(NearMiss::Name), "{word}");
    }
}

#[test]
fn a_slip_leads_to_the_word_that_was_meant() {
    for (slip, word) in [
        ("ПОДЧЕРК", "ПОЧЕРК"),
        ("БАНЕР", "БАННЕР"),
        ("ЦИГАН", "ЦЫГАН"),
        ("ЩОТКА", "ЩЁТКА"),
        ("САБАКА", "СОБАКА"),
        ("ГАЛЛЕРЕЯ", "ГАЛЕРЕЯ"),
        ("ПРАЗНИК", "ПРАЗДНИК"),
    ] {
        assert_eq!(russian(slip), Some(NearMiss::Misspelling(word.into())));
    }
    let english = builtin::words(Language::English);
    assert_eq!(english.near_miss("RECIEVE"), Some(NearMiss::Misspelling("RECEIVE".into())));
}

#[test]
fn no_word_is_finished_for_the_player_and_none_unfit_is_offered() {
    for word in ["", "ЪЪЪ", "КРОКОДИ", "САМАГОН", "УБИЙСВО", "猫猫猫猫猫猫"]
    {
        assert_eq!(russian(word), None, "{word}");
    }
}

#[test]
fn nothing_is_claimed_of_what_another_list_leaves_out() {
    let list = WordList::of(["КОШКА", "ЧИТАТЬ"]);
    assert_eq!(list.near_miss("КОШКИ"), Some(NearMiss::FormOf("КОШКА".into())));
    assert_eq!(["БЕЖАТЬ", "МОСКВА", "СОБАКИ"].map(|word| list.near_miss(word)), [None, None, None]);
}
