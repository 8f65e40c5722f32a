//! Rule files and CGP lines, sound and damaged.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slovoteka_erudit::{RuleFault, RuleSet, cgp};

const SOUND: &str = "name = 'Mini'\nrack = 3\nboard = '''\nT.d\n.D.\nt..\n'''\ntiles = [\n\
    { letter = 'Ä', count = 4, value = 2 },\n{ letter = 'b', count = 4, value = 1 },\n]\n\
    [switches]\nlayout = 'line'\nendless_bag = false\n";

#[test]
fn the_presets_have_their_tiles() {
    let totals: Vec<_> = RuleSet::preset_names()
        .map(|name| RuleSet::preset(name).unwrap().all_tiles().len())
        .collect();
    assert_eq!(totals, [132, 131, 104, 100]);
}

#[test]
fn each_mistake_has_its_line_and_cause() {
    assert_eq!(RuleSet::from_toml(SOUND).unwrap().alphabet().letters(), ['Ä', 'B']);
    let cases = [
        ("rack = 3", "rack = 30", 2, "from 2 to 10"),
        ("rack = 3", "rak = 3", 2, "unknown key rak"),
        ("rack = 3", "rack = ", 2, "not valid TOML"),
        ("rack = 3", "base = 'chess'", 2, "no built-in rule set chess"),
        (".D.", ".x.", 5, "'x' is no kind of square"),
        ("t..", "t...", 6, "4 squares, not 3"),
        ("'b'", "'ä'", 10, "Ä is listed twice"),
        ("'b'", "'ch'", 10, "not one letter"),
        ("'b'", "'ß'", 10, "not one letter"),
        (", value = 1", "", 10, "value is missing"),
        ("4, value = 1", "1, value = 1", 8, "at least 6 tiles"),
        ("'line'", "'diagonal'", 13, "layout must be one of"),
        ("false", "'no'", 14, "endless_bag must be one of"),
    ];
    for ending in ["\n", "\r\n"] {
        for (sound, wrong, line, cause) in cases {
            let error =
                RuleSet::from_toml(&SOUND.replace(sound, wrong).replace('\n', ending)).unwrap_err();
            assert!(
                error.line == line && error.fault.to_string().contains(cause),
                "{wrong}: {error}"
            );
        }
    }
    assert_eq!(RuleSet::from_toml("").unwrap_err().fault, RuleFault::Missing("tiles"));
}

fn damage(text: &str, edits: &[(usize, usize, String)]) -> String {
    let mut symbols: Vec<char> = text.chars().collect();
    for (at, length, new) in edits {
        let start = at % (symbols.len() + 1);
        symbols.splice(start..(start + length).min(symbols.len()), new.chars());
    }
    symbols.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_rule_file_is_valid_or_has_a_line(edits in prop::collection::vec((0..999_usize, 0..4_usize, "[0-9a-cTЁß'=.,\\[\\]{}\n -]{0,3}"), 1..4)) {
        let text = damage(SOUND, &edits);
        match RuleSet::from_toml(&text) {
            Ok(rules) => prop_assert_eq!(serde_json::from_value::<RuleSet>(serde_json::to_value(&rules).unwrap()).unwrap(), rules),
            Err(error) => prop_assert!((1..=text.split('\n').count()).contains(&error.line)),
        }
    }

    #[test]
    fn a_damaged_position_is_refused_or_survives_a_round_trip(edits in prop::collection::vec((0..999_usize, 0..3_usize, "[0-9/ ?ÄäBbЯ-]{0,4}"), 1..4)) {
        let rules = RuleSet::from_toml(SOUND).unwrap();
        if let Ok(position) = cgp::parse(&damage("3/Äb1/1B1 B?/ 0/0 0 lex x;", &edits), &rules) {
            prop_assert_eq!(cgp::parse(&position.to_string(), &rules), Ok(position));
        }
    }
}
