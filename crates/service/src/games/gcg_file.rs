//! A game as a score sheet, and as a GCG file.

use slovoteka_erudit::{Transcript, gcg};

use super::Viewer;
use crate::error::{Code, Error, Result};
use crate::tables::Snapshot;
use crate::view::seat_at;

impl Viewer {
    /// The game as a GCG file without the racks that they may not see, and a name for that file.
    pub fn export(&self) -> Result<(String, String)> {
        let text = gcg::write(&self.transcript(&self.table.snapshot())?);
        let text = text.map_err(|cause| Error::described(Code::NotInGcg, cause))?;
        Ok((text, format!("slovoteka-{}.gcg", self.table.id)))
    }

    pub(crate) fn transcript(&self, now: &Snapshot) -> Result<Transcript> {
        let own = now.seats_of(self.role(now)?);
        Ok(Transcript::of(&now.game, |seat| now.shows_rack(&own, seat_at(seat))))
    }
}
