//! What a search is asked and what it answers travels as JSON.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};
use slovoteka_erudit::{
    Board, Direction, Move, Placement, Refusal, RuleSet, Seat, Square, Tile, cgp, gcg,
};

/// Checks that `value` comes back from its JSON text, and gives that JSON.
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> Value {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    serde_json::from_str(&text).unwrap()
}

#[test]
fn a_board_is_its_rows() {
    let tiles = Placement::row(Square::new(1, 0), Direction::Across, "Ёж").unwrap();
    assert_eq!(round_trip(&Board::empty(3).with(&tiles)), json!(["...", "Ёж.", "..."]));
    for rows in [json!(["..", "."]), json!(["..."]), json!(["1"]), json!(Board::empty(22).rows())] {
        assert!(from_value::<Board>(rows).is_err());
    }
}

#[test]
fn a_position_keeps_its_blanks() {
    let line = "15/15/15/15/15/15/15/7СЕВоК3/15/15/15/15/15/15/15 ААБ?КСТ/";
    let position = cgp::parse(line, &RuleSet::preset("scrabble-ru").unwrap()).unwrap();
    assert_eq!(round_trip(&position)["rack"], "ААБ?КСТ");
}

#[test]
fn a_move_is_named_by_its_kind() {
    let tiles = Placement::row(Square::new(7, 8), Direction::Down, "я").unwrap();
    let laid = json!({"play": [{"row": 7, "col": 8, "letter": "я"}]});
    assert_eq!(round_trip(&Move::Play(tiles)), laid);
    assert_eq!(round_trip(&Move::Exchange("Ъ?".parse().unwrap())), json!({"exchange": "Ъ?"}));
}

#[test]
fn a_refusal_is_named_by_its_code() {
    assert_eq!(round_trip(&Refusal::OffCentre), Refusal::OffCentre.to_string());
    assert_eq!(round_trip(&Refusal::NotOnRack(Tile::Blank)), json!({"not_on_rack": "?"}));
    let words = Refusal::NotAWord(vec!["КТО".into()]);
    assert_eq!(round_trip(&words), json!({"not_a_word": ["КТО"]}));
}

#[test]
fn a_transcript_keeps_its_faults_and_notes() {
    let text = ">a: ACT 8G CAT +10 10\n#note fine\n>b: DGO 1A DOG +15 15\n>a: QV -QV +0 10\n";
    let sheet = gcg::read(text, RuleSet::preset("scrabble-en").as_ref()).unwrap();
    let entries = &round_trip(&sheet)["entries"];
    assert_eq!((&entries[0]["note"], &entries[1]["fault"]), (&json!("fine"), &json!("detached")));
}

#[test]
fn a_seat_is_a_number_in_range() {
    assert!(Seat::all().all(|seat| round_trip(&seat) == seat.index()));
    for wrong in [json!(Seat::COUNT), json!(-1), json!(256), json!("0")] {
        assert!(from_value::<Seat>(wrong).is_err());
    }
}
