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

const KOT: Row = (7, 7, Across, "КОТ");

fn words(play: &Play) -> Vec<String> {
    play.words.iter().map(|word| format!("{} {}", word.word, word.arithmetic())).collect()
}

#[test]
fn standard_rules_score_cross_words_and_spend_premiums() {
    let rules = preset("scrabble-ru");
    assert_eq!(words(&lay(&rules, &[], "КОТ", &[KOT]).unwrap()), ["КОТ (2 + 1 + 1) × 2 = 8"]);
    assert_eq!(lay(&rules, &[KOT], "Ы", &[(7, 10, Across, "Ы")]).unwrap().points, 8);
    let parallel = lay(&rules, &[(7, 5, Across, "ТОК")], "СО?", &[(8, 6, Across, "СоК")]);
    assert_eq!(parallel, Err(Refusal::NotOnRack(Tile::Letter('К'))));
    let hook = lay(&rules, &[(7, 6, Across, "КО"), (6, 7, Down, "О")], "?С", &[(7, 8, Down, "оС")]);
    assert_eq!(hook, Err(Refusal::NotAWord(vec!["КОО".into()])));
    let hook = lay(&rules, &[(7, 6, Across, "ОК")], "?С", &[(7, 8, Down, "оС")]).unwrap();
    assert_eq!(words(&hook), ["ОС 0 + 1×2 = 2", "ОКО 1 + 2 + 0 = 3"]);
    let bingo = lay(&rules, &[], "КОРОВКА", &[(7, 7, Across, "КОРОВКА")]).unwrap();
    assert_eq!((bingo.bonus, bingo.points), (50, 70));
    assert_eq!(lay(&rules, &[], "?Ж", &[(7, 7, Across, "ёЖ")]), Err(Refusal::BadBlank('Ё')));
}

#[test]
fn the_boxed_game_takes_several_words_but_none_twice() {
    let rules = preset("erudit");
    let two = lay(&rules, &[KOT], "ОЛОК", &[(8, 7, Down, "ОЛ"), (8, 9, Down, "ОК")]).unwrap();
    assert_eq!(words(&two), ["КОЛ 2 + 1 + 2 = 5", "ТОК 2 + 1 + 2 = 5"]);
    let apart = lay(&rules, &[KOT], "ОЛЕЖ", &[(8, 7, Down, "ОЛ"), (0, 0, Down, "ЕЖ")]);
    assert_eq!(apart, Err(Refusal::Detached));
    assert_eq!(
        lay(&rules, &[KOT], "ОТ", &[(8, 7, Down, "ОТ")]),
        Err(Refusal::RepeatedWord("КОТ".into()))
    );
    // The old КОТ is gone once it is lengthened.
    assert!(lay(&rules, &[KOT], "ОТЫ", &[(8, 7, Down, "ОТ"), (7, 10, Across, "Ы")]).is_ok());
}

#[test]
fn a_star_is_taken_for_its_letter_and_played_at_once() {
    let (rules, board) = (preset("erudit"), [(7, 7, Across, "КоТ")]);
    let take: Row = (7, 8, Across, "О");
    assert_eq!(
        words(&lay(&rules, &board, "ОЛ", &[take, (8, 7, Down, "оЛ")]).unwrap()),
        ["КОЛ 2 + 0 + 2 = 4"]
    );
    assert_eq!(
        lay(&rules, &board, "ООЛ", &[take, (8, 7, Down, "ОЛ")]),
        Err(Refusal::BlankNotPlayed)
    );
    let taken = Err(Refusal::SquareTaken(Square::new(7, 8)));
    assert_eq!(lay(&rules, &board, "АЛ", &[(7, 8, Across, "А"), (8, 7, Down, "оЛ")]), taken);
    assert_eq!(lay(&preset("scrabble-ru"), &board, "ОЛ", &[take, (8, 7, Down, "оЛ")]), taken);
    let valued = rules.with_switch("blank_scores_letter", &SwitchValue::Flag(true)).unwrap();
    assert_eq!(lay(&valued, &[], "К?Т", &board).unwrap().points, 5);
}
