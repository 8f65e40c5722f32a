//! The bots up to level 4. The weaker know fewer words, overlook moves and keep bad tiles.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use slovoteka_erudit::Layout;

use super::Playout;
use crate::bits::Code;
use crate::habits::{CAREFUL, Glance, HABITS, Habit};
use crate::rack::BLANK;
use crate::turn::{Plan, Planner, Reach};
use crate::{Adviser, Candidate, Engine, Grid, Rack, Vocabulary};

/// What all but the weakest want for a blank, as a share of a strong player's turn.
const BLANK_PRICE: f32 = 0.3;
/// Keeps the chance of noticing a move above zero.
const MOST_POINTS_FEARED: i64 = 100;

/// A board with fewer tiles is too young to be locked.
const YOUNG_BOARD: u32 = 30;

/// A glance's figures in the points of the rules at hand.
#[derive(Clone, Copy)]
struct Prices {
    blank: f32,
    most: f32,
}

impl Adviser {
    /// The mover's turn at `skill`. A draw may bring the tiles of `pool`.
    pub(super) fn by_skill(
        &self,
        skill: f32,
        now: &Playout,
        pool: &[Code],
        rng: &mut impl Rng,
    ) -> Plan {
        let is_better_turn = skill.fract() > 0.0 && rng.random::<f32>() < skill.fract();
        let plan =
            self.by_habit(HABITS[skill as usize + usize::from(is_better_turn)], now, pool, rng);
        self.unless_it_locks(plan, now, rng)
    }

    /// `plan`, or in place of one that would spoil the game, another.
    pub(super) fn unless_it_locks(&self, plan: Plan, now: &Playout, rng: &mut impl Rng) -> Plan {
        let spoils = plan.lays_tiles() && locks(&self.engine, &now.grid, |grid| plan.lay_on(grid));
        if spoils && !now.is_won_by(&plan) { self.at_a_glance(CAREFUL, now, rng) } else { plan }
    }

    fn by_habit(&self, habit: Habit, now: &Playout, pool: &[Code], rng: &mut impl Rng) -> Plan {
        let words = match habit {
            Habit::Glancing(glance) => return self.at_a_glance(glance, now, rng),
            Habit::Greedy => {
                return top_score(&mut Planner::new(self.knowing(Vocabulary::Common)), now);
            }
            Habit::Thrifty => Vocabulary::Common,
            Habit::Learned => Vocabulary::All,
        };
        let mut planner = Planner::new(self.knowing(words));
        winning_play(&mut planner, now).unwrap_or_else(|| {
            let forecast = self.leaves().forecast(pool, self.rules().rack_size());
            now.best_turn(&mut planner, &forecast, Reach::thorough(1))
        })
    }

    fn at_a_glance(&self, glance: Glance, now: &Playout, rng: &mut impl Rng) -> Plan {
        let spares_blanks = now.bag_len() > 0 && glance.knows_blanks;
        let pace = self.calibration.pace.points;
        let prices = Prices {
            blank: if spares_blanks { BLANK_PRICE * pace } else { 0.0 },
            most: glance.reach * pace,
        };
        let (mut plan, mut grid) = (Plan::keeping(*now.rack()), now.grid.clone());
        // One who sees no move thinks harder before giving the turn up.
        let mut engines = self.casual[glance.knowledge..].iter();
        let first =
            engines.find_map(|it| Some((it, glance.notice(it, &grid, &plan.kept, prices, rng)?)));
        let Some((engine, first)) = first else { return fresh_start(now) };
        let most_words = if engine.lays_several_words() { glance.most_words } else { 1 };
        let mut next = Some(first);
        for later in (0..most_words).rev() {
            let Some(word) = next else { break };
            plan = plan.and(word);
            grid.lay(&word);
            next = (later > 0)
                .then(|| glance.notice(engine, &grid, &plan.kept, prices, rng))
                .flatten();
        }
        plan.scored_on(engine, &now.grid)
    }
}

impl Glance {
    fn notice(
        self,
        engine: &Engine,
        grid: &Grid,
        rack: &Rack,
        prices: Prices,
        rng: &mut impl Rng,
    ) -> Option<Candidate> {
        let mut moves = Vec::new();
        engine.generator().all(grid, rack, |word| moves.push(word));
        moves.retain(|word| word.score as f32 <= prices.most);
        moves.retain(|word| !locks(engine, grid, |grid| grid.lay(word)));
        let worth = |word: &Candidate| {
            word.score - (prices.blank as i64) * i64::from(word.blanks.count_ones())
        };
        if moves.iter().any(|word| worth(word) > 0) {
            moves.retain(|word| worth(word) > 0);
        }
        let chance = |word: &Candidate| {
            let mut line = *grid.line(word.lane);
            line.occupied |= word.places;
            let (start, end) = line.around(word.places.trailing_zeros() as usize);
            let shyness = libm::pow(self.shyness, word.score.min(MOST_POINTS_FEARED) as f64);
            libm::pow(self.fading, (end - start) as f64) * shyness
        };
        let noticed = moves.sample_weighted(rng, self.moves_noticed, chance).into_iter().flatten();
        noticed.max_by_key(|word| (worth(word), *word)).copied()
    }
}

/// Where a turn is one word that touches no other, two short words in a cross leave nobody a move.
fn locks(engine: &Engine, grid: &Grid, lay: impl FnOnce(&mut Grid)) -> bool {
    engine.rules.switches().layout == Layout::OneWord && grid.tile_count() < YOUNG_BOARD && {
        let mut after = grid.clone();
        lay(&mut after);
        !after.has_a_free_tile(engine.rules.board_size().into())
    }
}

pub(super) fn top_score(planner: &mut Planner, now: &Playout) -> Plan {
    let best = planner.plays(&now.grid, now.rack(), &|_: &_| 0.0, Reach::thorough(1)).pop();
    best.unwrap_or_else(|| fresh_start(now))
}

/// A play that reaches the points limit, if there is one.
pub(super) fn winning_play(planner: &mut Planner, now: &Playout) -> Option<Plan> {
    now.points_limit().map(|_| top_score(planner, now)).filter(|plan| now.is_won_by(plan))
}

/// Swaps all the letters that may be swapped, which may be none.
fn fresh_start(now: &Playout) -> Plan {
    let letters = now.rack().codes().iter().copied().filter(|&code| code != BLANK);
    Plan::keeping(now.rack().without(letters.take(now.swap_allowance())))
}
