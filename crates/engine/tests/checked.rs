//! The checked twins of the functions that panic.

use slovoteka_engine::{Adviser, Candidate, Engine};
use slovoteka_erudit::{Board, RuleSet, gcg};
use slovoteka_lexicon::WordList;

fn engine(preset: &str, words: &[&str]) -> Engine {
    Engine::new(&RuleSet::preset(preset).unwrap(), &WordList::of(words.iter().copied()))
}

#[test]
fn a_sheet_with_a_nameless_seat_is_not_reviewed() {
    let mut sheet = gcg::read(">a: ACT 8G AT +4 4\n", None).unwrap();
    let list = WordList::of(["AT", "CAT"]);
    let adviser = Adviser::new(&sheet.rules, &list);
    assert_eq!(adviser.try_review(&sheet, &list, || true).unwrap().remarks[0].missed, 6);
    sheet.entries[0].seat = 1;
    assert_eq!(adviser.try_review(&sheet, &list, || true), None);
}

#[test]
fn an_empty_or_foreign_candidate_is_not_spelt() {
    let (russian, english) = (engine("scrabble-ru", &["ЯД", "ЯДРО"]), engine("scrabble-en", &[]));
    let best = |board: &Board, rack: &str| {
        let grid = russian.grid(board);
        (russian.generator().best(&grid, &russian.rack(&rack.parse().unwrap()), 1)[0], grid)
    };
    let (first, grid) = best(&Board::empty(15), "ДЯ");
    assert_eq!(russian.try_word(&grid, &first).as_deref(), Some("ЯД"));
    assert_eq!(russian.try_start(&grid, &first), Some(russian.start(&grid, &first)));
    assert_eq!(russian.try_start(&grid, &Candidate::default()), None);
    assert_eq!(russian.try_word(&grid, &Candidate::default()), None);
    assert_eq!((english.try_tiles(&first), english.try_word(&grid, &first)), (None, None));

    // The foreign letter is now on the grid, and not among those laid.
    let (second, grid) = best(&Board::empty(15).with(&russian.try_tiles(&first).unwrap()), "ОР");
    assert_eq!(russian.try_word(&grid, &second).as_deref(), Some("ЯДРО"));
    assert_eq!(english.try_word(&grid, &second), None);
}
