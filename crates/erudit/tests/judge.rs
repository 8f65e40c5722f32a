//! What the judge accepts, refuses and scores.

use slovoteka_erudit::Direction::{Across, Down};
use slovoteka_erudit::{
    Board, Direction, Placement, Play, Refusal, RuleSet, Square, SwitchValue, Tile, judge,
};
use slovoteka_lexicon::WordList;

const WORDS: &str = "СЕВОК КОТ КОТЫ ТОК ОКО ЁЖ ЕЛЬ ЕЖА ОС ЕР КОЛ ЛОТ СОК КОРОВКА АВТОКРАН";

type Row = (u8, u8, Direction, &'static str);

fn tiles(rows: &[Row]) -> Vec<Placement> {
    rows.iter()
        .flat_map(|&(row, col, way, text)| {
            Placement::row(Square::new(row, col), way, text).unwrap()
        })
        .collect()
}

fn lay(rules: &RuleSet, board: &[Row], rack: &str, laid: &[Row]) -> Result<Play, Refusal> {
    let board = Board::empty(rules.board_size()).with(&tiles(board));
    judge(rules, &board, &rack.parse().unwrap(), &tiles(laid), &WordList::of(WORDS.split(' ')))
}

fn preset(name: &str) -> RuleSet {
    RuleSet::preset(name).unwrap()
}

const SEVOK: Row = (7, 7, Down, "СЕВОК");

#[test]
fn a_premium_counts_again_under_an_old_tile() {
    let rules = preset("original");
    let first = lay(&rules, &[], "ВЕКМОСУ", &[SEVOK]).unwrap();
    assert_eq!(first.words[0].arithmetic(), "2 + 1 + 2 + 1 + 2×2 = 10");
    let second = lay(&rules, &[SEVOK], "ОТ", &[(11, 8, Across, "ОТ")]).unwrap();
    assert_eq!((second.words[0].arithmetic().as_str(), second.points), ("2×2 + 1 + 2 = 7", 7));
}

#[test]
fn each_wrong_layout_has_its_own_reason() {
    let rules = preset("original");
    let kot: Row = (7, 7, Across, "КОТ");
    let cases: [(&[Row], &[Row], Refusal); 13] = [
        (&[], &[], Refusal::NoTiles),
        (&[], &[(7, 13, Across, "КОТ")], Refusal::OffBoard),
        (&[], &[(7, 7, Across, "К"), (7, 7, Across, "О")], Refusal::SquareTaken(Square::new(7, 7))),
        (&[kot], &[(7, 7, Down, "КОЛ")], Refusal::SquareTaken(Square::new(7, 7))),
        (&[], &[(7, 7, Across, "ОКО")], Refusal::NotOnRack(Tile::Letter('О'))),
        (&[], &[(7, 7, Across, "КоТ")], Refusal::NotOnRack(Tile::Blank)),
        (&[], &[(7, 7, Across, "К"), (8, 8, Across, "О")], Refusal::NotInLine),
        (&[], &[(7, 7, Across, "К.Т")], Refusal::Gap),
        (&[], &[(0, 0, Across, "КОТ")], Refusal::OffCentre),
        (&[], &[(7, 7, Across, "К")], Refusal::TooShort),
        (&[kot], &[(0, 0, Across, "ТОК")], Refusal::Detached),
        (&[kot], &[(7, 10, Across, "Ы")], Refusal::ExtendsWord),
        (&[kot], &[(8, 8, Across, "СОК")], Refusal::SecondWord),
    ];
    for (board, laid, refusal) in cases {
        assert_eq!(lay(&rules, board, "КОТЫЛСЕ", laid), Err(refusal));
    }
    assert_eq!(
        lay(&rules, &[], "КТО", &[(7, 7, Across, "КТО")]),
        Err(Refusal::NotAWord(vec!["КТО".into()]))
    );
}

#[test]
fn one_tile_may_bridge_two_words() {
    let board = [(7, 7, Across, "КОТ"), (8, 7, Down, "ОЛ"), (8, 9, Down, "ОК")];
    let play = lay(&preset("original"), &board, "К", &[(8, 8, Across, "К")]);
    assert_eq!(play, Err(Refusal::SecondWord));
    let board = [(7, 7, Down, "КОЛ"), (7, 9, Down, "ТОК")];
    assert_eq!(
        lay(&preset("original"), &board, "К", &[(8, 8, Across, "К")]).unwrap().words[0].word,
        "ОКО"
    );
}

#[test]
fn an_e_tile_stands_for_yo_but_not_the_reverse() {
    let rules = preset("original");
    let hedgehog = lay(&rules, &[], "ЕЖ", &[(7, 7, Across, "ЕЖ")]).unwrap();
    assert_eq!((hedgehog.words[0].word.as_str(), hedgehog.points), ("ЁЖ", 6));
    assert!(lay(&rules, &[(7, 7, Across, "ЕЖ")], "ЛЬ", &[(8, 7, Down, "ЛЬ")]).is_ok());
    let refused = lay(&rules, &[(7, 7, Across, "ЁЖ")], "ЛЬ", &[(8, 7, Down, "ЛЬ")]);
    assert_eq!(refused, Err(Refusal::NotAWord(vec!["ЁЛЬ".into()])));
}

#[test]
fn word_premiums_multiply_or_add() {
    let rules = preset("original");
    let added = rules.with_switch("word_premiums", &SwitchValue::Choice("add".into())).unwrap();
    let factor = |rules| {
        lay(rules, &[(0, 3, Down, "ОС")], "АВТКРАН", &[(0, 0, Across, "АВТ.КРАН")]).unwrap().words
            [0]
        .factor
    };
    assert_eq!((factor(&rules), factor(&added)), (9, 6));
}
