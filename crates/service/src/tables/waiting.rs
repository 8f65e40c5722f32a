//! Who is at a table, and when its clock and its bots must wait for them.

use serde::Serialize;
use slovoteka_erudit::Seat;
use slovoteka_store::Role;
use utoipa::ToSchema;

use super::{MAX_EVENTS, Snapshot};

/// Why the clock and the bots stand still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Wait {
    /// The game has as many events as it can hold, and can only be ended.
    Full,
    /// Someone asked for a break.
    Paused,
    /// Not everyone has come to the rematch yet.
    Gathering,
    /// No player has the game open.
    Away,
}

impl Snapshot {
    pub(crate) fn wait(&self) -> Option<Wait> {
        if !self.game.is_started() || self.game.is_over() {
            None
        } else if self.game.version() >= MAX_EVENTS {
            Some(Wait::Full)
        } else if self.hosting.paused {
            Some(Wait::Paused)
        } else if self.hosting.gathering {
            Some(Wait::Gathering)
        } else {
            (self.hosting.pause_when_away && !self.is_attended()).then_some(Wait::Away)
        }
    }

    /// The people still in the game who do not have it open. Only a game that waits for them knows.
    pub(crate) fn absent(&self) -> Vec<Seat> {
        let present: Vec<_> = self.roles_present().flat_map(|role| self.seats_of(role)).collect();
        let is_known = self.hosting.pause_when_away && !self.game.is_over();
        self.people().filter(|seat| is_known && !present.contains(seat)).collect()
    }

    /// Bots left to themselves play for the host.
    fn is_attended(&self) -> bool {
        match self.people().count() {
            0 => self.roles_present().any(|role| role == Role::Host),
            people => self.absent().len() < people,
        }
    }

    fn roles_present(&self) -> impl Iterator<Item = Role> {
        self.watchers.iter().filter_map(|token| self.role_by(token.as_ref()))
    }

    fn people(&self) -> impl Iterator<Item = Seat> {
        self.game.seats().filter(|&seat| {
            let is_person = self.game.player(seat).is_some_and(|it| !it.vacant && it.bot.is_none());
            is_person && !self.game.has_resigned(seat.index())
        })
    }
}
