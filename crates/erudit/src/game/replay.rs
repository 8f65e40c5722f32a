//! How an event changes the state.

use std::sync::Arc;

use super::{Act, Action, Event, Game, Setup, Turn};
use crate::{Tile, Tiles};

/// An event does not fit the game before it, so the record is damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the record of the game breaks after event {version}")]
pub struct BrokenRecord {
    /// How many events were applied before it.
    pub version: u32,
}

impl Game {
    /// The game that `events` lead to.
    pub fn replay<'a>(
        setup: Setup,
        events: impl IntoIterator<Item = &'a Event>,
    ) -> Result<Self, BrokenRecord> {
        let game = Self::new(setup).map_err(|_| BrokenRecord { version: 0 })?;
        events.into_iter().try_fold(game, Self::apply)
    }

    /// The game after `event`.
    pub fn apply(mut self, event: &Event) -> Result<Self, BrokenRecord> {
        let broken = BrokenRecord { version: self.version };
        if self.is_over() {
            return Err(broken);
        }
        self.act(&event.act).ok_or(broken)?;
        self.ending.clone_from(&event.ending);
        self.version += 1;
        Ok(self)
    }

    pub(super) fn act(&mut self, act: &Act) -> Option<()> {
        match act {
            Act::Dealt(racks) => self.deal_out(racks),
            Act::Moved { action, drawn } => self.move_on(action, drawn),
            Act::Stopped => Some(()),
        }
    }

    fn deal_out(&mut self, racks: &[Tiles]) -> Option<()> {
        (!self.started && racks.len() == self.racks.len()).then_some(())?;
        racks.iter().try_for_each(|rack| self.bag.take(rack)).ok()?;
        self.racks = racks.to_vec();
        self.started = true;
        Some(())
    }

    fn move_on(&mut self, action: &Action, drawn: &Tiles) -> Option<()> {
        self.started.then_some(())?;
        let (seat, rack) = (self.to_move, self.racks[self.to_move].clone());
        self.bag.take(drawn).ok()?;
        let kept = match action {
            Action::Play(play) => {
                let lifted = play
                    .tiles
                    .iter()
                    .filter_map(|tile| self.board.set(tile.square, Some(tile.face)));
                let held = rack.with(lifted.map(|_| Tile::Blank));
                held.without(play.tiles.iter().map(|tile| tile.face.tile())).ok()?
            }
            Action::Exchange(returned) => {
                self.bag.put_back(returned);
                rack.without(returned.iter().copied()).ok()?
            }
            Action::Pass | Action::Misplay(_) => rack.clone(),
        };
        self.racks[seat] = kept.with(drawn.iter().copied());
        self.turns.push(Arc::new(Turn {
            seat,
            rack,
            action: action.clone(),
            drawn: drawn.clone(),
        }));
        self.to_move = (seat + 1) % self.racks.len();
        Some(())
    }
}
