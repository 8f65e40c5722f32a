//! Playing again with the same people, rules and tokens.

use std::sync::Arc;

use serde::Serialize;
use slovoteka_erudit::Game;
use slovoteka_store::{Hosting, Role};
use utoipa::ToSchema;

use super::viewer::{Viewer, permit};
use crate::Service;
use crate::error::{Code, Result};
use crate::tables::{Change, Past, Table};

/// The game that follows a finished one.
#[derive(Serialize, ToSchema)]
pub struct Rematch {
    /// Every token of the finished game works in this one too.
    id: String,
}

impl Viewer {
    /// The game that follows this one, the same for every player who asks.
    pub async fn rematch(&self) -> Result<Rematch> {
        permit(self.role(&self.table.snapshot())? != Role::Guest)?;
        let service = &self.caller.service;
        // Or a client that hangs up could leave a game that nobody is told of.
        let id = service.home().finish(next_game(service.clone(), self.table.clone())).await?;
        Ok(Rematch { id })
    }
}

async fn next_game(service: Service, table: Arc<Table>) -> Result<String> {
    let _rematching = table.rematching.lock().await;
    let last = table.snapshot();
    if !last.game.is_over() {
        return Err(Code::GameNotOver.into());
    }
    if let Some(id) = &last.hosting.rematch {
        match service.tables().get(id).await {
            Err(error) if error.code() == Code::NoSuchGame => {}
            found => return found.map(|_| id.clone()),
        }
    }
    let (mut setup, mut hosting) = (last.game.setup().clone(), Hosting::clone(&last.hosting));
    setup.players = last.game.players().to_vec();
    setup.players.rotate_left(1);
    (hosting.rematch, hosting.seed) = (None, service.next_seed());
    let seats = setup.players.len();
    let grants = last.grants_moved(|seat| (seat + seats - 1) % seats);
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
