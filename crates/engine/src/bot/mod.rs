//! Bots, and the coach that shares their searches.
//!
//! | Level | Plays |
//! |---|---|
//! | 1 to 4 | As a point on the `ladder`, whose top is the best turn by score and kept tiles |
//! | 5 | The best after a `simulation` of replies, or by the `solver` or a search of the `endgame` |

#[cfg(test)]
mod calibrating;
mod coach;
mod endgame;
mod judgement;
mod ladder;
mod outlook;
mod playout;
mod puzzle;
mod ranking;
mod reasons;
mod self_play;
mod simulation;
mod solver;
mod study;

use rand::Rng;
use serde::{Deserialize, Serialize};
use slovoteka_erudit::{BotLevel, BotRating, Move, Player};

pub use self::coach::Advice;
pub use self::judgement::{Basis, Grade, Judgement, Reason};
pub use self::outlook::Outlook;
use self::playout::Playout;
pub use self::puzzle::Puzzle;
pub use self::ranking::{Ranked, Ranker};
pub(crate) use self::self_play::Lesson;
use self::study::Study;
use crate::turn::{Plan, Planner};
use crate::{Adviser, Vocabulary};

/// The share of the top level's time that goes to proving an ending, before it settles for a search.
const TIME_FOR_PROOF: f32 = 0.6;

/// How a bot chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Strategy {
    /// As a bot of this level.
    Level(BotLevel),
    /// Always the highest score, which is the yardstick for the levels.
    TopScore,
    /// As a bot of this rating.
    Rated(BotRating),
}

impl Strategy {
    /// How `player` chooses, if it is a bot.
    pub fn of(player: &Player) -> Option<Self> {
        player.bot.map(|level| player.rating.map_or(Self::Level(level), Self::Rated))
    }
}

/// How long the top level or the coach may think.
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

    /// Runs `search` with only a `share` of the time.
    fn in_part_of_the_time<T>(&self, share: f32, search: impl FnOnce(&Budget) -> T) -> T {
        search(&Budget::simulations(self.simulations).within(&|| (self.time_spent)() / share))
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
        let skill = |rating| self.calibration.skill(rating, outlook.has_an_end());
        let mut rated = |rating| self.by_skill(skill(rating), &now, &pool, rng);
        let plan = match strategy {
            Strategy::TopScore => ladder::top_score(&mut Planner::new(&self.engine), &now),
            Strategy::Level(BotLevel::TOP) => {
                let plan = Study::new(self, outlook, &pool).think(&budget, rng);
                self.unless_it_locks(plan, &now, rng)
            }
            Strategy::Level(level) => rated(BotRating::nearest(level.rating())),
            Strategy::Rated(rating) => rated(rating),
        };
        plan.as_move(&self.engine, now.rack())
    }
}

impl Study<'_> {
    /// The top level's turn.
    fn think(&mut self, budget: &Budget, rng: &mut impl Rng) -> Plan {
        if let Some(plan) = ladder::winning_play(&mut self.planner, &self.now) {
            return plan;
        }
        if !self.outlook.is_endgame() {
            return self.look_ahead(budget, rng);
        }
        let prove = |budget: &Budget| self.solve(Vocabulary::All, 1, budget).pop();
        match budget.in_part_of_the_time(TIME_FOR_PROOF, prove) {
            Some((plan, _)) => plan,
            None => endgame::choose(&mut self.planner, &self.forecast, &self.now, budget),
        }
    }
}
