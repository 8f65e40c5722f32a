//! Hints.

use slovoteka_engine::{Advice, Outlook};
use slovoteka_erudit::{Grounds, Move};
use slovoteka_store::Role;

use super::Viewer;
use super::turns::{AtVersion, expect_turn};
use crate::error::Result;
use crate::search::Search;
use crate::tables::Snapshot;
use crate::view::{GameView, percent};

impl Viewer {
    /// Takes the next step of a hint, for the player to move.
    pub async fn take_hint(&self, at: AtVersion) -> Result<GameView> {
        let check = |now: &Snapshot, role: Role| -> Result<()> {
            expect_turn(now, role, at.version)?;
            Ok(now.game.check_hint()?)
        };
        let seen = self.table.snapshot();
        check(&seen, self.role(&seen)?)?;
        let (game, mut found) = (&seen.game, None::<Advice>);
        if game.hint().is_none() {
            let search = Search::Advise(game.rules().clone(), Outlook::of(game));
            found = Some(self.caller.service.home().find(&seen.words, search).await?);
        }
        let taken = self.act(|now, role| {
            check(now, role)?;
            let tiles = found.as_ref().and_then(|advice| advice.play.as_deref());
            let grounds = found.as_ref().map(grounds).unwrap_or_default();
            Ok(now.game.take_advice(tiles, grounds, seen.words.list())?.into())
        });
        taken.await
    }
}

fn grounds(Advice { turn, rare_points, .. }: &Advice) -> Grounds {
    let mut grounds = Grounds::default();
    if let Move::Exchange(tiles) = &turn.attempt {
        grounds.swap = Some(tiles.clone());
    }
    (grounds.kept, grounds.rare_points) = (turn.kept.clone(), *rare_points);
    grounds.chance = turn.chance.map(percent);
    grounds
}
