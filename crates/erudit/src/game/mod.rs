//! A game: its setup, and the state that its events lead to.

mod bag;
mod event;
mod hint;
mod names;
mod poll;
mod rating;
mod referee;
mod replay;
mod seats;
mod setup;
mod standings;

use std::sync::Arc;

use self::bag::Bag;
pub use self::event::{Action, EndReason, Ending, Event, EventKind, Question};
pub use self::hint::{Grounds, Hint, HintStep};
pub use self::names::is_visible;
pub use self::poll::{Poll, Request};
pub use self::rating::BotRating;
pub use self::referee::Move;
pub use self::replay::BrokenRecord;
pub use self::setup::{BotLevel, Name, Player, Setup, SetupError};
pub use self::standings::Standing;
use crate::{Board, RuleSet, Tiles};

/// A turn that was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Whose it was.
    pub seat: usize,
    /// Their rack before it.
    pub rack: Tiles,
    /// What they did.
    pub action: Action,
    /// The tiles they then drew.
    pub drawn: Tiles,
    /// The hint that they took.
    pub hint: Option<Hint>,
}

/// What happened between turns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aside {
    /// This turn was undone.
    TakenBack(Arc<Turn>),
    /// This seat resigned.
    Resigned(usize),
}

/// The state of a game.
///
/// Methods such as [`take_turn`](Self::take_turn) only decide what would happen, and give it as an
/// [`Event`]. The state changes in [`apply`](Self::apply) alone, so the event can be stored first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Arc<Setup>,
    version: u32,
    players: Vec<Player>,
    board: Board,
    bag: Bag,
    racks: Vec<Tiles>,
    turns: Vec<Arc<Turn>>,
    /// Each with the number of standing turns before it.
    asides: Vec<(usize, Aside)>,
    /// The free seats whose turns are skipped.
    skipped: Vec<usize>,
    started: bool,
    to_move: usize,
    poll: Option<Poll>,
    hint: Option<Hint>,
    ending: Option<Ending>,
}

impl Game {
    /// A game whose tiles are not dealt yet.
    ///
    /// ```
    /// use rand::SeedableRng;
    /// use slovoteka_erudit::{Game, Player, RuleSet, Setup};
    ///
    /// let anya = Player::person("Аня".to_owned().try_into()?);
    /// let bot = Player::bot("Бот".to_owned().try_into()?, 3.try_into()?);
    /// let game = Game::new(Setup::new(RuleSet::default(), vec![anya, bot]))?;
    /// let dealt = game.deal(&mut rand_chacha::ChaCha8Rng::seed_from_u64(1))?;
    /// let game = game.apply(&dealt)?;
    /// assert_eq!(game.rack(game.mover()).unwrap().len(), game.rules().rack_size());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        Ok(Self {
            version: 0,
            board: Board::empty(setup.rules.board_size()),
            bag: Bag::full(&setup.rules),
            racks: vec![Tiles::default(); setup.players.len()],
            players: setup.players.clone(),
            turns: Vec::new(),
            asides: Vec::new(),
            skipped: Vec::new(),
            poll: None,
            hint: None,
            started: false,
            to_move: 0,
            ending: None,
            setup: Arc::new(setup),
        })
    }

    /// What was settled before the game.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The rules, which stay as they were at the setup.
    pub fn rules(&self) -> &RuleSet {
        &self.setup.rules
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// How many events have been applied.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The tiles that the standing turns have laid.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The index of the [`mover`](Self::mover).
    pub fn to_move(&self) -> usize {
        self.to_move
    }

    /// The racks, by seat.
    pub fn racks(&self) -> &[Tiles] {
        &self.racks
    }

    /// What the bag holds, in no useful order, unless it is endless.
    pub fn bag(&self) -> Option<&Tiles> {
        self.bag.left()
    }

    /// The turns so far, without those that were taken back.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = &Turn> + DoubleEndedIterator + Clone {
        self.turns.iter().map(Arc::as_ref)
    }

    /// What happened between turns, each with the number of [`turns`](Self::turns) before it.
    pub fn asides(&self) -> &[(usize, Aside)] {
        &self.asides
    }

    /// Whether the tiles are dealt.
    pub fn is_started(&self) -> bool {
        self.started
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// The score of `seat`, with any head start, and any adjustment and penalty at the end.
    pub fn score(&self, seat: usize) -> i64 {
        let own = self.turns().filter(|turn| turn.seat == seat).map(|turn| turn.action.points());
        let at_the_end = |ending: &Ending| {
            ending.adjustments.get(seat).unwrap_or(&0) - ending.penalties.get(seat).unwrap_or(&0)
        };
        let head_start = self.players.get(seat).map_or(0, |player| player.head_start.into());
        head_start + own.sum::<i64>() + self.ending().map_or(0, at_the_end)
    }

    /// How many of the latest turns scored nothing.
    pub fn scoreless_turns(&self) -> usize {
        self.turns().rev().take_while(|turn| turn.action.points() == 0).count()
    }

    /// Whether nobody has scored for as long as the rules allow.
    pub fn is_stalled(&self) -> bool {
        self.scoreless_turns() >= self.stall_length()
    }

    /// How many scoreless turns in a row stall the game.
    pub fn stall_length(&self) -> usize {
        self.rules().switches().stall_length(self.playing().count())
    }
}
