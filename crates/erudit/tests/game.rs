//! Whole games: turns, endings and replay.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_erudit::{
    Direction, EndReason, Event, Game, Move, Name, Placement, Player, Refusal, RuleSet, Setup,
    SetupError, Square,
};
use slovoteka_lexicon::WordList;

/// A game in which any two letters are a word.
struct Table {
    game: Game,
    events: Vec<Event>,
    list: WordList,
    rng: ChaCha8Rng,
}

fn setup(rules: &str, players: usize) -> Setup {
    let player = |seat| Player::person(Name::try_from(format!("P{seat}")).unwrap());
    Setup::new(RuleSet::preset(rules).unwrap(), (0..players).map(player).collect())
}

impl Table {
    fn new(setup: Setup) -> Self {
        let letters = setup.rules.alphabet().letters();
        let pairs: Vec<_> =
            letters.iter().flat_map(|a| letters.iter().map(move |b| format!("{a}{b}"))).collect();
        let list = WordList::of(pairs.iter().map(String::as_str));
        let mut table = Self {
            game: Game::new(setup).unwrap(),
            events: Vec::new(),
            list,
            rng: ChaCha8Rng::seed_from_u64(1),
        };
        let deal = table.game.deal(&mut table.rng).unwrap();
        table.record(deal);
        table
    }

    fn record(&mut self, event: Event) {
        self.game = self.game.clone().apply(&event).unwrap();
        self.events.push(event);
    }

    fn turn(&mut self, wish: &Move) -> Result<(), Refusal> {
        let event = self.game.take_turn(wish, &self.list, &mut self.rng)?;
        self.record(event);
        Ok(())
    }

    fn swap(&mut self, tiles: &str) -> Result<(), Refusal> {
        self.turn(&Move::Exchange(tiles.parse().unwrap()))
    }

    fn lay(&mut self, row: u8, col: u8, count: usize) -> Result<(), Refusal> {
        let text: String = self.rack().chars().filter(|&tile| tile != '?').take(count).collect();
        self.turn(&Move::Play(
            Placement::row(Square::new(row, col), Direction::Across, &text).unwrap(),
        ))
    }

    fn rack(&self) -> String {
        self.game.racks()[self.game.to_move()].to_string()
    }
}

#[test]
fn stored_events_replay_to_the_same_game() {
    let mut table = Table::new(setup("original", 3));
    table.lay(7, 7, 2).unwrap();
    table.swap(&table.rack()).unwrap();
    table.lay(8, 8, 1).unwrap();
    let stored = serde_json::to_string(&(table.game.setup(), &table.events)).unwrap();
    let (setup, events): (Setup, Vec<Event>) = serde_json::from_str(&stored).unwrap();
    assert_eq!(Game::replay(setup.clone(), &events), Ok(table.game.clone()));
    assert!(table.game.racks().iter().all(|rack| rack.len() == 7));
    assert!(Game::replay(setup, &events[1..]).is_err());
}

#[test]
fn the_points_limit_ends_the_game_at_once() {
    let mut limited = setup("original", 2);
    limited.points_limit = Some(2);
    let mut table = Table::new(limited);
    table.lay(7, 7, 2).unwrap();
    assert_eq!(table.game.ending().unwrap().reason, EndReason::Limit);
    assert_eq!(table.swap(""), Err(Refusal::GameOver));
}

#[test]
fn three_scoreless_rounds_only_bring_an_offer() {
    let mut table = Table::new(setup("original", 3));
    for _ in 0..9 {
        assert!(!table.game.is_stalled());
        table.swap("").unwrap();
    }
    assert!(table.game.is_stalled() && !table.game.is_over());
    table.lay(7, 7, 2).unwrap();
    assert!(!table.game.is_stalled());
}

#[test]
fn equal_scores_share_a_place() {
    let mut table = Table::new(setup("original", 3));
    table.swap("").unwrap();
    table.lay(7, 7, 2).unwrap();
    table.record(table.game.stop().unwrap());
    assert_eq!(
        table.game.standings().iter().map(|standing| standing.place).collect::<Vec<_>>(),
        [2, 1, 2]
    );
}

#[test]
fn impossible_setups_are_refused() {
    assert_eq!(Game::new(setup("original", 1)), Err(SetupError::PlayerCount));
    assert_eq!(Game::new(setup("original", 5)), Err(SetupError::PlayerCount));
    for bad in ["", " ", "a\nb", "\u{1b}[31m", "a\u{202e}", &"я".repeat(33)] {
        assert_eq!(Name::try_from(bad.to_owned()), Err(SetupError::BadName));
    }
    assert_eq!(Name::try_from(" <b>Аня</b> ".to_owned()).unwrap().as_str(), "<b>Аня</b>");
}

#[test]
fn a_stalled_standard_game_ends_and_everyone_pays_for_their_tiles() {
    for (players, turns) in [(2, 6), (4, 12)] {
        let mut table = Table::new(setup("scrabble-en", players));
        (0..turns).for_each(|_| table.swap("").unwrap());
        assert_eq!(table.game.ending().unwrap().reason, EndReason::Stalled);
        let worth: i64 = table.game.racks()[0]
            .iter()
            .map(|&tile| i64::from(table.game.rules().tile_value(tile)))
            .sum();
        assert_eq!(table.game.score(0), -worth);
    }
}

#[test]
fn going_out_collects_the_other_racks_and_a_low_bag_bars_swaps() {
    let mut small = setup("original", 2);
    small.rules = RuleSet::from_toml("base = 'scrabble-en'\nrack = 2\nblanks = 0\ntiles = [{ letter = 'a', count = 4, value = 3 }]").unwrap();
    let mut table = Table::new(small);
    assert_eq!(table.swap("A"), Err(Refusal::BagTooLow(7)));
    table.lay(7, 7, 2).unwrap();
    assert_eq!(table.game.ending().unwrap().reason, EndReason::Out);
    assert_eq!((table.game.score(0), table.game.score(1)), (12 + 50 + 6, -6));
}

#[test]
fn under_strict_rules_a_non_word_previews_but_costs_the_turn() {
    let mut strict = setup("original", 2);
    strict.rules =
        strict.rules.with_switch("strict", &slovoteka_erudit::SwitchValue::Flag(true)).unwrap();
    let mut table = Table::new(strict);
    let rack = table.rack();
    let tiles = Placement::row(Square::new(7, 7), Direction::Across, &rack).unwrap();
    assert!(table.game.preview(0, &tiles, &table.list).is_ok());
    assert_eq!(table.lay(0, 0, 3), Err(Refusal::OffCentre));
    table.lay(7, 7, 3).unwrap();
    assert!(table.game.board().is_empty() && table.game.to_move() == 1);
    assert_eq!(table.game.racks()[0].to_string(), rack);
}
