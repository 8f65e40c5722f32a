//! What is kept from children, and what can be explained to them.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::{Adviser, Budget, Outlook, Strategy};
use slovoteka_erudit::cgp::Situation;
use slovoteka_erudit::{Action, BotLevel, Game, Move, Player, RuleSet, Setup};
use slovoteka_lexicon::{Language, WordList, builtin, meanings};

fn level(number: i64) -> Strategy {
    Strategy::Level(number.try_into().unwrap())
}

fn opening(rules: &RuleSet, rack: &str) -> Situation {
    Situation::parse(&format!("{} {rack}/ 0/0 0", ["15"; 15].join("/")), rules).unwrap()
}

fn spelt(attempt: &Move) -> String {
    let Move::Play(tiles) = attempt else { return String::new() };
    tiles.iter().map(|tile| tile.face.letter).collect()
}

#[test]
fn only_a_strong_bot_outside_a_family_lays_an_unfit_word() {
    for (preset, words, rack) in [
        ("scrabble-ru", ["УБИЙЦА", "БИТ"], "УБИЙЦАТ"),
        ("erudit", ["ГЕРОИН", "РОГ"], "ГЕРОИНЫ"),
        ("scrabble-en", ["WHISKEY", "SKY"], "WHISKEY"),
    ] {
        let (rules, list) = (RuleSet::preset(preset).unwrap(), WordList::of(words));
        let adviser = Adviser::new(&rules, &list);
        let outlook = Outlook::in_situation(&opening(&rules, rack), &rules);
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut laid = |adviser: &Adviser, number| {
            spelt(&adviser.choose(level(number), &outlook, Budget::simulations(50), &mut rng))
        };
        assert_eq!(laid(&adviser, 4), words[0]);
        for number in 1..=5 {
            assert_ne!(laid(&adviser.for_family(&list), number), words[0], "level {number}");
            assert!(number > 3 || laid(&adviser, number) != words[0], "level {number}");
        }
    }
}

#[test]
fn a_hint_offers_no_unfit_word_even_where_there_is_no_other() {
    let rules = RuleSet::preset("scrabble-ru").unwrap();
    let situation = opening(&rules, "ВОДКАЪЫ");
    for (words, offered) in [(&["ВОДКА", "ВОДА"][..], Some(4)), (&["ВОДКА"], None)] {
        let adviser = Adviser::new(&rules, &WordList::of(words.iter().copied()));
        let outlook = Outlook::in_situation(&situation, &rules);
        let advice =
            adviser.advise(&outlook, Budget::simulations(50), &mut ChaCha8Rng::seed_from_u64(1));
        assert_eq!((advice.play.map(|tiles| tiles.len()), advice.rare_points), (offered, None));
        assert_ne!(spelt(&advice.turn.attempt), "ВОДКА");
        let hint = adviser.hint(&situation.position.board, &situation.position.rack);
        assert_eq!(hint.map(|hint| hint.tiles.len()), offered);
    }
}

/// Every word that bots of one level lay in so many games, as often as it is laid.
fn words_laid(preset: &str, strategy: Strategy, games: u64) -> Vec<String> {
    let (rules, list) = (RuleSet::preset(preset).unwrap(), builtin::words(Language::Russian));
    let (adviser, mut words) = (Adviser::new(&rules, list), Vec::new());
    let bot = Player::bot("B".to_owned().try_into().unwrap(), BotLevel::TOP);
    let mut setup = Setup::new(rules.clone(), vec![bot; 2]);
    setup.points_limit = rules.switches().endless_bag.then_some(200);
    for seed in 0..games {
        let (game, mut rng) = (Game::new(setup.clone()).unwrap(), ChaCha8Rng::seed_from_u64(seed));
        let mut game = game.clone().apply(&game.deal(&mut rng).unwrap()).unwrap();
        while !game.is_over() {
            let chosen =
                adviser.choose(strategy, &Outlook::of(&game), Budget::simulations(0), &mut rng);
            game = game.clone().apply(&game.take_turn(&chosen, list, &mut rng).unwrap()).unwrap();
        }
        for turn in game.turns() {
            if let Action::Play(play) = &turn.action {
                words.extend(play.words.iter().map(|it| it.word.clone()));
            }
        }
    }
    words
}

#[test]
fn low_bots_lay_no_unfit_word_in_whole_games() {
    for number in 1..=3 {
        let words = words_laid("scrabble-ru", level(number), 10);
        assert!(words.len() > 200);
        assert_eq!(words.iter().find(|word| builtin::unfit(word).is_some()), None);
    }
}

#[test]
#[ignore = "a measure, which takes a few minutes"]
fn nine_in_ten_of_the_words_that_level_4_lays_have_a_meaning() {
    for preset in ["original", "erudit", "scrabble-ru"] {
        let mut words = words_laid(preset, level(4), 1_000);
        words.sort_unstable();
        let distinct = Vec::from_iter(words.chunk_by(|a, b| a == b));
        let lacking = distinct.iter().filter(|same| meanings::look_up(&same[0]).is_empty());
        let lacking = Vec::from_iter(lacking.map(|same| (&same[0], same.len())));
        let times: usize = lacking.iter().map(|(_, times)| times).sum();
        println!("{preset}: no meaning for {times} of {} words laid", words.len());
        println!("{preset}: {} of {} different ones: {lacking:?}", lacking.len(), distinct.len());
        assert!(times * 10 <= words.len());
    }
}
