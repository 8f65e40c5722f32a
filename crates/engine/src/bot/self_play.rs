//! Learning leaves by self-play.
//!
//! Two bots play with the leaves so far. At each turn, several random racks are tried on the board,
//! and new leaves are fitted to how much better than the others each one does.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Outlook, Playout};
use crate::turn::{Planner, Reach};
use crate::{Engine, Leaves, Rack};

const GENERATIONS: usize = 4;
const RACKS_PER_BOARD: usize = 8;
/// An endless bag would let a game run until the board is choked.
const MAX_TURNS: usize = 26;

impl Leaves {
    /// Learns from about `racks` racks, and tells `progress` of each few that are done.
    pub fn learn(
        engine: &Engine,
        racks: usize,
        seed: u64,
        mut progress: impl FnMut(usize),
    ) -> Self {
        let (mut planner, mut rng) = (Planner::new(engine), ChaCha8Rng::seed_from_u64(seed));
        let mut leaves = Self::neutral();
        for generation in 0..GENERATIONS {
            // Each has twice the racks of the one before, as only the last is kept.
            let wanted = racks.saturating_mul(1 << generation) / ((1 << GENERATIONS) - 1);
            let mut samples = Vec::new();
            while samples.len() < wanted {
                let before = samples.len();
                leaves.play_game(&mut planner, &mut rng, &mut samples);
                progress(samples.len() - before);
            }
            leaves = Self::fitted(&samples);
        }
        leaves
    }

    fn play_game(&self, planner: &mut Planner, rng: &mut impl Rng, samples: &mut Vec<(Rack, f32)>) {
        let engine = planner.engine;
        let (size, start) = (engine.rules.rack_size(), Outlook::before_deal(engine));
        let mut tiles = start.pool(engine);
        let forecast = self.forecast(&tiles, size);
        let all = tiles.clone();
        start.shuffle(engine, &mut tiles, MAX_TURNS, rng);
        let mut game = Playout::new(engine, &start, &tiles);
        for _ in 0..MAX_TURNS {
            let pool = if start.is_endless() { all.clone() } else { game.tiles_off_board() };
            let tried: [_; RACKS_PER_BOARD] = std::array::from_fn(|_| {
                let mut trial = game.clone();
                trial.racks[game.to_move] = Rack::of(pool.sample(rng, size).copied());
                (*trial.rack(), trial.best_turn(planner, &forecast, Reach::GLANCE).equity())
            });
            let total: f32 = tried.iter().map(|(_, equity)| equity).sum();
            let others = |own: f32| (total - own) / (RACKS_PER_BOARD - 1) as f32;
            samples.extend(tried.map(|(rack, equity)| (rack, equity - others(equity))));
            game.apply(&game.best_turn(planner, &forecast, Reach::GLANCE));
            if game.is_over || game.bag_len() < size {
                return;
            }
        }
    }
}
