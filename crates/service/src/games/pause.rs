//! A break for the whole table.

use serde::Deserialize;
use slovoteka_erudit::Refusal;
use slovoteka_store::{Hosting, Role};
use utoipa::ToSchema;

use super::viewer::{Viewer, permit};
use crate::error::Result;
use crate::tables::Change;
use crate::view::GameView;

/// Whether the table takes a break.
#[derive(Deserialize, ToSchema)]
pub struct Pause {
    /// False plays on, and also starts a rematch without those who have not come.
    paused: bool,
}

impl Viewer {
    /// Stops the clock, the bots and all turns, or lets them go on. For the host or any player.
    pub async fn pause(&self, Pause { paused }: Pause) -> Result<GameView> {
        let changed = self.act(|now, role| {
            permit(role == Role::Host || now.is_playing(role))?;
            if now.game.is_over() {
                return Err(Refusal::GameOver.into());
            }
            if !now.game.is_started() {
                return Err(Refusal::NotStarted.into());
            }
            let mut hosting = Hosting::clone(&now.hosting);
            hosting.gathering &= paused || hosting.paused;
            hosting.paused = paused;
            Ok(if hosting == *now.hosting {
                Change::default()
            } else {
                Change::default().hosted(hosting)
            })
        });
        changed.await
    }
}
