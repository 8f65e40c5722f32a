//! Reviews, and whole games on their way through GCG.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::{Adviser, Review, Sight, Vocabulary};
use slovoteka_erudit::gcg::{self, Inexpressible};
use slovoteka_erudit::{Game, Move, Play, Player, RuleSet, Setup, Transcript};
use slovoteka_lexicon::{Language, WordList, builtin};

const NAMES: [&str; 8] =
    ["Аня", "Аня", "a  b", "a_b", ">x: #note", "<b>\"É\"</b>", "🙂", "8H (time) +5"];

/// Plays as a bot would, but for swaps, passes, misplays and timeouts.
fn random_game(adviser: &Adviser, list: &WordList, seed: u64) -> Game {
    let (rules, mut rng) = (adviser.rules(), ChaCha8Rng::seed_from_u64(seed));
    let seats = rng.random_range(Setup::PLAYERS);
    let names = NAMES.sample(&mut rng, seats);
    let players = names.map(|name| Player::person(name.to_string().try_into().unwrap())).collect();
    let mut game = Game::new(Setup::new(rules.clone(), players)).unwrap();
    game = game.clone().apply(&game.deal(&mut rng).unwrap()).unwrap();
    while !game.is_over() && game.version() < 70 {
        let rack = &game.racks()[game.to_move()];
        let plays = adviser.best_plays(game.board(), rack, Vocabulary::All, 3);
        let wish = match (rng.random_range(0..16), plays.choose(&mut rng)) {
            (0, _) => None,
            (1, _) => Some(Move::Exchange(rack.iter().copied().take(2).collect())),
            (2, _) | (_, None) => Some(Move::Exchange(Default::default())),
            (3, Some(play)) => {
                let mut faces = Vec::from_iter(play.tiles.iter().map(|tile| tile.face));
                faces.shuffle(&mut rng);
                let mut tiles = play.tiles.clone();
                tiles.iter_mut().zip(faces).for_each(|(tile, face)| tile.face = face);
                Some(Move::Play(tiles))
            }
            (_, Some(play)) => Some(Move::Play(play.tiles.clone())),
        };
        let event = wish.and_then(|wish| game.take_turn(&wish, list, &mut rng).ok());
        game = game.clone().apply(&event.unwrap_or_else(|| game.time_out().unwrap())).unwrap();
    }
    game
}

#[test]
fn a_game_comes_back_from_its_file_or_is_refused_at_the_right_turn() {
    let variants = [
        "base = 'scrabble-ru'\n[switches]\nstrict = true",
        "base = 'scrabble-en'\nrack = 5\n[switches]\nscoreless_rounds = 1\nscoreless_turns = 0",
        "base = 'erudit'\nrack = 2\nblanks = 60",
    ];
    let presets = RuleSet::preset_names().filter_map(RuleSet::preset);
    let mut seen = BTreeSet::new();
    for rules in presets.chain(variants.map(|text| RuleSet::from_toml(text).unwrap())) {
        let list = builtin::words(rules.language().unwrap());
        let adviser = Adviser::new(&rules, list);
        for game in (0..16).map(|seed| random_game(&adviser, list, seed)) {
            let mut sheet = Transcript::of(&game, |_| true);
            assert!((0..sheet.names.len()).all(|seat| sheet.score(seat) == game.score(seat)));
            if let Err(refusal) = gcg::write(&sheet) {
                let (Inexpressible::SeveralWords(turn) | Inexpressible::BlankSwap(turn)) = refusal
                else {
                    panic!("{refusal}");
                };
                assert!(rules.switches().blank_swap);
                seen.insert(if matches!(refusal, Inexpressible::BlankSwap(_)) {
                    "star"
                } else {
                    "words"
                });
                sheet.entries.truncate(turn - 1);
            }
            let mut again = gcg::read(&gcg::write(&sheet).unwrap(), None).unwrap();
            again.look_up(list);
            assert_eq!(again, sheet);
            seen.extend(sheet.entries.iter().map(|entry| entry.deed.kind()));
        }
    }
    let kinds = ["exchange", "leftovers", "pass", "play", "star", "timeout", "withdrawn", "words"];
    assert_eq!(Vec::from_iter(seen), kinds);
}

#[test]
fn no_turn_beats_its_best_play_and_no_common_play_does() {
    let list = builtin::words(Language::Russian);
    for rules in ["erudit", "scrabble-ru"].map(|name| RuleSet::preset(name).unwrap()) {
        let adviser = Adviser::new(&rules, list);
        let sheet = Transcript::of(&random_game(&adviser, list, 1), |_| true);
        let review = adviser.review(&sheet, list, || true);
        assert_eq!(review.is_exact, rules.name() != "erudit");
        let turns = sheet.entries.iter().zip(&review.remarks).filter(|it| it.0.deed.is_turn());
        for (entry, remark) in turns {
            let [best, common] =
                [&remark.best, &remark.common].map(|it| it.as_ref().map_or(0, |it| it.points));
            assert_eq!((remark.sight, entry.points + remark.missed), (Sight::Whole, best));
            assert!(common <= best);
        }
        assert!(review.remarks.iter().any(|remark| remark.best != remark.common));
    }
}

fn reviewed(has_time: bool) -> Review {
    let file = ">a: ACEIQST 8G CAT +10 10\n>b: S 8G ...S +7 7\n>a: EIQSUVZ - +0 12\n>b: -2 +0 7";
    let (sheet, list) = (gcg::read(file, None).unwrap(), WordList::of(["CAT", "CATS", "QUIZ"]));
    Adviser::new(&sheet.rules, &list).review(&sheet, &list, || has_time)
}

#[test]
fn a_review_tells_what_was_missed_and_what_was_miscounted() {
    let Review { remarks, highlights, .. } = reviewed(true);
    let word = |play: &Option<Play>| play.as_ref().map(|play| play.words[0].word.clone());
    assert_eq!((word(&remarks[0].best), remarks[0].missed), (Some("CATS".into()), 2));
    assert_eq!(
        (remarks[1].sight, remarks[1].recount, remarks[1].missed),
        (Sight::Part, Some(6), 0)
    );
    assert_eq!((word(&remarks[2].best), remarks[2].retotal), (None, Some(10)));
    assert_eq!(remarks[3].sight, Sight::Unknown);
    let marks = highlights.iter().map(|own| (own.best_find, own.biggest_miss));
    assert_eq!(Vec::from_iter(marks), [(Some(0), Some(0)), (Some(1), None)]);
    assert_eq!(reviewed(false).remarks[0].sight, Sight::Skipped);
}
