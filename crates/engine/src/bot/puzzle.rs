//! Positions with one clearly best move, made from a seed alone.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use slovoteka_erudit::Board;
use slovoteka_erudit::cgp::Position;

use super::{Outlook, Playout};
use crate::turn::{Plan, Planner, Reach};
use crate::{Adviser, Candidate, Engine, Suggestion};

const MAX_GAMES: usize = 500;
/// The board is neither bare nor crowded.
const TURNS: std::ops::Range<usize> = 4..13;
const LEAST_TILES: usize = 4;
/// The answer scores this many points more than any other move, and a quarter more.
const LEAST_MARGIN: i64 = 6;

/// A position, and the one move that is best in it by score and by equity alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The board, and a rack without blanks.
    pub position: Position,
    /// It makes everyday words only.
    pub answer: Suggestion,
}

/// The highest score first. Ties fall the same way on every machine.
fn moves(engine: &Engine, game: &Playout) -> Vec<Candidate> {
    let mut moves = Vec::new();
    engine.generator().all(&game.grid, game.rack(), |word| moves.push(word));
    moves.sort_unstable_by(|a, b| b.cmp(a));
    moves
}

impl Adviser {
    /// The puzzle of `seed`, for rules whose turn is one word. A short list may have none.
    pub fn puzzle(&self, seed: u64) -> Option<Puzzle> {
        let (engine, [_, everyday, _]) = (&self.engine, &self.casual);
        let (start, mut rng) = (Outlook::before_deal(engine), ChaCha8Rng::seed_from_u64(seed));
        let mut tiles = start.pool(engine);
        let forecast = self.leaves().forecast(&tiles, engine.rules.rack_size());
        (0..MAX_GAMES).find_map(|_| {
            start.shuffle(engine, &mut tiles, TURNS.end, &mut rng);
            let mut game = Playout::new(engine, &start, &tiles);
            let mut board = Board::empty(engine.rules.board_size());
            for turn in 0..TURNS.end {
                let word = *moves(everyday, &game).first().filter(|_| !game.is_over)?;
                let plan = Plan::keeping(*game.rack()).and(word);
                if TURNS.contains(&turn)
                    && game.rack().blanks() == 0
                    && word.tile_count() >= LEAST_TILES
                    && moves(engine, &game).get(1).is_some_and(|second| {
                        word.score >= second.score + LEAST_MARGIN.max(second.score / 4)
                    })
                    && game.best_turn(&mut Planner::new(engine), &forecast, Reach::GLANCE).is(&plan)
                {
                    let answer = Suggestion { tiles: plan.tiles(engine), points: plan.score };
                    let position = Position { board, rack: engine.tiles_of(game.rack()) };
                    return Some(Puzzle { position, answer });
                }
                board = board.with(&plan.tiles(engine));
                game.apply(&plan);
            }
            None
        })
    }
}
