//! Matches between two bots or programs.

mod outsider;
mod rival;
mod tally;

use std::time::{Duration, Instant};

use anyhow::anyhow;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::{Adviser, Budget, Outlook};
use slovoteka_erudit::cgp::Situation;
use slovoteka_erudit::{Event, Game, gcg};
use slovoteka_lexicon::WordList;
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Describe, t};

pub(crate) use self::outsider::Outsider;
pub(crate) use self::rival::{Entrant, EntrantParser, Rival};
pub(crate) use self::tally::Tally;
use crate::console::Console;

pub(crate) struct Match<'a> {
    pub(crate) adviser: &'a Adviser,
    pub(crate) list: &'a WordList,
    /// A game for two, not yet dealt.
    pub(crate) start: &'a Game,
    pub(crate) rivals: &'a [Rival; 2],
    pub(crate) simulations: u32,
    pub(crate) seed: u64,
    pub(crate) console: Console,
}

/// How one game went for each bot.
#[derive(Default)]
pub(crate) struct Outcome {
    scores: [i64; 2],
    thinking: [Vec<Duration>; 2],
}

impl Match<'_> {
    /// Games 0 and 1 are a pair, with the same deal and the seats swapped, and so on.
    pub(crate) fn play(&self, number: u32) -> anyhow::Result<Outcome> {
        let generator = |purpose: u64| {
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
            rng.set_stream(u64::from(number / 2) << 1 | purpose);
            rng
        };
        let (mut draws, mut thoughts) = (generator(0), generator(1));
        let bot_in = |seat: usize| (seat + number as usize) % 2;
        let (mut game, mut outcome) = (self.start.clone(), Outcome::default());
        let mut event = game.deal(&mut draws).map_err(|it| self.console.failure(&it))?;
        loop {
            game = game.apply(&event).expect("the referee's own event fits the game");
            if game.is_over() {
                outcome.scores = [0, 1].map(|bot| game.score(bot_in(bot)));
                return Ok(outcome);
            }
            let (bot, started) = (bot_in(game.to_move()), Instant::now());
            event = match &self.rivals[bot] {
                Rival::Bot(strategy) => {
                    let (outlook, budget) =
                        (Outlook::of(&game), Budget::simulations(self.simulations));
                    let attempt = self.adviser.choose(*strategy, &outlook, budget, &mut thoughts);
                    game.take_turn(&attempt, self.list, &mut draws)
                        .map_err(|it| self.console.failure(&it))?
                }
                Rival::Outsider(outsider) => self.turn_of(outsider, &game, &mut draws)?,
            };
            outcome.thinking[bot].push(started.elapsed());
        }
    }

    fn turn_of(
        &self,
        outsider: &Outsider,
        game: &Game,
        draws: &mut ChaCha8Rng,
    ) -> anyhow::Result<Event> {
        let (situation, console) = (Situation::of(game), self.console);
        let position = situation.to_string();
        let answer =
            outsider.ask(&position).map_err(|it| outsider.explain(&it, &position, console))?;
        let wrong = |cause: String| {
            let (command, answer) = (harmless(&outsider.command), harmless(&answer));
            anyhow!(t!(
                console.messages,
                "engine-wrong",
                command = command,
                answer = answer,
                position = &position,
                cause = cause
            ))
        };
        let attempt = gcg::read_move(&answer, &situation.position, game.rules())
            .map_err(|_| wrong(t!(console.messages, "engine-unreadable")))?;
        game.take_turn(&attempt, self.list, draws)
            .map_err(|it| wrong(it.describe(console.language())))
    }
}
