//! Verdicts, their reasons, advice and puzzles.

use std::cell::Cell;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::{
    Adviser, Basis, Budget, Grade, Judgement, Outlook, Reason, Strategy, Vocabulary,
};
use slovoteka_erudit::cgp::Situation;
use slovoteka_erudit::{BotLevel, BotRating, Game, Move, Player, RuleSet, Setup, gcg, judge};
use slovoteka_lexicon::{Commonness, Language, WordList, builtin};

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn adviser_for(preset: &str) -> (Adviser, &'static WordList) {
    let rules = RuleSet::preset(preset).unwrap();
    let list = builtin::words(rules.language().unwrap());
    (Adviser::new(&rules, list), list)
}

fn judged(adviser: &Adviser, line: &str, made: &str, words: Vocabulary) -> Judgement {
    let situation = Situation::parse(line, adviser.rules()).unwrap();
    let made = gcg::read_move(made, &situation.position, adviser.rules()).unwrap();
    let outlook = Outlook::in_situation(&situation, adviser.rules());
    adviser.judge(&outlook, &made, words, Budget::simulations(600), &mut rng(0)).unwrap()
}

fn reason(judgement: &Judgement) -> &Reason {
    &judgement.better.as_ref().unwrap().1
}

/// Plays a game between two strategies, and shows `watch` each turn before it is made.
fn play(
    (adviser, list): &(Adviser, &WordList),
    sides: [Strategy; 2],
    seed: u64,
    mut watch: impl FnMut(&Game, &Move),
) -> Game {
    let bot = Player::bot("B".to_owned().try_into().unwrap(), BotLevel::TOP);
    let mut setup = Setup::new(adviser.rules().clone(), vec![bot; 2]);
    setup.points_limit = adviser.rules().switches().endless_bag.then_some(200);
    let (mut game, mut rng) = (Game::new(setup).unwrap(), rng(seed));
    let mut event = game.deal(&mut rng).unwrap();
    loop {
        game = game.apply(&event).unwrap();
        if game.is_over() {
            return game;
        }
        let made = adviser.choose(
            sides[game.to_move()],
            &Outlook::of(&game),
            Budget::simulations(0),
            &mut rng,
        );
        watch(&game, &made);
        event = game.take_turn(&made, list, &mut rng).unwrap();
    }
}

fn level(number: i64) -> Strategy {
    Strategy::Level(number.try_into().unwrap())
}

#[test]
fn a_turn_is_faulted_for_what_it_misses_keeps_or_spends() {
    let (adviser, _) = adviser_for("scrabble-en");
    let opening = |rack: &str, made| {
        judged(&adviser, &format!("{EMPTY} {rack}/ 0/0 0"), made, Vocabulary::All)
    };
    let missed = opening("AEINRST", "8H AT");
    assert!(missed.grade() >= Grade::Mistake && missed.basis == Basis::Chance);
    assert!(matches!(reason(&missed), Reason::Points { points: 60.. }), "{missed:?}");
    assert!(opening("AEINRST", "8C RETAINS").grade() <= Grade::Good);
    assert!(matches!(reason(&opening("AEINRST", "-AEI")), Reason::Play { points: 60.. }));
    assert_eq!(reason(&opening("IIIUUUT", "8H IT")), &Reason::Swap);

    let spent = opening("?BDOWWV", "8F WOoD");
    assert!(
        matches!(reason(&spent), Reason::Spends { tiles, .. } if tiles.to_string().contains('?')),
        "{spent:?}"
    );
    let kept = opening("AEQSTUI", "8G TIE");
    assert!(kept.grade() >= Grade::Mistake && kept.made.kept.to_string().contains('Q'));
}

#[test]
fn no_chance_is_stated_in_a_game_that_is_decided_endless_or_of_three() {
    let (boxed, endless) = (adviser_for("scrabble-ru").0, adviser_for("original").0);
    for (adviser, rest, basis) in [
        (&boxed, "/ 0/0", Basis::Chance),
        (&boxed, "/ 400/0", Basis::Equity),
        (&boxed, "/ 0/400", Basis::Equity),
        (&boxed, "// 0/0/0", Basis::Equity),
        (&endless, "/ 0/0", Basis::Equity),
    ] {
        let judgement =
            judged(adviser, &format!("{EMPTY} КОТЛЕТА{rest} 0"), "8H КОТ", Vocabulary::All);
        assert_eq!(
            (judgement.basis, judgement.made.chance.is_some()),
            (basis, basis == Basis::Chance)
        );
        assert!(judgement.grade() > Grade::Best);
    }
}

#[test]
fn nobody_held_to_well_known_words_is_faulted_for_a_rare_one() {
    let rules = RuleSet::preset("scrabble-ru").unwrap();
    let known = builtin::words(Language::Russian)
        .iter()
        .filter(|it| it.commonness >= Commonness::WELL_KNOWN);
    let rare = slovoteka_lexicon::Entry { word: "ЩУКАЖЭЙ", commonness: Commonness(0) };
    let adviser = Adviser::new(&rules, &known.chain([rare]).collect());
    let line = format!("{EMPTY} ЩУКАЖЭЙ/ 0/0 0");
    assert_eq!(judged(&adviser, &line, "8H ЩУКА", Vocabulary::All).grade(), Grade::Blunder);
    assert!(judged(&adviser, &line, "8H ЩУКА", Vocabulary::Common).grade() <= Grade::Good);

    let outlook = Outlook::in_situation(&Situation::parse(&line, &rules).unwrap(), &rules);
    let advice = adviser.advise(&outlook, Budget::simulations(200), &mut rng(0));
    assert!(advice.play.unwrap().len() < 7 && advice.rare_points > Some(advice.turn.points + 30));
}

#[test]
fn the_numbers_bear_each_reason_out_and_better_players_are_more_accurate() {
    let table = adviser_for("scrabble-ru");
    let (mut own, mut proved): ([Vec<Judgement>; 2], usize) = Default::default();
    for seed in 0..2 {
        play(&table, [level(4), level(2)], seed, |game, made| {
            let (outlook, budget) = (Outlook::of(game), Budget::simulations(200));
            let judgement =
                table.0.judge(&outlook, made, Vocabulary::All, budget, &mut rng(0)).unwrap();
            proved += usize::from(judgement.basis == Basis::Exact);
            if let Some((better, reason)) = &judgement.better {
                let made = &judgement.made;
                assert!(game.take_turn(&better.attempt, table.1, &mut rng(0)).is_ok());
                assert!(better.chance >= made.chance && judgement.loss > 0.0);
                let is_borne_out = match reason {
                    Reason::Points { points } => *points == better.points - made.points,
                    Reason::Keeps { tiles, .. } => made.kept.without(tiles.iter().copied()).is_ok(),
                    Reason::Spends { tiles, .. } => {
                        better.kept.without(tiles.iter().copied()).is_ok()
                    }
                    Reason::Swap => better.tiles().is_none() && made.tiles().is_some(),
                    Reason::Play { points } => *points == better.points && made.tiles().is_none(),
                    Reason::OtherGoesOut { points } | Reason::Ending { points } => {
                        *points == better.spread.unwrap() - made.spread.unwrap()
                    }
                    _ => judgement.basis == Basis::Chance,
                };
                assert!(is_borne_out, "{judgement:?}");
            }
            own[game.to_move()].push(judgement);
        });
    }
    let [strong, weak] = own.map(|turns| Judgement::accuracy(&turns).unwrap());
    assert!(strong >= weak + 15 && proved > 0, "{strong} against {weak}, {proved} proved");
}

#[test]
fn a_higher_rating_wins_more_and_the_lowest_still_plays_words() {
    let rated = |points| Strategy::Rated(BotRating::nearest(points));
    for preset in ["original", "scrabble-ru"] {
        let table = adviser_for(preset);
        for low in [400, 1_000, 1_600] {
            let (mut plays, mut turns) = (0, 0);
            let wins = (0..30).filter(|&seed| {
                let game = play(&table, [rated(low), rated(low + 400)], seed, |_, made| {
                    (plays, turns) =
                        (plays + usize::from(matches!(made, Move::Play(_))), turns + 1);
                });
                game.score(1) > game.score(0)
            });
            let wins = wins.count();
            assert!(
                wins >= 21 && plays * 3 > turns * 2,
                "{preset} at {low}: {wins} wins, {plays} of {turns}"
            );
        }
    }
}

#[test]
fn a_puzzle_has_one_clearly_best_move_in_well_known_words() {
    for preset in ["original", "scrabble-en"] {
        let (adviser, list) = adviser_for(preset);
        let puzzles = Vec::from_iter((0..5).map(|seed| adviser.puzzle(seed).unwrap()));
        assert!(puzzles[0] == adviser.puzzle(0).unwrap() && puzzles[0] != puzzles[1]);
        for puzzle in puzzles {
            let (board, rack) = (&puzzle.position.board, &puzzle.position.rack);
            let [best, second] = &adviser.best_plays(board, rack, Vocabulary::All, 2)[..] else {
                panic!()
            };
            assert!(*best == puzzle.answer && best.points >= second.points + 6);
            assert_eq!(adviser.best_plays(board, rack, Vocabulary::Common, 1)[0], *best);
            assert_eq!(
                judge(adviser.rules(), board, rack, &best.tiles, list).unwrap().points,
                best.points
            );
        }
    }
}

fn games(usual: u64) -> u64 {
    std::env::var("SLOVOTEKA_GAMES").map_or(usual, |games| games.parse().unwrap())
}

/// What `measure` finds under each of two presets, side by side.
fn for_two_presets(measure: fn(&str)) {
    std::thread::scope(|threads| {
        ["scrabble-ru", "erudit"].map(|it| threads.spawn(move || measure(it))).len()
    });
}

#[test]
#[ignore = "takes minutes, and prints the figures of docs/performance.md"]
fn stated_chances_come_true() {
    for_two_presets(|preset| {
        let (table, mut tenths) = (adviser_for(preset), [[0.0_f32; 3]; 10]);
        for seed in 0..games(2_000) {
            let mut stated = Vec::new();
            let end = play(&table, [level(4); 2], seed, |game, made| {
                if (game.turns().len() as u64 + seed).is_multiple_of(5) {
                    let (outlook, budget) = (Outlook::of(game), Budget::simulations(240));
                    let judgement =
                        table.0.judge(&outlook, made, Vocabulary::All, budget, &mut rng(seed));
                    stated.extend(
                        judgement.unwrap().made.chance.map(|chance| (game.to_move(), chance)),
                    );
                }
            });
            for (seat, chance) in stated {
                let result = ((end.score(seat) - end.score(1 - seat)).signum() + 1) as f32 / 2.0;
                let [count, said, won] = &mut tenths[((chance * 10.0) as usize).min(9)];
                (*count, *said, *won) = (*count + 1.0, *said + chance, *won + result);
            }
        }
        let rows =
            tenths.map(|[count, said, won]| (count, 100.0 * said / count, 100.0 * won / count));
        println!("{preset}, turns with stated and real chances: {rows:.1?}");
        assert!(rows.iter().all(|(_, said, won)| (said - won).abs() < 5.0));
    });
}

#[test]
#[ignore = "takes minutes, and prints the figures of docs/performance.md"]
fn accuracy_rises_with_the_level() {
    for_two_presets(|preset| {
        let (table, mut own) = (adviser_for(preset), <[Vec<Judgement>; 4]>::default());
        for seed in 0..games(24) {
            let number = seed as usize % own.len();
            play(&table, [level(number as i64 + 1); 2], seed, |game, made| {
                let (outlook, budget) = (Outlook::of(game), Budget::simulations(1_500));
                own[number].extend(table.0.judge(
                    &outlook,
                    made,
                    Vocabulary::All,
                    budget,
                    &mut rng(0),
                ));
            });
        }
        let rows = own.map(|turns| {
            let faulted = turns.iter().filter(|turn| turn.grade() >= Grade::Mistake).count();
            (
                turns.len(),
                Judgement::accuracy(&turns).unwrap(),
                100.0 * faulted as f32 / turns.len() as f32,
            )
        });
        println!(
            "{preset}, each level's turns, accuracy and percent of mistakes or worse: {rows:.1?}"
        );
        assert!(
            rows.is_sorted_by_key(|row| row.1) && rows[3].1 >= rows[1].1 + 15 && rows[3].2 < 10.0
        );
    });
}

#[test]
fn a_large_rack_is_played_on_fewer_times_and_still_gets_a_chance() {
    let guesses_with = |rack: &str| {
        let rules =
            RuleSet::from_toml(&format!("base = 'scrabble-ru'\nrack = {}", rack.chars().count()));
        let adviser = Adviser::new(&rules.unwrap(), builtin::words(Language::Russian));
        let situation = Situation::parse(&format!("{EMPTY} {rack}/ 0/0 0"), adviser.rules());
        let outlook = Outlook::in_situation(&situation.unwrap(), adviser.rules());
        // The time is looked at before each guess.
        let guesses = Cell::new(0);
        let count = || {
            guesses.set(guesses.get() + 1);
            0.0
        };
        let advice = adviser.advise(&outlook, Budget::simulations(180).within(&count), &mut rng(0));
        assert!(advice.turn.chance.is_some(), "{advice:?}");
        guesses.get()
    };
    let (usual, large) = (guesses_with("АВЕКЛМО"), guesses_with("АВЕКЛМОРСТ"));
    assert!(large * 3 < usual * 2, "{large} against {usual}");
}
