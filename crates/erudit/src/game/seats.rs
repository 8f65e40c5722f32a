//! Taking, freeing and leaving a seat.

use super::{Aside, BotLevel, Event, EventKind, Game, Name, Player, Setup};
use crate::judge::ensure;
use crate::{Refusal, Seat, Tiles};

const _: () = assert!(*Setup::PLAYERS.end() <= Seat::COUNT);

impl Game {
    /// This game's seats in the order of turns, vacant and resigned ones too.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        Seat::all().take(self.players.len())
    }

    /// The seat at `index`, if this game has one.
    pub fn seat(&self, index: usize) -> Option<Seat> {
        Seat::new(index).filter(|_| index < self.players.len())
    }

    /// The seat whose turn it is.
    pub fn mover(&self) -> Seat {
        self.seat(self.to_move).expect("the turn is at a seat of the game")
    }

    /// Who sits in `seat`, if this game has it.
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat.index())
    }

    /// The tiles of `seat`, if this game has it. There are none before the deal.
    pub fn rack(&self, seat: Seat) -> Option<&Tiles> {
        self.racks.get(seat.index())
    }

    /// The seat that a newcomer would get.
    pub fn free_seat(&self) -> Result<usize, Refusal> {
        ensure(!self.is_over(), Refusal::GameOver)?;
        self.playing().find(|&seat| self.players[seat].vacant).ok_or(Refusal::NoFreeSeat)
    }

    /// Gives the [free seat](Self::free_seat) to `name`.
    pub fn sit_down(&self, name: Name) -> Result<Event, Refusal> {
        Ok(self.event(EventKind::Seated { seat: self.free_seat()?, name }))
    }

    /// Frees `seat`. Whoever takes it next gets its rack and its score.
    pub fn vacate(&self, seat: usize) -> Result<Event, Refusal> {
        ensure(!self.is_over(), Refusal::GameOver)?;
        ensure(self.people().any(|own| own == seat), Refusal::NotPlaying)?;
        Ok(self.event(EventKind::Vacated(seat)))
    }

    /// Has the turns of the free `seat` skipped until someone takes it.
    pub fn skip(&self, seat: Seat) -> Result<Event, Refusal> {
        self.check_free(seat)?;
        ensure(!self.is_skipped(seat), Refusal::NotPlaying)?;
        let plays_on = |other| other != seat.index() && !self.skipped.contains(&other);
        ensure(self.playing().any(plays_on), Refusal::TooFewPlayers)?;
        Ok(self.event(EventKind::Skipped(seat.index())))
    }

    /// Whether the turns of `seat` are skipped.
    pub fn is_skipped(&self, seat: Seat) -> bool {
        self.skipped.contains(&seat.index())
    }

    /// Gives the free `seat`, with its rack and its score, to a bot.
    pub fn hand_to_bot(&self, seat: Seat, name: Name, level: BotLevel) -> Result<Event, Refusal> {
        self.check_free(seat)?;
        Ok(self.event(EventKind::HandedToBot { seat: seat.index(), name, level }))
    }

    fn check_free(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_running()?;
        let is_free = |own: usize| own == seat.index() && self.players[own].vacant;
        ensure(self.playing().any(is_free), Refusal::NoFreeSeat)
    }

    /// Takes `seat` out of the game, and its tiles out of play.
    pub fn resign(&self, seat: usize) -> Result<Event, Refusal> {
        self.check_running()?;
        ensure(self.playing().any(|own| own == seat), Refusal::NotPlaying)?;
        Ok(self.event(EventKind::Resigned(seat)))
    }

    /// Whether `seat` has resigned.
    pub fn has_resigned(&self, seat: usize) -> bool {
        self.asides.iter().any(|(_, aside)| *aside == Aside::Resigned(seat))
    }

    /// The seats that have not resigned.
    pub fn playing(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&seat| !self.has_resigned(seat))
    }

    /// The level of the bot that the game is waiting for.
    pub fn bot_to_move(&self) -> Option<BotLevel> {
        // Its turn would close the question.
        let is_due = self.check_running().is_ok() && self.open_poll().is_none();
        self.players[self.to_move].bot.filter(|_| is_due)
    }

    pub(super) fn is_bot(&self, seat: usize) -> bool {
        self.players[seat].bot.is_some()
    }

    /// The seats that have a say in a question.
    pub(super) fn people(&self) -> impl Iterator<Item = usize> {
        self.playing().filter(|&seat| !self.players[seat].vacant && !self.is_bot(seat))
    }
}
