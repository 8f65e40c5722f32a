//! Who is asking.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use slovoteka_messages::Messages;
use slovoteka_store::Role;

use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::{Params, bearer};
use crate::speech::Speech;
use crate::tables::{Change, Snapshot, Table};
use crate::token;
use crate::view::GameView;

/// Someone with a right to the game in the path.
pub(super) struct Viewer {
    pub(super) table: Arc<Table>,
    /// None for the owner, who needs no token.
    token: Option<token::Hash>,
    pub(super) messages: Messages,
}

#[derive(Deserialize)]
struct GamePath {
    id: String,
}

impl FromRequestParts<Shared> for Viewer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self> {
        let Params(GamePath { id }) = Params::from_request_parts(parts, app).await?;
        let token = match bearer(&parts.headers) {
            Some(token) if !app.owner.has_secret(token) => Some(token::hash(token)),
            _ if app.owner.sent(&parts.headers) => None,
            _ => return Err(Error::NoToken),
        };
        let messages = Speech::of(&parts.headers).0;
        let viewer = Self { table: app.table(&id).await?, token, messages };
        viewer.role(&viewer.table.snapshot())?;
        Ok(viewer)
    }
}

impl Viewer {
    /// Asked anew at each moment, since a token can be voided and a seat can move.
    pub(super) fn role(&self, now: &Snapshot) -> Result<Role> {
        if now.deleted {
            return Err(Error::NoSuchGame);
        }
        self.token.map_or(Some(Role::Host), |token| now.role_of(&token)).ok_or(Error::WrongToken)
    }

    pub(super) fn view<'a>(&'a self, now: &'a Snapshot) -> Result<GameView<'a>> {
        Ok(GameView::new(&self.table, now, self.role(now)?, self.messages))
    }

    pub(super) fn answer(&self, now: &Snapshot) -> Result<Response> {
        Ok(Json(self.view(now)?).into_response())
    }

    pub(super) async fn change(
        &self,
        decide: impl FnOnce(&Snapshot, Role) -> Result<Change>,
    ) -> Result<Arc<Snapshot>> {
        self.table.change(|now| decide(now, self.role(now)?)).await
    }

    /// Makes a change, and answers with the new state.
    pub(super) async fn act(
        &self,
        decide: impl FnOnce(&Snapshot, Role) -> Result<Change>,
    ) -> Result<Response> {
        self.answer(&*self.change(decide).await?)
    }
}

pub(super) fn permit(is_allowed: bool) -> Result<()> {
    if is_allowed { Ok(()) } else { Err(Error::Forbidden) }
}

/// Proof that the request carries the owner's secret.
pub(super) struct FromOwner;

impl FromRequestParts<Shared> for FromOwner {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self> {
        if app.owner.sent(&parts.headers) { Ok(Self) } else { Err(Error::OwnerOnly) }
    }
}
