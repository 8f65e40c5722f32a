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
        let deal = table.game.deal(&mut table.rng);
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
