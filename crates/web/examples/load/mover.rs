//! Choosing a real move for a state.

use serde::Deserialize;
use slovoteka_engine::Engine;
use slovoteka_erudit::{Board, Face, Placement, RuleSet, Square, Tiles};
use slovoteka_lexicon::{Language, builtin};

pub(crate) const RULES: &str = "erudit";

#[derive(Deserialize)]
pub(crate) struct State {
    pub(crate) version: u32,
    pub(crate) finished: bool,
    to_move: usize,
    pub(crate) bag: usize,
    board: Vec<String>,
    players: Vec<Player>,
}

#[derive(Deserialize)]
struct Player {
    rack: Option<Tiles>,
}

impl State {
    pub(crate) fn rack(&self) -> Option<&Tiles> {
        self.players[self.to_move].rack.as_ref()
    }
}

pub(crate) struct Mover(Engine);

impl Mover {
    pub(crate) fn new() -> Self {
        let rules = RuleSet::preset(RULES).expect("a built-in rule set");
        Self(Engine::new(&rules, builtin::words(Language::Russian)))
    }

    /// The top-scoring play, if there is any.
    pub(crate) fn choose(&self, state: &State) -> Option<Vec<Placement>> {
        let Self(engine) = self;
        let mut board = Board::empty(engine.rules().board_size());
        for (line, row) in state.board.iter().zip(0..) {
            for (symbol, col) in line.chars().zip(0..).filter(|&(symbol, _)| symbol != '.') {
                board.set(Square::new(row, col), Face::try_from(symbol).ok());
            }
        }
        let rack = engine.rack(state.rack()?);
        let mut generator = engine.generator();
        generator.best(&engine.grid(&board), &rack, 1).first().map(|best| engine.tiles(best))
    }
}
