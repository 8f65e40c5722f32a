//! Bots.
//!
//! | Level | Plays |
//! |---|---|
//! | 1 to 3 | The best of the few moves that it notices among common words (`casual`) |
//! | 4 | The best by score and kept tiles, or a swap (`playout`) |
//! | 5 | The best after simulating replies (`simulation`) or searching the ending (`endgame`) |

mod casual;
mod endgame;
mod outlook;
mod playout;
mod ranking;
mod self_play;
mod simulation;
mod solver;

use rand::Rng;
use slovoteka_erudit::{BotLevel, Move};

pub use self::outlook::Outlook;
use self::playout::Playout;
pub use self::ranking::Ranked;
use crate::Adviser;
use crate::habits::HABITS;
use crate::turn::{Plan, Planner, Reach};

/// How a bot chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// As a bot of this level.
    Level(BotLevel),
    /// Always the highest score, which is the yardstick for the levels.
    TopScore,
}

/// How long the top level may think.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    simulations: u32,
    time_spent: &'a dyn Fn() -> f32,
}

impl<'a> Budget<'a> {
    /// Up to `count` simulated games a turn, or as much work on an ending. A seed then repeats.
    pub fn simulations(count: u32) -> Self {
        Self { simulations: count, time_spent: &|| 0.0 }
    }

    /// Also stops when `time_spent`, the share of the time that has gone, reaches 1.
    #[must_use]
    pub fn within(self, time_spent: &'a dyn Fn() -> f32) -> Self {
        Self { time_spent, ..self }
    }

    fn spent(&self, simulations: u64) -> f32 {
        ((simulations + 1) as f32 / (self.simulations as f32 + 1.0)).max((self.time_spent)())
    }
}

impl Adviser {
    /// The turn of a bot that sees `outlook`.
    ///
    /// ```
    /// # use rand::SeedableRng;
    /// # use slovoteka_erudit::*;
    /// # let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// # let player = Player::person("Аня".to_owned().try_into()?);
    /// # let game = Game::new(Setup::new(RuleSet::default(), vec![player; 2]))?;
    /// # let dealt = game.deal(&mut rng)?;
    /// # let game = game.apply(&dealt)?;
    /// use slovoteka_engine::{Adviser, Budget, Outlook, Strategy};
    ///
    /// let list = slovoteka_lexicon::WordList::of(["КОТ", "ТИР"]);
    /// let (adviser, level) = (Adviser::new(game.rules(), &list), Strategy::Level(2.try_into()?));
    /// let chosen = adviser.choose(level, &Outlook::of(&game), Budget::simulations(100), &mut rng);
    /// assert!(game.take_turn(&chosen, &list, &mut rng).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(
        &self,
        strategy: Strategy,
        outlook: &Outlook,
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Move {
        let pool = outlook.pool(&self.engine);
        let now = Playout::new(&self.engine, outlook, &pool);
        let mut planner = Planner::new(&self.engine);
        let Strategy::Level(level) = strategy else {
            return top_score(&mut planner, &now).as_move(&self.engine, now.rack());
        };
        let plan = if let Some((habits, engine)) =
            HABITS.iter().zip(&self.casual).nth(usize::from(level.number()) - 1)
        {
            habits.choose(engine, &now, rng)
        } else if let Some(plan) = outlook.points_limit.and_then(|limit| {
            Some(top_score(&mut planner, &now)).filter(|plan| now.scores[0] + plan.score >= limit)
        }) {
            plan
        } else {
            let forecast = self.leaves().forecast(&pool, self.engine.rules.rack_size());
            if level < BotLevel::TOP {
                now.best_turn(&mut planner, &forecast, Reach::thorough(1))
            } else if outlook.is_endgame() {
                endgame::choose(&mut planner, &forecast, &now, &budget)
            } else {
                simulation::choose(&mut planner, &forecast, outlook, &budget, rng)
            }
        };
        plan.as_move(&self.engine, now.rack())
    }
}

fn top_score(planner: &mut Planner, now: &Playout) -> Plan {
    let best = planner.plays(&now.grid, now.rack(), &|_: &_| 0.0, Reach::thorough(1)).pop();
    best.unwrap_or_else(|| casual::fresh_start(now.rack(), now.swap_allowance()))
}
