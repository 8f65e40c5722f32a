//! What a search is asked and what it answers travels as JSON.

use std::fmt::Debug;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};
use slovoteka_engine::{Adviser, Outlook, Sight, Vocabulary};
use slovoteka_erudit::{Board, Game, Player, RuleSet, Setup, gcg};
use slovoteka_lexicon::WordList;

/// Checks that `value` comes back from its JSON text, and gives that JSON.
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> Value {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    serde_json::from_str(&text).unwrap()
}

#[test]
fn an_outlook_keeps_the_other_rack_hidden_and_needs_a_player() {
    let players = ["Ann", "Bob"].map(|name| Player::person(name.to_owned().try_into().unwrap()));
    let rules = RuleSet::preset("scrabble-en").unwrap();
    let game = Game::new(Setup::new(rules, players.into())).unwrap();
    let dealt = game.deal(&mut ChaCha8Rng::seed_from_u64(1)).unwrap();
    let game = game.apply(&dealt).unwrap();
    let mut outlook = round_trip(&Outlook::of(&game));
    assert_eq!(outlook["seats"][0]["rack"], game.racks()[0].to_string());
    assert_eq!(outlook["seats"][1]["rack"], Value::Null);
    outlook["seats"] = json!([]);
    assert!(from_value::<Outlook>(outlook).is_err());
}

#[test]
fn suggestions_and_reviews_come_back_whole() {
    let (rules, list) = (RuleSet::preset("scrabble-en").unwrap(), WordList::of(["AT", "CAT"]));
    let adviser = Adviser::new(&rules, &list);
    let hint = adviser.hint(&Board::empty(15), &"ACT".parse().unwrap()).unwrap();
    assert_eq!(round_trip(&hint)["points"], 10);
    let sheet = gcg::read(">a: ACT 8G AT +4 4\n", Some(&rules)).unwrap();
    let review = round_trip(&adviser.review(&sheet, &list, || true));
    assert_eq!(review["remarks"][0]["missed"], 6);
    assert_eq!(review["highlights"][0]["biggest_miss"], 0);
}

#[test]
fn plain_enums_are_their_names() {
    assert_eq!(round_trip(&[Vocabulary::All, Vocabulary::Common]), json!(["all", "common"]));
    for sight in [Sight::Whole, Sight::Part, Sight::Unknown, Sight::Skipped] {
        assert_eq!(round_trip(&sight), sight.code());
    }
}
