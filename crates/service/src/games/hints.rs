//! Hints.

use slovoteka_engine::Suggestion;
use slovoteka_erudit::cgp::Position;
use slovoteka_store::Role;

use super::Viewer;
use super::turns::{AtVersion, expect_turn};
use crate::error::Result;
use crate::search::Search;
use crate::tables::Snapshot;
use crate::view::GameView;

impl Viewer {
    /// Takes the next step of a hint, for the player to move.
    pub async fn take_hint(&self, at: AtVersion) -> Result<GameView> {
        let check = |now: &Snapshot, role: Role| -> Result<()> {
            expect_turn(now, role, at.version)?;
            Ok(now.game.check_hint()?)
        };
        let seen = self.table.snapshot();
        check(&seen, self.role(&seen)?)?;
        let (game, mut found) = (&seen.game, Vec::<Suggestion>::new());
        if game.hint().is_none() {
            let (board, rack) = (game.board().clone(), game.racks()[game.to_move()].clone());
            let search = Search::Hint(game.rules().clone(), Position { board, rack });
            found = self.caller.service.home().find(&seen.words, search).await?;
        }
        let taken = self.act(|now, role| {
            check(now, role)?;
            let tiles = found.first().map(|best| &best.tiles[..]);
            Ok(now.game.take_hint(tiles, seen.words.list())?.into())
        });
        taken.await
    }
}
