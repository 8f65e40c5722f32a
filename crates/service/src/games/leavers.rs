//! Playing on when someone has left their seat.

use serde::Deserialize;
use slovoteka_erudit::{BotLevel, Refusal};
use slovoteka_messages::t;
use slovoteka_store::Role;
use utoipa::ToSchema;

use super::SeatNumber;
use super::viewer::{Viewer, permit};
use crate::error::Result;
use crate::view::GameView;

/// What to do with a free seat.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SeatFate {
    /// Its turns are skipped until someone takes it.
    Skip,
    /// It leaves the game, as if it had resigned.
    Remove,
    /// A bot takes its rack and its score.
    Bot {
        /// From 1 to 5.
        level: i64,
    },
}

impl Viewer {
    /// Settles a free seat. For the host; any player may skip one, as the host may be who left.
    pub async fn settle_seat(&self, seat: SeatNumber, fate: SeatFate) -> Result<GameView> {
        let settled = self.act(|now, role| {
            permit(role == Role::Host || (matches!(fate, SeatFate::Skip) && now.is_playing(role)))?;
            let (game, seat) = (&now.game, seat.at(now)?);
            let event = match fate {
                SeatFate::Skip => game.skip(seat)?,
                SeatFate::Remove => {
                    // Someone may have sat down since the host looked.
                    game.player(seat).filter(|it| it.vacant).ok_or(Refusal::NoFreeSeat)?;
                    game.resign(seat.index())?
                }
                SeatFate::Bot { level } => {
                    let level = BotLevel::try_from(level)?;
                    let number = usize::from(level.number());
                    let name = t!(self.caller.messages(), "bot-level", level = number);
                    game.hand_to_bot(seat, name.try_into()?, level)?
                }
            };
            Ok(event.into())
        });
        settled.await
    }
}
