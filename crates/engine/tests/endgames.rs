//! The endgame solver beside a plain search of every turn.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::{Adviser, Budget, Engine, Outlook, Ranked, Strategy, Vocabulary};
use slovoteka_erudit::cgp::Situation;
use slovoteka_erudit::{BotLevel, Game, Move, Player, RuleSet, Setup, Tiles};
use slovoteka_lexicon::WordList;

/// Small enough to search whole, with blanks that can make a word which scores nothing.
const RULES: &str = r#"
base = "scrabble-en"
rack = 2
blanks = 2
board = """
.....
.d...
..D..
...t.
T...."""
tiles = [
    { letter = "A", count = 2, value = 1 }, { letter = "T", count = 2, value = 2 },
    { letter = "O", count = 1, value = 3 }, { letter = "Q", count = 1, value = 9 },
]
[switches]
scoreless_turns = 3
scoreless_rounds = 1"#;

fn lead(game: &Game, seat: usize) -> i64 {
    game.score(seat) - game.score(1 - seat)
}

/// What `attempt` gains for the mover by the end, with the referee judging every turn.
fn plain_spread(game: &Game, attempt: &Move, engine: &Engine, list: &WordList) -> i64 {
    let event = game.take_turn(attempt, list, &mut ChaCha8Rng::seed_from_u64(0)).unwrap();
    let next = game.clone().apply(&event).unwrap();
    let gain = lead(&next, game.to_move()) - lead(game, game.to_move());
    if next.is_over() { gain } else { gain - plain_spreads(&next, engine, list)[0] }
}

/// Of every turn, best first.
fn plain_spreads(game: &Game, engine: &Engine, list: &WordList) -> Vec<i64> {
    let (grid, rack) = (engine.grid(game.board()), engine.rack(&game.racks()[game.to_move()]));
    let mut turns = vec![Move::Exchange(Tiles::default())];
    engine.generator().all(&grid, &rack, |word| turns.push(Move::Play(engine.tiles(&word))));
    let mut spreads: Vec<_> = turns.iter().map(|it| plain_spread(game, it, engine, list)).collect();
    spreads.sort_by_key(|spread| -spread);
    spreads
}

#[test]
fn every_turn_gets_the_spread_that_a_plain_search_finds() {
    let rules = RuleSet::from_toml(RULES).unwrap();
    let list = WordList::of(["AT", "TO", "TA", "OAT", "TOT", "QAT"]);
    let (engine, adviser) = (Engine::new(&rules, &list), Adviser::new(&rules, &list));
    let (budget, mut compared) = (Budget::simulations(u32::MAX), 0);
    for seed in 0..60 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let seat = Player::bot("bot".to_owned().try_into().unwrap(), BotLevel::TOP);
        let mut game = Game::new(Setup::new(rules.clone(), vec![seat; 2])).unwrap();
        game = game.clone().apply(&game.deal(&mut rng).unwrap()).unwrap();
        while !game.is_over() {
            if game.bag().unwrap().is_empty() {
                let read = Situation::parse(&Situation::of(&game).to_string(), &rules).unwrap();
                let outlook = Outlook::in_situation(&read, &rules);
                let ranked =
                    adviser.by_chance(&outlook, Vocabulary::All, usize::MAX, budget, &mut rng);
                let spreads: Vec<_> = ranked.iter().filter_map(|turn| turn.spread).collect();
                assert_eq!(spreads, plain_spreads(&game, &engine, &list), "{read}");
                let Ranked { attempt, spread, .. } = &ranked[0];
                assert_eq!(Some(plain_spread(&game, attempt, &engine, &list)), *spread, "{read}");
                compared += 1;
            }
            let attempt = adviser.choose(Strategy::TopScore, &Outlook::of(&game), budget, &mut rng);
            game = game.clone().apply(&game.take_turn(&attempt, &list, &mut rng).unwrap()).unwrap();
        }
    }
    assert!(compared > 40, "{compared}");
}
