//! The rules, from outside.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_hangman::{Answer, Dealer, MAX_MISSES, Refusal, Round, Status};
use slovoteka_lexicon::WordList;

fn round(secret: &str) -> Round {
    Round::new(secret, &WordList::default())
}

fn shown(round: &Round) -> String {
    round.clues().pattern().iter().map(|place| place.unwrap_or('_')).collect()
}

#[test]
fn twins_open_together_and_hyphens_from_the_start() {
    let mut round = round("ЁЖИК-ЗМЕЙ");
    assert_eq!(shown(&round), "____-____");
    assert_eq!(round.guess("е"), Ok(Answer { letter: 'Е', opened: 2 }));
    assert_eq!(round.guess(" и\u{306}\r\n"), Ok(Answer { letter: 'Й', opened: 2 }));
    assert_eq!(shown(&round), "Ё_И_-__ЕЙ");
}

#[test]
fn a_hint_opens_a_letter_for_a_miss_but_never_loses_the_round() {
    let mut round = round("ЁЖЕВИКА");
    assert_eq!(round.hint(), Some(Answer { letter: 'Ё', opened: 2 }));
    assert_eq!((shown(&round).as_str(), round.clues().misses_left()), ("Ё_Е____", 6));
    assert!(matches!(round.guess("е"), Err(Refusal::Repeated { .. })));
    "бгдзл".chars().for_each(|letter| assert!(round.guess(&letter.to_string()).is_ok()));
    assert_eq!((round.hint(), round.status()), (None, Status::Playing));
}

#[test]
fn each_refusal_has_its_reason() {
    let mut round = round("ЛОМ");
    round.guess("е").unwrap();
    for (typed, refusal) in [
        (" ", Refusal::Empty),
        ("7", Refusal::NotALetter),
        ("-", Refusal::NotALetter),
        ("ло", Refusal::SeveralLetters),
        ("л о", Refusal::SeveralLetters),
        ("o", Refusal::OtherAlphabet),
        ("і", Refusal::OtherAlphabet),
        ("字", Refusal::OtherAlphabet),
        ("ё", Refusal::Repeated { letter: 'Ё', earlier: 'Е' }),
    ] {
        assert_eq!(round.guess(typed), Err(refusal), "{typed}");
    }
}

#[test]
fn the_alphabet_follows_the_list_and_not_the_secret() {
    let list = WordList::of(["ЛЕВ", "КІТ", "BÄR"]);
    assert_eq!(Round::new("ЛЕВ", &list).alphabet(), Round::new("КІТ", &list).alphabet());
    assert_eq!(Round::new("ЛЕВ", &list).guess("і"), Ok(Answer { letter: 'І', opened: 0 }));
    assert_eq!(Round::new("BÄR", &list).guess("ä"), Ok(Answer { letter: 'Ä', opened: 1 }));
    assert_eq!(round("ΓΑΤΑ").guess("ω"), Ok(Answer { letter: 'Ω', opened: 0 }));
}

#[test]
fn a_seed_deals_every_word_once_in_a_fixed_order() {
    let list = WordList::of(["БУЙ", "ДОМ", "КОТ", "ЛЕС", "ЛОМ", "САД"]);
    let deal = |seed| -> Vec<String> {
        let rounds = Dealer::new(&list, ChaCha8Rng::seed_from_u64(seed));
        rounds.map(|round| round.secret().to_owned()).collect()
    };
    assert_eq!(deal(1), deal(1));
    assert_ne!(deal(1), deal(2));
    assert_eq!(deal(1).len(), list.len());
    assert_eq!(WordList::of(deal(1).iter().map(String::as_str)), list);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_round_agrees_with_a_plain_count(
        secret in "[А-КЁ]{1,8}",
        lines in prop::collection::vec("[а-сёА-Кq7]{0,2}", 0..80),
    ) {
        let fold = |text: &str| text.to_uppercase().replace('Ё', "Е").replace('Й', "И");
        let (mut round, mut tried) = (round(&secret), String::new());
        for line in lines {
            let before = round.clone();
            match round.guess(&line) {
                Ok(_) => tried += &fold(&line),
                Err(_) => prop_assert_eq!(&round, &before),
            }
            let misses = tried.chars().filter(|&letter| !fold(&secret).contains(letter)).count();
            let status = match fold(&secret).chars().all(|letter| tried.contains(letter)) {
                true => Status::Won,
                false if misses == MAX_MISSES => Status::Lost,
                false => Status::Playing,
            };
            prop_assert_eq!((round.clues().miss_count(), round.status()), (misses, status));
        }
    }
}
