//! Bots and whole turns, held to the judge and to exhaustive search.

use std::collections::HashMap;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use slovoteka_engine::{Adviser, Budget, Engine, Outlook, Strategy, Vocabulary};
use slovoteka_erudit::cgp::Situation;
use slovoteka_erudit::{BotLevel, Game, Move, Player, RuleSet, Setup, SwitchValue, Tiles, judge};
use slovoteka_lexicon::{Commonness, Language, WordList, builtin};

fn level(number: i64) -> Strategy {
    Strategy::Level(number.try_into().unwrap())
}

fn undealt(rules: &RuleSet, seats: usize) -> Game {
    let bot = Player::bot("B".to_owned().try_into().unwrap(), BotLevel::TOP);
    let mut setup = Setup::new(rules.clone(), vec![bot; seats]);
    setup.points_limit = rules.switches().endless_bag.then_some(150);
    Game::new(setup).unwrap()
}

struct Table<'a> {
    adviser: &'a Adviser,
    list: &'a WordList,
    game: Game,
    rng: ChaCha8Rng,
}

impl<'a> Table<'a> {
    fn new(adviser: &'a Adviser, list: &'a WordList, seats: usize, seed: u64) -> Self {
        let (game, mut rng) = (undealt(adviser.rules(), seats), ChaCha8Rng::seed_from_u64(seed));
        let game = game.clone().apply(&game.deal(&mut rng).unwrap()).unwrap();
        Self { adviser, list, game, rng }
    }

    fn choice(&mut self, strategy: Strategy, simulations: u32) -> Move {
        let budget = Budget::simulations(simulations);
        self.adviser.choose(strategy, &Outlook::of(&self.game), budget, &mut self.rng)
    }

    fn play(&mut self, strategy: Strategy) {
        let wish = self.choice(strategy, 30);
        self.game = after(&self.game, &wish, self.list, &mut self.rng);
    }
}

fn after(game: &Game, wish: &Move, list: &WordList, rng: &mut ChaCha8Rng) -> Game {
    game.clone().apply(&game.take_turn(wish, list, rng).unwrap()).unwrap()
}

fn presets_and_variants() -> Vec<RuleSet> {
    let variants = [
        "base = 'erudit'\n[switches]\nword_premiums = 'add'\nlasting_premiums = true\nblank_scores_letter = true",
        "base = 'scrabble-ru'\nrack = 4\n[switches]\nopen_racks = true\ncommon_words_only = true",
    ];
    let presets = RuleSet::preset_names().filter_map(RuleSet::preset);
    presets.chain(variants.map(|text| RuleSet::from_toml(text).unwrap())).collect()
}

#[test]
fn every_level_plays_legally_to_the_end_and_the_lower_ones_in_common_words() {
    for rules in presets_and_variants() {
        let list = builtin::words(rules.language().unwrap());
        let adviser = Adviser::new(&rules, list);
        for levels in [&[1, 2, 3][..], &[5, 4], &[1, 5, 4, 3]] {
            let mut table = Table::new(&adviser, list, levels.len(), levels.len() as u64);
            while !table.game.is_over() {
                assert!(table.game.version() < 400, "{} does not end", rules.name());
                table.play(level(levels[table.game.to_move()]));
            }
            let casual = table.game.turns().filter(|turn| levels[turn.seat] <= 3);
            for word in casual.filter_map(|turn| turn.action.play()).flat_map(|play| &play.words) {
                let tiles: String =
                    word.word.chars().map(|letter| rules.alphabet().fold(letter)).collect();
                let readings = list.readings(&tiles, rules.alphabet());
                let is_common =
                    readings.iter().any(|entry| entry.commonness >= Commonness::WELL_KNOWN);
                assert!(is_common, "{}", word.word);
            }
        }
    }
}

#[test]
fn suggestions_score_what_the_judge_says_and_no_less_than_one_word() {
    let (mut stars_taken, mut crooked) = (0, 0);
    for rules in presets_and_variants() {
        let list = builtin::words(rules.language().unwrap());
        let (adviser, engine) = (Adviser::new(&rules, list), Engine::new(&rules, list));
        for seed in 0..2 {
            let mut table = Table::new(&adviser, list, 2, seed);
            while !table.game.is_over() {
                let (board, rack) = (table.game.board(), &table.game.racks()[table.game.to_move()]);
                let found = adviser.best_plays(board, rack, Vocabulary::All, 5);
                for play in &found {
                    assert_eq!(
                        judge(&rules, board, rack, &play.tiles, list).unwrap().points,
                        play.points
                    );
                    stars_taken +=
                        play.tiles.iter().filter(|tile| board.get(tile.square).is_some()).count();
                    let first = play.tiles[0].square;
                    let is_off = |row, col| row != first.row && col != first.col;
                    crooked += usize::from(
                        play.tiles.iter().any(|tile| is_off(tile.square.row, tile.square.col)),
                    );
                }
                let single: Vec<_> =
                    (engine.generator().best(&engine.grid(board), &engine.rack(rack), 5).iter())
                        .map(|word| word.score())
                        .collect();
                let points: Vec<_> = found.iter().map(|play| play.points).collect();
                if rules.switches().blank_swap {
                    assert!(points.first() >= single.first());
                } else {
                    assert_eq!(points, single);
                }
                table.play(Strategy::TopScore);
            }
        }
    }
    assert!(stars_taken > 0 && crooked > 0);
}

#[test]
fn a_bot_cannot_tell_one_hidden_rack_from_another() {
    let outlook = |rules: &RuleSet, other: &str| {
        let deal = serde_json::from_value(json!({"act": {"dealt": ["КОТЛЕТА", other]}})).unwrap();
        Outlook::of(&undealt(rules, 2).apply(&deal).unwrap())
    };
    let private = RuleSet::preset("scrabble-ru").unwrap();
    assert_eq!(outlook(&private, "БАРАБАН"), outlook(&private, "ЩУЧИЙ??"));
    let open = private.with_switch("open_racks", &SwitchValue::Flag(true)).unwrap();
    assert_ne!(outlook(&open, "БАРАБАН"), outlook(&open, "ЩУЧИЙ??"));
}

#[test]
fn the_fourth_level_swaps_a_bad_rack_and_keeps_its_blank() {
    let rules = RuleSet::preset("scrabble-en").unwrap();
    let adviser = Adviser::new(&rules, builtin::words(Language::English));
    let choice = |strategy| {
        let rack = json!({"act": {"dealt": ["?IIIIUU", "RETAINS"]}});
        let vowels =
            Outlook::of(&undealt(&rules, 2).apply(&serde_json::from_value(rack).unwrap()).unwrap());
        adviser.choose(strategy, &vowels, Budget::simulations(0), &mut ChaCha8Rng::seed_from_u64(0))
    };
    assert!(matches!(choice(Strategy::TopScore), Move::Play(_)));
    let Move::Exchange(tiles) = choice(level(4)) else { panic!("it played") };
    assert!(tiles.len() >= 4 && !tiles.to_string().contains('?'), "{tiles}");
}

/// Plain minimax over the real game.
struct Exhaustive<'a> {
    engine: &'a Engine,
    list: &'a WordList,
    known: HashMap<String, i64>,
}

impl Exhaustive<'_> {
    /// What the player to move gains on the other from `wish` on.
    fn value_of(&mut self, game: &Game, wish: &Move) -> i64 {
        let next = after(game, wish, self.list, &mut ChaCha8Rng::seed_from_u64(0));
        let lead = |of: &Game| of.score(game.to_move()) - of.score(1 - game.to_move());
        lead(&next) - lead(game) - if next.is_over() { 0 } else { self.best_value(&next) }
    }

    fn best_value(&mut self, game: &Game) -> i64 {
        let key = format!(
            "{:?}",
            (game.board().rows(), game.racks(), game.to_move(), game.scoreless_turns())
        );
        if let Some(&value) = self.known.get(&key) {
            return value;
        }
        let (engine, mut wishes) = (self.engine, vec![Move::Exchange(Tiles::default())]);
        let (grid, rack) = (engine.grid(game.board()), engine.rack(&game.racks()[game.to_move()]));
        engine.generator().all(&grid, &rack, |word| wishes.push(Move::Play(engine.tiles(&word))));
        let value = wishes.iter().map(|wish| self.value_of(game, wish)).max().unwrap();
        self.known.insert(key, value);
        value
    }
}

#[test]
fn the_endgame_search_agrees_with_exhaustive_search() {
    let words = "AB BA AT TA BAT TAB TAT ABA ABBA BATT AZ ZA ZAT TZ BAZA ATTA";
    let list = WordList::of(words.split(' '));
    let (mut endings, mut not_greedy) = (0, 0);
    for (blanks, leftovers, games) in [(0, true, 25), (1, true, 5), (0, false, 10)] {
        let rules = RuleSet::from_toml(&format!(
            "base = 'scrabble-en'\nrack = 3\nblanks = {blanks}
             board = '''T.d.T\n.t.t.\nd.D.d\n.t.t.\nT.d.T'''
             switches = {{ full_rack_bonus = 5, leftovers_count = {leftovers} }}\ntiles = [
                 {{ letter = 'a', count = 5, value = 1 }}, {{ letter = 'b', count = 3, value = 3 }},
                 {{ letter = 't', count = 3, value = 2 }}, {{ letter = 'z', count = 2, value = 10 }}]"
        ))
        .unwrap();
        let (adviser, engine) = (Adviser::new(&rules, &list), Engine::new(&rules, &list));
        for seed in 0..games {
            let mut table = Table::new(&adviser, &list, 2, seed);
            let mut exhaustive = Exhaustive { engine: &engine, list: &list, known: HashMap::new() };
            while !table.game.is_over() {
                if table.game.bag().unwrap().is_empty() {
                    let (wish, greedy) =
                        (table.choice(level(5), u32::MAX), table.choice(level(4), 0));
                    let best = exhaustive.best_value(&table.game);
                    assert_eq!(exhaustive.value_of(&table.game, &wish), best, "seed {seed}");
                    not_greedy += usize::from(exhaustive.value_of(&table.game, &greedy) < best);
                    endings += 1;
                }
                table.play(level(2));
            }
        }
    }
    assert!(endings > 40 && not_greedy > 5, "{endings} endings, {not_greedy} of them hard");
}

#[test]
fn no_bot_locks_a_young_board_with_a_cross_of_short_words() {
    let rules = RuleSet::preset("original").unwrap();
    let adviser = Adviser::new(&rules, &WordList::of(["РИС", "ЛИЦ"]));
    let line = format!("{0}/6РИС6/{0} ЛЦЪЪЫЫЬ/ 0/0 0", ["15"; 7].join("/"));
    let outlook = Outlook::in_situation(&Situation::parse(&line, &rules).unwrap(), &rules);
    let (budget, mut rng) = (Budget::simulations(50), ChaCha8Rng::seed_from_u64(0));
    let mut crosses = |strategy| {
        let chosen = adviser.choose(strategy, &outlook, budget, &mut rng);
        matches!(chosen, Move::Play(tiles) if tiles[0].square.col == 7)
    };
    assert!(crosses(Strategy::TopScore));
    for number in 1..=5 {
        assert!(!crosses(level(number)), "level {number}");
    }
}
