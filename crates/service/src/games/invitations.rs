//! The links that let another device into a game.

use serde::{Deserialize, Serialize};
use slovoteka_erudit::Refusal;
use slovoteka_store::{Hosting, Role};
use utoipa::ToSchema;

use super::SeatNumber;
use super::viewer::{Viewer, permit};
use crate::error::{Code, Result};
use crate::tables::Change;
use crate::view::{Links, Origins};
use crate::{Caller, token};

/// Which invitation the host wants.
#[derive(Deserialize, ToSchema)]
pub struct NewInvitation {
    /// Voids the old code.
    #[serde(default)]
    renew: bool,
}

/// A way in for players and spectators.
#[derive(Serialize, ToSchema)]
pub struct Invitation {
    code: String,
    #[serde(flatten)]
    links: Links,
}

/// An invitation's code, as it was typed.
#[derive(Deserialize, ToSchema)]
pub struct InvitationCode {
    /// In any case, with or without spaces and dashes.
    code: String,
}

/// Where an invitation leads.
#[derive(Serialize, ToSchema)]
pub struct Admission {
    id: String,
    /// A guest's token, which watches and may take a free seat.
    token: String,
}

/// A link in place of a lost one.
#[derive(Serialize, ToSchema)]
pub struct NewLink {
    token: String,
    #[serde(flatten)]
    links: Links,
}

impl Caller {
    /// The game that an invitation leads to. After a rematch that is the newest.
    pub async fn join(&self, typed: InvitationCode) -> Result<Admission> {
        let token = token::read_code(&typed.code);
        let id = self.service.store()?.find_invitation(token::hash(&token)).await?;
        Ok(Admission { id: id.ok_or(Code::NoSuchInvitation)?, token })
    }
}

impl Viewer {
    /// The invitation for players and spectators. For the host.
    pub async fn invite(&self, wanted: NewInvitation, origins: Origins) -> Result<Invitation> {
        let service = &self.caller.service;
        // Derived, so that it can be shown again although only its hash is stored.
        let code_of = |salt| token::code(&service.derive(salt));
        let mut code = String::new();
        let invited = self.change(|now, role| {
            permit(role == Role::Host)?;
            // After a restore into another data folder, the old salt leads to another code.
            let holds = |code: &String| now.role_of(&token::hash(code)) == Some(Role::Guest);
            let old = now.hosting.invitation.map(code_of).filter(holds);
            if let Some(old) = old.filter(|_| !wanted.renew) {
                code = old;
                return Ok(Change::default());
            }
            let (salt, mut hosting) = (token::seed(service.home()), Hosting::clone(&now.hosting));
            (code, hosting.invitation) = (code_of(salt), Some(salt));
            let grants = now.grants_with(token::grant(&code, Role::Guest));
            Ok(Change::default().granting(grants).hosted(hosting))
        });
        invited.await?;
        Ok(Invitation { links: Links::to(&format!("/join#{code}"), origins), code })
    }

    /// Gives a seat, or else the host, a new link, which voids the old one. For the host.
    pub async fn relink(&self, seat: Option<SeatNumber>, origins: Origins) -> Result<NewLink> {
        let holder = seat.map_or(Role::Host, SeatNumber::role);
        let (token, grant) = token::issue(self.caller.service.home(), holder);
        let relinked = self.change(|now, role| {
            permit(role == Role::Host)?;
            if let Some(seat) = seat {
                let player = now.game.player(seat.at(now)?);
                player.filter(|it| !it.vacant && it.bot.is_none()).ok_or(Refusal::NotPlaying)?;
            }
            Ok(Change::default().granting(now.grants_with(grant)))
        });
        relinked.await?;
        let field = if seat.is_some() { "token" } else { "host" };
        let path = format!("/games/{}#{field}={token}", self.table.id);
        Ok(NewLink { links: Links::to(&path, origins), token })
    }
}
