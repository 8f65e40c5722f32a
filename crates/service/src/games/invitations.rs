//! The links that let another device into a game.

use serde::{Deserialize, Serialize};
use slovoteka_erudit::Refusal;
use slovoteka_store::{Hosting, Role};
use utoipa::ToSchema;

use super::SeatNumber;
use super::viewer::{Viewer, permit};
use crate::error::{Code, Result};
use crate::tables::{Change, Snapshot};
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

impl Invitation {
    fn with(code: String, origins: Origins) -> Self {
        Self { links: Links::to(&format!("/join#{code}"), origins), code }
    }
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
    /// The invitation for players and spectators, which leads on to any rematch. For the host.
    pub async fn invite(&self, wanted: NewInvitation, origins: Origins) -> Result<Invitation> {
        let (service, series) = (&self.caller.service, self.hosted_series().await?);
        // Derived, so that it can be shown again although only its hash is stored.
        let code_of = |salt| token::code(&service.derive(salt));
        // After a restore into another data folder, the old salt leads to another code.
        let valid_salt = |now: &Snapshot| {
            let holds =
                |&salt: &u64| now.role_of(&token::hash(&code_of(salt))) == Some(Role::Guest);
            now.hosting.invitation.filter(holds)
        };
        let old = valid_salt(&series.games[0].table.snapshot()).filter(|_| !wanted.renew);
        let salt = old.unwrap_or_else(|| token::seed(service.home()));
        let code = code_of(salt);
        for game in &series.games {
            let invited = game.change(|now, role| {
                permit(role == Role::Host)?;
                if valid_salt(now) == Some(salt) {
                    return Ok(Change::default());
                }
                let mut hosting = Hosting::clone(&now.hosting);
                hosting.invitation = Some(salt);
                let grants = now.grants_with(token::grant(&code, Role::Guest));
                Ok(Change::default().granting(grants).hosted(hosting))
            });
            invited.await?;
        }
        Ok(Invitation::with(code, origins))
    }

    /// The invitation that a guest came by, for a TV to show. A guest's token is its code.
    pub fn own_invitation(&self, origins: Origins) -> Result<Invitation> {
        permit(self.role(&self.table.snapshot())? == Role::Guest)?;
        let code = self.caller.token.clone().ok_or(Code::NoToken)?;
        Ok(Invitation::with(code, origins))
    }

    /// Gives a seat, or else the host, a new link, which voids the old one here and in any rematch.
    /// For the host.
    pub async fn relink(&self, seat: Option<SeatNumber>, origins: Origins) -> Result<NewLink> {
        let (holder, series) =
            (seat.map_or(Role::Host, SeatNumber::role), self.hosted_series().await?);
        let here = self.table.snapshot();
        if let Some(seat) = seat {
            let player = here.game.player(seat.at(&here)?);
            player.filter(|it| !it.vacant && it.bot.is_none()).ok_or(Refusal::NotPlaying)?;
        }
        // Seats change places in a rematch, so a player is followed by their token.
        let lost = here.grants.iter().find(|grant| grant.role == holder).map(|it| it.token_hash);
        let (token, mut newest) = (token::secret(self.caller.service.home()), None);
        for game in &series.games {
            let relinked = game.change(|now, role| {
                permit(role == Role::Host)?;
                let held = if seat.is_none() {
                    Some(holder)
                } else {
                    lost.and_then(|it| now.role_of(&it))
                };
                let Some(held) = held else { return Ok(Change::default()) };
                newest.get_or_insert(&game.table.id);
                Ok(Change::default().granting(now.grants_with(token::grant(&token, held))))
            });
            relinked.await?;
        }
        let field = if seat.is_some() { "token" } else { "host" };
        let path = format!("/games/{}#{field}={token}", newest.ok_or(Refusal::NotPlaying)?);
        Ok(NewLink { links: Links::to(&path, origins), token })
    }
}
