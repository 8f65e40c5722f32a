//! Asking the table.

use serde::Deserialize;
use slovoteka_erudit::{Request, Seat};
use slovoteka_store::Role;
use utoipa::ToSchema;

use super::viewer::{Viewer, own_seats};
use crate::error::{Error, Result};
use crate::tables::Snapshot;
use crate::view::{Ask, GameView, LaidTile, placements};

/// A question to the other players.
#[derive(Deserialize, ToSchema)]
pub struct NewPoll {
    version: u64,
    ask: Ask,
    /// For `words`: the tiles whose words were refused.
    play: Option<Vec<LaidTile>>,
}

impl NewPoll {
    fn request(&self) -> Result<Request> {
        Ok(match (self.ask, &self.play) {
            (Ask::Words, Some(tiles)) => Request::Allow(placements(tiles)?),
            (Ask::Words, None) => return Err(Error::malformed("expected `play`")),
            (Ask::Appeal, _) => Request::Appeal,
            (Ask::TakeBack, _) => Request::TakeBack,
            (Ask::Finish, _) => Request::Finish,
        })
    }
}

/// An answer to a question.
#[derive(Deserialize, ToSchema)]
pub struct Vote {
    /// The poll's `id`. No version is asked for, so that two may answer at once.
    poll: u32,
    agree: bool,
}

fn voters(now: &Snapshot, role: Role) -> Result<Vec<usize>> {
    Ok(own_seats(now, role)?.into_iter().map(Seat::index).collect())
}

impl Viewer {
    /// Puts a question to the other players. With nobody else to ask, it is granted at once.
    pub async fn ask(&self, poll: NewPoll) -> Result<GameView> {
        let asked = self.act(|now, role| {
            let seats = voters(now, role)?;
            now.expect_version(poll.version)?;
            if matches!(poll.ask, Ask::Words | Ask::Appeal) {
                now.expect_unpaused()?;
            }
            Ok(now.game.ask(&seats, &poll.request()?, now.words.list(), &mut now.rng())?.into())
        });
        asked.await
    }

    /// Answers a question. The last yes does what was asked, and one no closes it.
    pub async fn vote(&self, vote: Vote) -> Result<GameView> {
        let voted = self.act(|now, role| {
            Ok(now.game.vote(vote.poll, &voters(now, role)?, vote.agree, &mut now.rng())?.into())
        });
        voted.await
    }
}
