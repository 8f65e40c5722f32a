//! Someone with a right to one game.

use std::sync::Arc;

use slovoteka_erudit::Seat;
use slovoteka_store::Role;

use crate::error::{Code, Result};
use crate::tables::{Change, Snapshot, Table};
use crate::view::{GameView, RulesView};
use crate::{Caller, token};

/// A game's host, one of its players, or a guest.
pub struct Viewer {
    pub(crate) caller: Caller,
    pub(crate) table: Arc<Table>,
    /// None for the owner, who needs no token.
    pub(super) token: Option<token::Hash>,
}

impl Caller {
    /// The same person at the game `id`, if they have a right to it.
    pub async fn viewer(self, id: &str) -> Result<Viewer> {
        let token = self.token.as_deref().map(token::hash);
        if token.is_none() && !self.is_owner() {
            return Err(Code::NoToken.into());
        }
        let viewer = Viewer { table: self.service.tables().get(id).await?, caller: self, token };
        viewer.role(&viewer.table.snapshot())?;
        Ok(viewer)
    }

    /// Refuses unless there is a game `id`.
    pub async fn expect_game(&self, id: &str) -> Result<()> {
        self.service.tables().get(id).await.map(drop)
    }
}

impl Viewer {
    /// The game as it stands.
    pub fn state(&self) -> Result<GameView> {
        self.view(&self.table.snapshot())
    }

    /// The rules that the game is played by.
    pub fn rules(&self) -> RulesView {
        RulesView(self.table.snapshot().game.rules().clone())
    }

    /// Deletes the game. For the host.
    pub async fn delete(self) -> Result<()> {
        permit(self.role(&self.table.snapshot())? == Role::Host)?;
        self.table.delete().await
    }

    /// Asked anew at each moment, since a token can be voided and a seat can move.
    pub(crate) fn role(&self, now: &Snapshot) -> Result<Role> {
        if now.deleted {
            return Err(Code::NoSuchGame.into());
        }
        Ok(now.role_by(self.token.as_ref()).ok_or(Code::WrongToken)?)
    }

    /// The same person at another table, where they may have no right.
    pub(super) fn at(&self, table: Arc<Table>) -> Self {
        Self { caller: self.caller.clone(), table, token: self.token }
    }

    pub(super) fn view(&self, now: &Snapshot) -> Result<GameView> {
        Ok(GameView::new(&self.table, now, self.role(now)?, self.caller.messages()))
    }

    pub(super) async fn change(
        &self,
        decide: impl FnOnce(&Snapshot, Role) -> Result<Change>,
    ) -> Result<Arc<Snapshot>> {
        self.table.change(|now| decide(now, self.role(now)?)).await
    }

    /// Makes a change, and gives the new state.
    pub(super) async fn act(
        &self,
        decide: impl FnOnce(&Snapshot, Role) -> Result<Change>,
    ) -> Result<GameView> {
        self.view(&*self.change(decide).await?)
    }
}

pub(super) fn permit(is_allowed: bool) -> Result<()> {
    if is_allowed { Ok(()) } else { Err(Code::Forbidden.into()) }
}

/// The seats that `role` acts for, which must be some.
pub(super) fn own_seats(now: &Snapshot, role: Role) -> Result<Vec<Seat>> {
    let seats = now.seats_of(role);
    permit(!seats.is_empty()).map(|()| seats)
}
