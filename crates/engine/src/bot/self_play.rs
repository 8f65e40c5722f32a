//! Learning leaves by self-play.
//!
//! Two bots play with the leaves so far. At each turn, several random racks are tried on the board,
//! and new leaves are fitted to how much better than the others each one does.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{Outlook, Playout};
use crate::turn::{Planner, Reach};
use crate::{Engine, Leaves, Rack};

const GENERATIONS: usize = 4;
const RACKS_PER_BOARD: usize = 8;
/// An endless bag would let a game run until the board is choked.
const MAX_TURNS: usize = 26;

/// A lesson that is taken a little at a time tries racks on only one board of so many.
const STRIDE_IN_PARTS: usize = 3;

/// Learning that is under way.
pub(crate) struct Lesson {
    leaves: Leaves,
    racks: usize,
    stride: usize,
    games: usize,
    generation: usize,
    samples: Vec<(Rack, f32)>,
    rng: ChaCha8Rng,
}

impl Leaves {
    /// Learns from about `racks` racks, and tells `progress` of each few that are done.
    pub fn learn(
        engine: &Engine,
        racks: usize,
        seed: u64,
        mut progress: impl FnMut(usize),
    ) -> Self {
        let mut lesson = Lesson { stride: 1, ..Lesson::new(racks, seed) };
        while lesson.result().is_none() {
            progress(lesson.go_on(engine));
        }
        lesson.leaves
    }
}

impl Lesson {
    pub(crate) fn new(racks: usize, seed: u64) -> Self {
        let (leaves, rng) = (Leaves::neutral(), ChaCha8Rng::seed_from_u64(seed));
        Self {
            leaves,
            racks,
            stride: STRIDE_IN_PARTS,
            games: 0,
            generation: 0,
            samples: Vec::new(),
            rng,
        }
    }

    pub(crate) fn result(&self) -> Option<&Leaves> {
        (self.generation >= GENERATIONS).then_some(&self.leaves)
    }

    /// Plays a game or fits a generation, and gives the number of racks that it tried.
    pub(crate) fn go_on(&mut self, engine: &Engine) -> usize {
        // Each has twice the racks of the one before, as only the last is kept.
        let wanted = self.racks.saturating_mul(1 << self.generation) / ((1 << GENERATIONS) - 1);
        let before = self.samples.len();
        if before >= wanted {
            self.leaves = Leaves::fitted(&std::mem::take(&mut self.samples));
            self.generation += 1;
            return 0;
        }
        self.play_game(&mut Planner::new(engine));
        self.games += 1;
        self.samples.len() - before
    }

    fn play_game(&mut self, planner: &mut Planner) {
        let Self { leaves, samples, rng, stride, games, .. } = self;
        let engine = planner.engine;
        let (size, start) = (engine.rules.rack_size(), Outlook::before_deal(engine));
        let mut tiles = start.pool(engine);
        let forecast = leaves.forecast(&tiles, size);
        let all = tiles.clone();
        start.shuffle(engine, &mut tiles, MAX_TURNS, rng);
        let mut game = Playout::new(engine, &start, &tiles);
        for turn in 0..MAX_TURNS {
            if (turn + *games).is_multiple_of(*stride) {
                let pool = if start.is_endless() { all.clone() } else { game.tiles_off_board() };
                let tried: [_; RACKS_PER_BOARD] = std::array::from_fn(|_| {
                    let mut trial = game.clone();
                    trial.racks[game.to_move] = Rack::of(pool.sample(rng, size).copied());
                    (*trial.rack(), trial.best_turn(planner, &forecast, Reach::GLANCE).equity())
                });
                let total: f32 = tried.iter().map(|(_, equity)| equity).sum();
                let others = |own: f32| (total - own) / (RACKS_PER_BOARD - 1) as f32;
                samples.extend(tried.map(|(rack, equity)| (rack, equity - others(equity))));
            }
            game.apply(&game.best_turn(planner, &forecast, Reach::GLANCE));
            if game.is_over || game.bag_len() < size {
                return;
            }
        }
    }
}
