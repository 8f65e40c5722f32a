//! Reading GCG files as other programs write them.

use encoding_rs::{KOI8_R, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slovoteka_erudit::gcg::{self, GcgError, GcgFault};
use slovoteka_erudit::{Refusal, RuleSet, Square, Transcript};

const HEAD: &str = "#player1 a Ann Lee\n#player2 b Bob\n";
const RUSSIAN: &str = "#player1 аня Аня\n#player2 b Боря\n>аня: АЕИКОРТ 8G КОТ +8 8\n";
const EVERYTHING: &str = "#character-encoding UTF-8
#player1 a Ann Lee
#player2 b Bob
#title A game
of two lines
#lexicon CSW21
>a: ACEIRST 8G CAT +10 10
#note One

> two: quoted
#- three
>b: DEGOSX? 8G ...X +13 13
>b: DEGOSX? --  -13 0
>a: _ I7 I(T) +3 13
>a: UNKNOWN (challenge) +5 18
>b: DEGOSX? g8 CoDE +6 6
>a: -3 +0 18
>b: ??????? - +0 6
>a: EIRSUVW -UVW +0 18
>b:  (TIME) +12 18
>b: X (time) +-10 8
>a: EIMT (EIMT) -6 12
#rack1 EIMT
#rack2 _
";

fn open(bytes: &[u8]) -> Result<Transcript, GcgError> {
    gcg::read(&gcg::decode(bytes)?, None)
}

fn game(moves: &str) -> Transcript {
    open(format!("{HEAD}{moves}").as_bytes()).unwrap()
}

#[test]
fn every_kind_of_line_is_read_with_any_line_ends() {
    let sheet = open(EVERYTHING.as_bytes()).unwrap();
    let told = sheet.entries.iter().map(|entry| {
        format!(
            "{} {} {} {} {}",
            entry.seat,
            entry.deed.kind(),
            entry.rack,
            entry.points,
            entry.total
        )
    });
    assert_eq!(
        Vec::from_iter(told),
        [
            "0 play ACEIRST 10 10",
            "1 withdrawn DEGOSX? 0 0",
            "0 play I 3 13",
            "0 challenge_bonus  5 18",
            "1 play DEGOSX? 6 6",
            "0 exchange  0 18",
            "1 pass  0 6",
            "0 exchange EIRSUVW 0 18",
            "1 leftovers  12 18",
            "1 time_penalty  -10 8",
            "0 leftovers  -6 12",
        ]
    );
    assert_eq!(sheet.names, ["Ann Lee", "Bob"]);
    assert_eq!(sheet.entries[0].note, "One\n\n> two: quoted\nthree");
    assert!(sheet.entries.iter().all(|entry| entry.fault.is_none()));
    let (board, _) = sheet.positions().last().unwrap();
    assert_eq!([&board.rows()[7], &board.rows()[8]], ["......CAT......", "......o........"]);
    for end in ["\r\n", "\r"] {
        assert_eq!(open(EVERYTHING.replace('\n', end).as_bytes()).as_ref(), Ok(&sheet));
    }
    assert_eq!(gcg::read(&gcg::write(&sheet).unwrap(), None), Ok(sheet));
}

#[test]
fn every_encoding_gives_the_same_names() {
    let declaring = |label| format!("#character-encoding {label}\n{RUSSIAN}");
    let files = [
        RUSSIAN.as_bytes().to_vec(),
        format!("\u{FEFF}{RUSSIAN}").into_bytes(),
        declaring("windows-1251").into_bytes(),
        WINDOWS_1251.encode(RUSSIAN).0.into(),
        WINDOWS_1251.encode(&declaring("UTF-8")).0.into(),
        KOI8_R.encode(&declaring("KOI8-R")).0.into(),
        format!("\u{FEFF}{RUSSIAN}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for file in files {
        assert_eq!(open(&file).unwrap().names, ["Аня", "Боря"]);
    }
    let latin = WINDOWS_1252.encode("#player1 e Émile\n#player2 o Øyvind\n").0;
    assert_eq!(open(&latin).unwrap().names, ["Émile", "Øyvind"]);
}

#[test]
fn the_rules_are_those_that_explain_the_scores() {
    let rules = |text: &str| open(text.as_bytes()).unwrap().rules.name().to_owned();
    assert_eq!(rules(RUSSIAN), "scrabble-ru");
    assert_eq!(rules(&RUSSIAN.replace("+8 8", "+5 5")), "original");
    assert_eq!(rules(&format!("#description slovoteka rules: erudit\n{RUSSIAN}")), "erudit");
    let english = RuleSet::preset("scrabble-en");
    assert_eq!(gcg::read(RUSSIAN, english.as_ref()).unwrap_err().fault, GcgFault::UnknownTile('А'));
}

#[test]
fn players_are_seated_by_number_or_else_as_they_come() {
    let four = "#player2 b B\n#player1 a A\n#player3 c C\n#player4 d\n>d: - +0 0";
    let sheet = open(four.as_bytes()).unwrap();
    assert_eq!((sheet.names.join(""), sheet.entries[0].seat), ("ABCd".into(), 3));
    assert_eq!(open(b">x: - +0 0\n>y z: - +0 0").unwrap().names, ["x", "y z"]);
}

#[test]
fn what_the_rules_would_refuse_stands_and_is_flagged() {
    let sheet = game(">a: ACEIRST 8A CAT +15 15\n>b: DEGOSXY 8A ...Z +15 15");
    let faults = sheet.entries.iter().map(|entry| entry.fault.clone().unwrap());
    assert_eq!(
        Vec::from_iter(faults),
        [Refusal::OffCentre, Refusal::NotOnRack('Z'.try_into().unwrap())]
    );
    assert_eq!([sheet.score(0), sheet.score(1)], [15, 15]);
}

#[test]
fn a_broken_line_is_named_with_its_cause() {
    let cases = [
        ("b: DOG 9G DO +5 5", GcgFault::StrayLine),
        (">c: DOG 9G DO +5 5", GcgFault::UnknownPlayer("c".into())),
        (">b: DOG 9G DO", GcgFault::CutShort),
        (">b: DOG 99 DO +5 5", GcgFault::BadSquare("99".into())),
        (">b: DOG 9G DO +five 5", GcgFault::BadNumber("+five".into())),
        (">b: DOG 9G DÖ +5 5", GcgFault::UnknownTile('Ö')),
        (">b: DOG 9N DOG +5 5", GcgFault::OffBoard),
        (">b: DOG G8 DOG +5 5", GcgFault::SquareTaken(Square::new(7, 6))),
        (">b: DOG 9G D.G +5 5", GcgFault::SquareEmpty(Square::new(8, 7))),
        (">b: DOG 8G CAT +5 5", GcgFault::NoNewTile),
        (">b: DOG -- -10 0", GcgFault::NothingToWithdraw),
        ("#player2 c Cy", GcgFault::PlayerTwice),
        ("#player3", GcgFault::BadPlayer),
        ("#description slovoteka rules: {", GcgFault::BadRules),
    ];
    for (line, fault) in cases {
        let text = format!("{HEAD}>a: ACEIRST 8G CAT +10 10\n{line}\n");
        let error = open(text.as_bytes()).unwrap_err();
        assert_eq!((error.line, error.fault), (4, fault), "{line}");
    }
    assert_eq!(open(b"cat\ndog\n").unwrap_err().fault, GcgFault::NoGame);
    let endless = format!("{HEAD}{}", ">a: - +0 0\n".repeat(gcg::MAX_MOVES + 1));
    assert_eq!(open(endless.as_bytes()).unwrap_err().fault, GcgFault::TooLarge);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_a_game_or_has_a_line(
        edits in prop::collection::vec(
            (0..EVERYTHING.len(), 0..6_usize, prop_oneof![
                "[0-9A-Pa-cЁß().?_#>:+\n -]{0,3}".prop_map(String::into_bytes),
                prop::collection::vec(any::<u8>(), 0..3),
            ]),
            1..4,
        ),
    ) {
        let mut bytes = EVERYTHING.as_bytes().to_vec();
        for (at, cut, put) in edits {
            bytes.splice(at.min(bytes.len())..(at + cut).min(bytes.len()), put);
        }
        let read = |text: &str| gcg::read(text, RuleSet::preset("scrabble-en").as_ref());
        match gcg::decode(&bytes).and_then(|text| read(&text)) {
            Ok(sheet) => {
                let again = read(&gcg::write(&sheet).unwrap()).unwrap();
                prop_assert!(again.positions().map(|it| it.0).eq(sheet.positions().map(|it| it.0)));
            }
            Err(error) => {
                prop_assert!(error.line <= bytes.split(|byte| b"\r\n".contains(byte)).count());
            }
        }
    }
}
