//! Playing again with the same people, rules and tokens.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Game, Name, Setup};
use slovoteka_store::{Hosting, Role};
use tokio::sync::OwnedMutexGuard;
use utoipa::{IntoParams, ToSchema};

use super::viewer::{Viewer, permit};
use crate::Service;
use crate::error::{Code, Result};
use crate::tables::{Change, Past, Snapshot, Table};
use crate::view::seat_at;

/// The game that follows a finished one.
#[derive(Serialize, ToSchema)]
pub struct Rematch {
    /// Every token of the finished game works in this one too.
    id: String,
}

/// How a rematch differs from the game before it.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(default)]
pub struct NewRematch {
    /// As for a new game. Without it the rematch waits if the game before it did.
    pause_when_away: bool,
}

/// A game and the rematches that have followed it. No other follows while this is held.
pub(super) struct Series {
    /// The newest first.
    pub(super) games: Vec<Viewer>,
    _held: Vec<OwnedMutexGuard<()>>,
}

impl Viewer {
    /// The game that follows this one, the same for every player who asks.
    pub async fn rematch(&self, wanted: NewRematch) -> Result<Rematch> {
        permit(self.role(&self.table.snapshot())? != Role::Guest)?;
        let service = &self.caller.service;
        // Or a client that hangs up could leave a game that nobody is told of.
        let making = next_game(service.clone(), self.table.clone(), wanted);
        Ok(Rematch { id: service.home().finish(making).await? })
    }

    /// This game and its rematches, as far as this viewer is their host.
    pub(super) async fn hosted_series(&self) -> Result<Series> {
        let (mut games, mut held, mut next) = (Vec::new(), Vec::new(), Some(self.table.clone()));
        while let Some(viewer) = next.map(|table| self.at(table)) {
            held.push(viewer.table.rematching.clone().lock_owned().await);
            let now = viewer.table.snapshot();
            match viewer.role(&now).and_then(|role| permit(role == Role::Host)) {
                Err(error) if games.is_empty() => return Err(error),
                Err(_) => break,
                Ok(()) => games.insert(0, viewer),
            }
            next = rematch_of(&self.caller.service, &now).await?;
        }
        Ok(Series { games, _held: held })
    }
}

async fn rematch_of(service: &Service, game: &Snapshot) -> Result<Option<Arc<Table>>> {
    let Some(id) = &game.hosting.rematch else { return Ok(None) };
    match service.tables().get(id).await {
        Err(error) if error.code() == Code::NoSuchGame => Ok(None),
        found => found.map(Some),
    }
}

/// The old seats in their new order. The first moves to the end, and a free one that was removed or skipped is left out.
fn next_order(game: &Game) -> Vec<usize> {
    let mut order = Vec::from_iter(0..game.players().len());
    order.rotate_left(1);
    let is_given_up = |seat| game.has_resigned(seat) || game.is_skipped(seat_at(seat));
    let stays = |&seat: &usize| !(game.players()[seat].vacant && is_given_up(seat));
    let staying: Vec<_> = order.iter().copied().filter(stays).collect();
    if Setup::PLAYERS.contains(&staying.len()) { staying } else { order }
}

async fn next_game(service: Service, table: Arc<Table>, wanted: NewRematch) -> Result<String> {
    let _rematching = table.rematching.lock().await;
    let last = table.snapshot();
    if !last.game.is_over() {
        return Err(Code::GameNotOver.into());
    }
    if let Some(next) = rematch_of(&service, &last).await? {
        return Ok(next.id.clone());
    }
    let mut players = last.game.players().to_vec();
    // They may have been renamed since.
    for (seat, player) in service.store()?.seated(&table.id).await? {
        if let (Some(seated), Ok(name)) = (players.get_mut(seat), Name::try_from(player.name)) {
            seated.name = name;
        }
    }
    service.match_bots(last.hosting.circle.clone(), &mut players).await?;
    let (mut setup, mut hosting) = (last.game.setup().clone(), Hosting::clone(&last.hosting));
    let order = next_order(&last.game);
    setup.players = order.iter().map(|&seat| players[seat].clone()).collect();
    (hosting.rematch, hosting.seed, hosting.paused) = (None, service.next_seed(), false);
    hosting.pause_when_away |= wanted.pause_when_away;
    hosting.gathering = hosting.devices && hosting.pause_when_away && last.clock.is_some();
    // A seat that is left out was free, and so has no token.
    let grants = last.grants_moved(|seat| order.iter().take_while(|&&old| old != seat).count());
    let next = service
        .tables()
        .create(Game::new(setup)?, Past::default(), hosting, last.words.clone(), grants)
        .await?;
    let linked = table.change(|now| {
        let mut hosting = Hosting::clone(&now.hosting);
        hosting.rematch = Some(next.id.clone());
        Ok(Change::default().hosted(hosting))
    });
    linked.await?;
    Ok(next.id.clone())
}
