//! Matches between two bots.

mod tally;

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::{Adviser, Budget, Outlook, Strategy};
use slovoteka_erudit::{Game, Refusal};
use slovoteka_lexicon::WordList;

pub(crate) use self::tally::Tally;

pub(crate) struct Match<'a> {
    pub(crate) adviser: &'a Adviser,
    pub(crate) list: &'a WordList,
    /// A game for two, not yet dealt.
    pub(crate) start: &'a Game,
    pub(crate) bots: [Strategy; 2],
    pub(crate) simulations: u32,
    pub(crate) seed: u64,
}

/// How one game went for each bot.
#[derive(Default)]
pub(crate) struct Outcome {
    scores: [i64; 2],
    thinking: [Vec<Duration>; 2],
}

impl Match<'_> {
    /// Games 0 and 1 are a pair, with the same deal and the seats swapped, and so on.
    pub(crate) fn play(&self, number: u32) -> Result<Outcome, Refusal> {
        let generator = |purpose: u64| {
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
            rng.set_stream(u64::from(number / 2) << 1 | purpose);
            rng
        };
        let (mut draws, mut thoughts) = (generator(0), generator(1));
        let bot_in = |seat: usize| (seat + number as usize) % 2;
        let (mut game, mut outcome) = (self.start.clone(), Outcome::default());
        let mut event = game.deal(&mut draws)?;
        loop {
            game = game.apply(&event).expect("the referee's own event fits the game");
            if game.is_over() {
                outcome.scores = [0, 1].map(|bot| game.score(bot_in(bot)));
                return Ok(outcome);
            }
            let (bot, started) = (bot_in(game.to_move()), Instant::now());
            let budget = Budget::simulations(self.simulations);
            let wish =
                self.adviser.choose(self.bots[bot], &Outlook::of(&game), budget, &mut thoughts);
            outcome.thinking[bot].push(started.elapsed());
            event = game.take_turn(&wish, self.list, &mut draws)?;
        }
    }
}
