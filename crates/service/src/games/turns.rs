//! Playing.

use serde::Deserialize;
use slovoteka_erudit::{Move, Tiles};
use slovoteka_lexicon::Language;
use slovoteka_lexicon::builtin::Data;
use slovoteka_store::Role;
use utoipa::ToSchema;

use super::viewer::{Viewer, own_seats, permit};
use crate::error::{Code, Error, Result};
use crate::tables::Snapshot;
use crate::view::{GameView, LaidTile, Verdict, placements};

/// A turn: either `play` or `exchange`.
#[derive(Deserialize, ToSchema)]
pub struct NewTurn {
    version: u64,
    play: Option<Vec<LaidTile>>,
    /// The tiles to swap. An empty string passes.
    #[schema(value_type = Option<String>)]
    exchange: Option<Tiles>,
}

impl NewTurn {
    fn to_move(&self) -> Result<Move> {
        match (&self.play, &self.exchange) {
            (Some(tiles), None) => Ok(Move::Play(placements(tiles)?)),
            (None, Some(tiles)) => Ok(Move::Exchange(tiles.clone())),
            _ => Err(Error::malformed("expected either `play` or `exchange`")),
        }
    }
}

/// The state that a request was made for.
#[derive(Deserialize, ToSchema)]
pub struct AtVersion {
    pub(super) version: u64,
}

/// Tiles to judge.
#[derive(Deserialize, ToSchema)]
pub struct Trial {
    play: Vec<LaidTile>,
    /// Whose rack the tiles come from: by default the token's seat, or the one to move.
    seat: Option<usize>,
}

/// Refuses unless `role` is to move in the state that it has in mind.
pub(super) fn expect_turn(now: &Snapshot, role: Role, version: u64) -> Result<()> {
    let seats = own_seats(now, role)?;
    now.expect_version(version)?;
    now.expect_unpaused()?;
    if seats.contains(&now.game.mover()) { Ok(()) } else { Err(Code::NotYourTurn.into()) }
}

impl Viewer {
    /// Takes a turn, and answers once it is on disk.
    pub async fn take_turn(&self, turn: NewTurn) -> Result<GameView> {
        let taken = self.act(|now, role| {
            expect_turn(now, role, turn.version)?;
            let event = now.game.take_turn(&turn.to_move()?, now.words.list(), &mut now.rng());
            Ok(event.map_err(|refusal| now.words.refuse(now.game.rules(), refusal))?.into())
        });
        taken.await
    }

    /// Ends the game early. For the host.
    pub async fn finish(&self, at: AtVersion) -> Result<GameView> {
        let finished = self.act(|now, role| {
            permit(role == Role::Host)?;
            now.expect_version(at.version)?;
            Ok(now.game.stop()?.into())
        });
        finished.await
    }

    /// Judges tiles without playing them.
    pub fn preview(&self, trial: &Trial) -> Result<Verdict> {
        let now = self.table.snapshot();
        let own = own_seats(&now, self.role(&now)?)?;
        let usual = if let [only] = own[..] { only } else { now.game.mover() };
        let seat = trial.seat.map_or(Some(usual), |number| now.game.seat(number));
        // A refusal tells which tiles a rack lacks, so only a rack in view may be tried.
        let seat = seat.filter(|&seat| now.shows_rack(&own, seat)).ok_or(Code::Forbidden)?;
        self.fetch_forms(&now);
        let judged = placements(&trial.play)
            .and_then(|tiles| now.game.try_preview(seat, &tiles, now.words.list()));
        let judged = judged.map_err(|refusal| now.words.refuse(now.game.rules(), refusal));
        Ok(Verdict::new(judged, self.caller.language))
    }

    /// Has the app fetch what refusals are explained by. Nothing waits for it, and the first turn
    /// has enough to download already.
    fn fetch_forms(&self, now: &Snapshot) {
        let is_russian = || now.words.language() == Some(Language::Russian);
        if !Data::Forms.is_present() && now.game.turns().next().is_some() && is_russian() {
            let service = self.caller.service.clone();
            let fetch = async move { drop(service.home().need(Data::Forms).await) };
            self.caller.service.home().spawn(Box::pin(fetch));
        }
    }
}
