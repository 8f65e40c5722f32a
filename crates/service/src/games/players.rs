//! Remembered players. They belong to whoever set their games up: the owner, or else one browser.

use serde::{Deserialize, Serialize};
use slovoteka_store::{Remembered, Role};
use utoipa::ToSchema;

use super::Viewer;
use super::seating::visible_name;
use crate::Caller;
use crate::error::{Code, Error, Result};
use crate::ratings::Ratings;
use crate::view::{PlayerPage, RememberedView};

const MAX_LISTED: u32 = 200;

/// The players that someone remembers.
#[derive(Serialize, ToSchema)]
pub struct Players {
    /// Up to 200, those who played last first.
    players: Vec<RememberedView>,
}

/// What changes about a player.
#[derive(Deserialize, ToSchema)]
pub struct PlayerEdit {
    name: Option<String>,
    /// From 0 to 7.
    colour: Option<u8>,
}

impl Caller {
    /// The people who have played in the games that they set up.
    pub async fn players(&self) -> Result<Players> {
        let circle = self.circle().ok_or(Code::NoToken)?;
        let players = self.service.store()?.players(circle, MAX_LISTED).await?;
        Ok(Players { players: players.iter().map(RememberedView::new).collect() })
    }

    /// How one of those has done.
    pub async fn player_page(&self, id: String) -> Result<PlayerPage> {
        self.page_of(&self.remembered(id).await?, self.circle()).await
    }

    /// Renames or recolours one of those. Past games keep the name that they were played under.
    pub async fn edit_player(&self, id: String, edit: PlayerEdit) -> Result<RememberedView> {
        let mut player = self.remembered(id).await?;
        if let Some(name) = edit.name {
            player.name = visible_name(name)?.to_string();
        }
        player.colour = edit.colour.unwrap_or(player.colour);
        if player.colour >= Remembered::COLOURS {
            return Err(Error::malformed("expected a `colour` from 0 to 7"));
        }
        if !self.service.store()?.change_player(player.clone()).await? {
            return Err(Code::NameTaken.into());
        }
        self.service.tables().reseat(&player.id).await;
        Ok(RememberedView::new(&player))
    }

    /// Forgets one of those. Their games stay.
    pub async fn delete_player(&self, id: String) -> Result<()> {
        let Remembered { id, .. } = self.remembered(id).await?;
        self.service.store()?.delete_player(id.clone()).await?;
        self.service.tables().reseat(&id).await;
        Ok(())
    }

    async fn remembered(&self, id: String) -> Result<Remembered> {
        let circle = self.circle().ok_or(Code::NoToken)?;
        Ok(self.service.store()?.player(circle, id).await?.ok_or(Code::NoSuchPlayer)?)
    }

    async fn page_of(&self, player: &Remembered, circle: Option<String>) -> Result<PlayerPage> {
        let store = self.service.store()?;
        let rating = Ratings::of_circle(store, circle).await?.of(&player.id);
        Ok(PlayerPage::new(player, rating, store.appearances(player.id.clone()).await?))
    }
}

impl Viewer {
    /// The page of whoever sits in this viewer's own seat.
    pub async fn own_page(&self) -> Result<PlayerPage> {
        let now = self.table.snapshot();
        let Role::Seat(seat) = self.role(&now)? else { return Err(Code::Forbidden.into()) };
        self.caller
            .page_of(now.remembered(seat).ok_or(Code::NoSuchPlayer)?, now.hosting.circle.clone())
            .await
    }
}
