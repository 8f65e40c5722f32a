//! A table at one moment, and what it takes to get to the next.

use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_erudit::{Event, EventKind, Game, Refusal, Seat};
use slovoteka_store::{ClockReading, Grant, Hosting, Remembered, Role};

use super::clock::Clock;
use crate::error::{Code, Result};
use crate::token::Hash;
use crate::words::Words;

/// Far more than any real game has. It bounds what one game costs to keep and to show.
pub(crate) const MAX_EVENTS: u32 = 5_000;

#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) game: Game,
    pub(crate) hosting: Arc<Hosting>,
    pub(crate) grants: Vec<Grant>,
    pub(crate) words: Arc<Words>,
    pub(crate) clock: Option<Clock>,
    /// The remembered players, each with their seat.
    pub(crate) seated: Arc<[(usize, Remembered)]>,
    /// The token of each open stream, if the game waits for its players. The owner has none.
    pub(super) watchers: Vec<Option<Hash>>,
    pub(crate) deleted: bool,
}

/// What is stored together or not at all.
#[derive(Default)]
pub(crate) struct Change {
    pub(crate) events: Vec<Event>,
    /// In place of all the present ones.
    pub(crate) grants: Option<Vec<Grant>>,
    pub(crate) hosting: Option<Hosting>,
}

impl Change {
    pub(crate) fn granting(self, grants: Vec<Grant>) -> Self {
        Self { grants: Some(grants), ..self }
    }

    pub(crate) fn hosted(self, hosting: Hosting) -> Self {
        Self { hosting: Some(hosting), ..self }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.events.is_empty() && self.grants.is_none() && self.hosting.is_none()
    }
}

impl From<Vec<Event>> for Change {
    fn from(events: Vec<Event>) -> Self {
        Self { events, ..Self::default() }
    }
}

impl From<Event> for Change {
    fn from(event: Event) -> Self {
        vec![event].into()
    }
}

impl Snapshot {
    pub(super) fn new(
        game: Game,
        hosting: Hosting,
        grants: Vec<Grant>,
        words: Arc<Words>,
        clocks: ClockReading,
    ) -> Self {
        Self {
            clock: Clock::new(&hosting, clocks),
            game,
            hosting: Arc::new(hosting),
            grants,
            words,
            seated: Arc::default(),
            watchers: Vec::new(),
            deleted: false,
        }
    }

    /// Where `change` leads, with the clock stopped. If it ends the game, it gains the penalties for time.
    pub(super) fn after(&self, change: &mut Change, now: Duration) -> Result<Self> {
        if let Some(ending) = change.events.last_mut().and_then(|event| event.ending.as_mut())
            && let Some(clock) = self.clock.filter(|clock| clock.total_seconds.is_some())
        {
            ending.penalties = self.game.seats().map(|seat| clock.penalty(seat, now)).collect();
        }
        let game = change.events.iter().try_fold(self.game.clone(), Game::apply);
        let game = game.map_err(|_| Code::Internal)?;
        // A full game must still let its players leave.
        let goes_on =
            change.events.iter().any(|event| !matches!(event.act, EventKind::Resigned(_)));
        if game.version() > MAX_EVENTS && goes_on && !game.is_over() {
            return Err(Code::GameTooLong.into());
        }
        let mut clock = self.clock;
        if let Some(clock) = &mut clock {
            clock.follow(&self.game, &game, now);
        }
        Ok(Self {
            clock,
            game,
            hosting: change.hosting.clone().map_or_else(|| self.hosting.clone(), Arc::new),
            grants: change.grants.as_ref().unwrap_or(&self.grants).clone(),
            words: self.words.clone(),
            seated: self.seated.clone(),
            watchers: Vec::new(),
            deleted: false,
        })
    }

    /// Starts or stops the clock, as the game and those present have it.
    pub(super) fn settle_clock(&mut self, now: Duration) {
        let Some(mut clock) = self.clock else { return };
        let game = &self.game;
        let is_due = game.is_started() && !game.is_over() && game.awaited_votes().is_empty();
        clock.settle(game, is_due && self.wait().is_none(), now);
        self.clock = Some(clock);
    }

    pub(crate) fn remembered(&self, seat: usize) -> Option<&Remembered> {
        self.seated.iter().find(|(own, _)| *own == seat).map(|(_, player)| player)
    }

    /// The generator for the next event. It needs no stored state, so a restart draws the same.
    pub(crate) fn rng(&self) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.hosting.seed);
        rng.set_stream(self.game.version().into());
        rng
    }

    pub(crate) fn role_of(&self, token: &Hash) -> Option<Role> {
        self.grants.iter().find(|grant| grant.token_hash == *token).map(|grant| grant.role)
    }

    /// The role of whoever has `token`, or without one the owner's.
    pub(crate) fn role_by(&self, token: Option<&Hash>) -> Option<Role> {
        token.map_or(Some(Role::Host), |token| self.role_of(token))
    }

    /// Whether `role` acts for someone who is still in the game.
    pub(crate) fn is_playing(&self, role: Role) -> bool {
        self.seats_of(role).iter().any(|seat| !self.game.has_resigned(seat.index()))
    }

    /// The seats that `role` acts for.
    pub(crate) fn seats_of(&self, role: Role) -> Vec<Seat> {
        let acts_for = |seat: &Seat| match role {
            Role::Host => !self.hosting.devices && self.game.players()[seat.index()].bot.is_none(),
            role => role == Role::Seat(seat.index()),
        };
        self.game.seats().filter(acts_for).collect()
    }

    /// Whether whoever acts for `own_seats` may see the rack of `seat`.
    pub(crate) fn shows_rack(&self, own_seats: &[Seat], seat: Seat) -> bool {
        let game = &self.game;
        let is_own = own_seats == [seat] || (own_seats.contains(&seat) && seat == game.mover());
        is_own || game.rules().switches().open_racks || game.is_over()
    }

    /// The grants once every token of `role` is void.
    pub(crate) fn grants_without(&self, role: Role) -> Vec<Grant> {
        self.grants.iter().filter(|grant| grant.role != role).copied().collect()
    }

    /// The grants once `grant` is the only one of its role.
    pub(crate) fn grants_with(&self, grant: Grant) -> Vec<Grant> {
        [self.grants_without(grant.role), vec![grant]].concat()
    }

    /// The grants once each seat has moved to where `moved` says.
    pub(crate) fn grants_moved(&self, moved: impl Fn(usize) -> usize) -> Vec<Grant> {
        let follow = |&grant: &Grant| match grant.role {
            Role::Seat(seat) => Grant { role: Role::Seat(moved(seat)), ..grant },
            _ => grant,
        };
        self.grants.iter().map(follow).collect()
    }

    /// Refuses play during a break.
    pub(crate) fn expect_unpaused(&self) -> Result<()> {
        if self.hosting.paused && !self.game.is_over() { Err(Code::Paused.into()) } else { Ok(()) }
    }

    /// Refuses a request that was made with another state in mind.
    pub(crate) fn expect_version(&self, version: u64) -> Result<()> {
        if self.game.is_over() {
            Err(Refusal::GameOver.into())
        } else if version == u64::from(self.game.version()) {
            Ok(())
        } else {
            Err(Code::StaleVersion.into())
        }
    }
}
