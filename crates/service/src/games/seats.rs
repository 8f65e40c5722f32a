//! Taking, freeing and leaving seats, and starting with those that are taken.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Refusal, Seat};
use slovoteka_store::Role;
use utoipa::ToSchema;

use super::seating::name;
use super::viewer::{Viewer, permit};
use crate::error::{Error, Result};
use crate::tables::{Change, Snapshot};
use crate::token;
use crate::view::{GameView, seat_at};

const KEY_BYTES: RangeInclusive<usize> = 16..=128;

/// A seat as a request names it, which the game may not have.
#[derive(Clone, Copy, Deserialize, ToSchema)]
pub struct SeatNumber {
    /// Counted from 0.
    seat: usize,
}

impl SeatNumber {
    pub(super) fn at(self, now: &Snapshot) -> Result<Seat, Refusal> {
        now.game.seat(self.seat).ok_or(Refusal::NotPlaying)
    }

    pub(super) fn role(self) -> Role {
        Role::Seat(self.seat)
    }
}

/// Someone who wants a seat.
#[derive(Deserialize, ToSchema)]
pub struct Newcomer {
    /// A blank name becomes "Player N".
    name: Option<String>,
    /// A random text of 16 to 128 bytes. A retry with the same one gets the same seat.
    key: Option<String>,
}

/// The seat that they got.
#[derive(Serialize, ToSchema)]
pub struct Seated {
    #[schema(value_type = usize)]
    seat: Seat,
    /// Acts for this seat alone.
    token: String,
}

impl Viewer {
    /// Takes the first free seat. For a guest or the host.
    pub async fn sit_down(&self, who: Newcomer) -> Result<Seated> {
        let token = match &who.key {
            None => token::secret(self.caller.service.home()),
            Some(key) if KEY_BYTES.contains(&key.len()) => token::keyed(&self.table.id, key),
            Some(_) => return Err(Error::malformed("expected a `key` of 16 to 128 bytes")),
        };
        let hash = token::hash(&token);
        let seated = self.change(|now, role| {
            permit(matches!(role, Role::Guest | Role::Host))?;
            if now.role_of(&hash).is_some() {
                return Ok(Change::default());
            }
            let seat = seat_at(now.game.free_seat()?);
            let event =
                now.game.sit_down(name(who.name.as_deref(), seat, self.caller.messages())?)?;
            let grant = token::grant(&token, Role::Seat(seat.index()));
            Ok(Change::from(event).granting(now.grants_with(grant)))
        });
        match seated.await?.role_of(&hash) {
            Some(Role::Seat(seat)) => Ok(Seated { seat: seat_at(seat), token }),
            _ => Err(Refusal::NoFreeSeat.into()),
        }
    }

    /// Frees a seat and voids its token. For the host or that seat, which is answered as a guest.
    pub async fn free_seat(&self, seat: SeatNumber) -> Result<GameView> {
        let freed = self.change(|now, role| {
            permit(now.hosting.devices && (role == Role::Host || role == seat.role()))?;
            Ok(Change::from(now.game.vacate(seat.seat)?).granting(now.grants_without(seat.role())))
        });
        let now = freed.await?;
        let role = self.role(&now).unwrap_or(Role::Guest);
        Ok(GameView::new(&self.table, &now, role, self.caller.messages()))
    }

    /// Removes the free seats and deals. For the host.
    pub async fn start(&self) -> Result<GameView> {
        let started = self.act(|now, role| {
            permit(role == Role::Host)?;
            let players = now.game.players();
            let moved_up = |seat| players[..seat].iter().filter(|player| !player.vacant).count();
            Ok(Change::from(now.game.deal(&mut now.rng())?).granting(now.grants_moved(moved_up)))
        });
        started.await
    }

    /// Takes a seat out of the game while the rest play on. For the host or that seat.
    pub async fn resign(&self, seat: SeatNumber) -> Result<GameView> {
        let resigned = self.act(|now, role| {
            permit(role == Role::Host || role == seat.role())?;
            Ok(now.game.resign(seat.seat)?.into())
        });
        resigned.await
    }
}
