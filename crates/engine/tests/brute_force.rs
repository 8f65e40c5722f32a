//! The generator against the plain judge, and its pruned searches against the whole one.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::{Adviser, Engine, Outlook, Vocabulary};
use slovoteka_erudit::cgp::{Position, Situation};
use slovoteka_erudit::{
    Board, Direction, Face, Layout, Placement, RuleSet, Square, Tile, Tiles, judge,
};
use slovoteka_lexicon::{Commonness, Entry, Language, WordList, builtin};

const LETTERS: [char; 4] = ['А', 'Е', 'Ё', 'К'];

type Moves = BTreeMap<Vec<Placement>, i64>;

fn random_rules(rng: &mut ChaCha8Rng) -> RuleSet {
    let size = *[2, 3, 4, 5, 6, 7, 8, 21].choose(rng).unwrap();
    let square = |rng: &mut ChaCha8Rng| *b"......dtDT".choose(rng).unwrap() as char;
    let board: String =
        (0..size).map(|_| (0..size).map(|_| square(rng)).collect::<String>() + "\n").collect();
    let has_yo = rng.random_bool(0.7);
    let tile = |letter: &char| {
        let stands_for = if *letter == 'Е' { ", stands_for = 'Ё'" } else { "" };
        format!(
            "{{ letter = '{letter}', count = 9, value = {}{stands_for} }},",
            rng.random_range(0..9)
        )
    };
    let tiles: String =
        LETTERS.iter().filter(|&&letter| has_yo || letter != 'Ё').map(tile).collect();
    let flags = ["lasting_premiums", "repeat_words", "blank_scores_letter", "common_words_only"];
    let flags = flags.map(|flag| format!("{flag} = {}\n", rng.random_bool(0.5))).concat();
    let text = format!(
        "rack = {}\nblanks = 6\nboard = '''\n{board}'''\ntiles = [{tiles}]\n[switches]\n{flags}\
         layout = '{}'\nword_premiums = '{}'\nfull_rack_bonus = {}",
        rng.random_range(2..=if size > 8 { 3 } else { 4 }),
        ["one-word", "line", "anywhere"].choose(rng).unwrap(),
        ["multiply", "add"].choose(rng).unwrap(),
        rng.random_range(0..30),
    );
    RuleSet::from_toml(&text).unwrap()
}

fn random_list(rng: &mut ChaCha8Rng) -> WordList {
    let words: Vec<String> = (0..rng.random_range(0..150))
        .map(|_| (0..rng.random_range(1..7)).map(|_| *LETTERS.choose(rng).unwrap()).collect())
        .collect();
    words
        .iter()
        .map(|word| Entry { word, commonness: Commonness(rng.random_range(20..60)) })
        .collect()
}

/// Tries every row of tiles from every square.
fn brute_force(rules: &RuleSet, list: &WordList, board: &Board, rack: &Tiles) -> Moves {
    let mut rows = vec![(Vec::<Face>::new(), rack.clone())];
    let mut next = 0;
    while let Some((row, rest)) = rows.get(next).cloned() {
        let faces = rules
            .alphabet()
            .letters()
            .iter()
            .flat_map(|&letter| [false, true].map(|blank| Face { letter, blank }));
        rows.extend(faces.filter_map(|face| {
            Some(([&row[..], &[face]].concat(), rest.without([face.tile()]).ok()?))
        }));
        next += 1;
    }
    let is_near = |square: &Square| {
        let near = |other: Square| {
            usize::from(other.row.abs_diff(square.row) + other.col.abs_diff(square.col))
                <= rack.len()
        };
        near(board.centre()) || board.tiles().any(|tile| near(tile.square))
    };
    let squares =
        (0..board.size()).flat_map(|row| (0..board.size()).map(move |col| Square::new(row, col)));
    let mut moves = Moves::new();
    for start in squares.filter(|&square| board.get(square).is_none()).filter(is_near) {
        for (direction, (row, _)) in
            Direction::BOTH.iter().flat_map(|&way| rows.iter().map(move |row| (way, row)))
        {
            let free = start.onwards(direction).filter(|&square| board.get(square).is_none());
            let tiles: Vec<_> =
                free.zip(row).map(|(square, &face)| Placement { square, face }).collect();
            if let Ok(play) = judge(rules, board, rack, &tiles, list) {
                moves.insert(tiles, play.points);
            }
        }
    }
    moves
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn both_paths_agree_with_the_judge(seed: u64) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let (rules, list) = (random_rules(rng), random_list(rng));
        let engine = Engine::new(&rules, &list);
        let mut generator = engine.generator();
        let mut board = Board::empty(rules.board_size());
        for _ in 0..7 {
            let missing = if rng.random_bool(0.3) { rng.random_range(1..=rules.rack_size()) } else { 0 };
            let size = rules.rack_size() - missing;
            let rack: Tiles = rules.all_tiles().sample(rng, size).copied().collect();
            let expected = brute_force(&rules, &list, &board, &rack);
            let (grid, held) = (engine.grid(&board), engine.rack(&rack));

            let mut found = Vec::new();
            generator.all(&grid, &held, |candidate| found.push((engine.tiles(&candidate), candidate.score())));
            found.sort();
            prop_assert_eq!(&found, &expected.clone().into_iter().collect::<Vec<_>>(), "{:?} {}", board.rows(), rack);

            let mut scores: Vec<_> = expected.values().copied().collect();
            scores.sort_by_key(|score| -score);
            for count in [0, 1, 3, 10_000] {
                let best = generator.best(&grid, &held, count);
                prop_assert!(best.iter().all(|best| expected.get(&engine.tiles(best)) == Some(&best.score())));
                let best: Vec<_> = best.iter().map(|best| best.score()).collect();
                prop_assert_eq!(&best[..], &scores[..count.min(scores.len())], "{:?} {}", board.rows(), rack);
            }

            // Now and then a stray tile, as a position from elsewhere may hold non-words.
            let stray = Square::new(rng.random_range(0..board.size()), rng.random_range(0..board.size()));
            if let (true, Some(&Tile::Letter(letter))) = (rng.random_bool(0.15), rack.first()) {
                board.set(stray, Some(Face { letter, blank: false }));
            } else if let Some((tiles, _)) = found.choose(rng) {
                board = board.with(tiles);
            }
        }
    }
}

/// Lays random moves on a board, with a fresh rack from `pool` for each.
fn check_pruning(
    rules: &RuleSet,
    list: &WordList,
    pool: &[Tile],
    turns: usize,
    rng: &mut ChaCha8Rng,
) {
    let (engine, adviser) = (Engine::new(rules, list), Adviser::new(rules, list));
    let (mut generator, mut ranker) = (engine.generator(), adviser.ranker(Vocabulary::All));
    let mut position = Position { board: Board::empty(rules.board_size()), rack: Tiles::default() };
    for _ in 0..turns {
        // Now and then the rack stays, while the worths of its tiles change with the board.
        if position.rack.is_empty() || rng.random_bool(0.7) {
            let size = if rng.random_bool(0.2) {
                rng.random_range(1..=rules.rack_size())
            } else {
                rules.rack_size()
            };
            position.rack = pool.sample(rng, size).copied().collect();
        }
        let (grid, rack) = (engine.grid(&position.board), engine.rack(&position.rack));
        let mut moves = Vec::new();
        generator.all(&grid, &rack, |candidate| moves.push(candidate));
        moves.sort_unstable_by(|a, b| b.cmp(a));
        for count in [1, 2, 16] {
            assert_eq!(
                generator.best(&grid, &rack, count),
                &moves[..count.min(moves.len())],
                "{position}"
            );
        }

        // Turns of several words come from a beam, which has no exhaustive form.
        if rules.switches().layout != Layout::Anywhere {
            let situation = Situation::parse(&position.to_string(), rules).unwrap();
            let outlook = Outlook::in_situation(&situation, rules);
            let turns = adviser.by_equity(&outlook, Vocabulary::All, usize::MAX);
            let plays = turns.iter().filter_map(|turn| Some((turn.tiles()?.to_vec(), turn.points)));
            let expected = moves.iter().map(|it| (engine.tiles(it), it.score()));
            assert_eq!(Moves::from_iter(plays), Moves::from_iter(expected), "{position}");
            for count in [1, 2, 16] {
                assert_eq!(
                    ranker.by_equity(&outlook, count),
                    turns[..count.min(turns.len())],
                    "{position}"
                );
            }
        }
        if let Some(chosen) = moves.choose(rng) {
            position.board = position.board.with(&engine.tiles(chosen));
        }
    }
}

#[test]
fn pruning_by_score_or_equity_changes_no_move_under_random_rules() {
    for seed in 0..300 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let (rules, list) = (random_rules(rng), random_list(rng));
        check_pruning(&rules, &list, &rules.all_tiles(), 12, rng);
    }
}

#[test]
fn pruning_by_score_or_equity_changes_no_move_with_the_built_in_words() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for language in [Language::English, Language::Russian] {
        let rules = RuleSet::preset(&format!("scrabble-{}", language.code())).unwrap();
        // Blanks take the search's rarer paths.
        let pool = rules.all_tiles().with([Tile::Blank; 6]);
        check_pruning(&rules, builtin::words(language), &pool, 60, rng);
    }
}
