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
use crate::tables::{Snapshot, Table};
use crate::token;
use crate::view::GameView;

/// Someone with a right to the game in the path.
pub(super) struct Viewer {
    pub(super) table: Arc<Table>,
    pub(super) role: Role,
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
        let table = app.table(&id).await?;
        let role = token.map_or(Some(Role::Host), |token| table.snapshot().role_of(&token));
        Ok(Self {
            table,
            role: role.ok_or(Error::WrongToken)?,
            messages: Speech::of(&parts.headers).0,
        })
    }
}

impl Viewer {
    pub(super) fn view<'a>(&'a self, snapshot: &'a Snapshot) -> GameView<'a> {
        GameView::new(&self.table, snapshot, self.role, self.messages)
    }

    pub(super) fn answer(&self, snapshot: &Snapshot) -> Response {
        Json(self.view(snapshot)).into_response()
    }
}

/// Proof that the request carries the owner's secret.
pub(super) struct FromOwner;

impl FromRequestParts<Shared> for FromOwner {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self> {
        if app.owner.sent(&parts.headers) { Ok(Self) } else { Err(Error::OwnerOnly) }
    }
}
