//! Reviewing games, and GCG files.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use slovoteka_erudit::{Transcript, gcg, judge};
use slovoteka_messages::t;
use utoipa::ToSchema;

use super::Viewer;
use crate::error::{Code, Error, Result};
use crate::search::Search;
use crate::tables::Snapshot;
use crate::view::{LaidTile, ReviewView, Reviewed, Verdict, placements, seat_at};
use crate::words::Words;
use crate::{Caller, Lane, Service};

/// A real game takes a small part of this. It bounds what an endless one can cost.
const SEARCH_TIME: Duration = Duration::from_secs(5);

/// Another try at a turn.
#[derive(Deserialize, ToSchema)]
pub struct Attempt {
    /// An index into the review's `turns`.
    turn: usize,
    play: Vec<LaidTile>,
}

/// Another try at a turn of a file.
#[derive(Deserialize, ToSchema)]
pub struct AttemptInFile {
    /// The file's text, as its review gave it.
    gcg: String,
    #[serde(flatten)]
    attempt: Attempt,
}

impl Service {
    /// Sets each turn of `transcript` beside the best one among `words`, for at most `time`.
    pub async fn review(
        &self,
        transcript: Transcript,
        words: &Arc<Words>,
        time: Option<Duration>,
    ) -> Result<Reviewed> {
        let review = self.home().find(words, Search::Review(transcript.clone(), time)).await?;
        Ok(Reviewed { transcript, review })
    }
}

/// A game to review, and the words that it is held to.
struct Subject {
    transcript: Transcript,
    words: Arc<Words>,
}

impl Subject {
    async fn review(self, caller: &Caller, gcg: Option<String>) -> Result<ReviewView> {
        let reviewed = caller.service.review(self.transcript, &self.words, Some(SEARCH_TIME));
        Ok(reviewed.await?.view(gcg, caller.language))
    }

    fn judge(&self, attempt: &Attempt, caller: &Caller) -> Result<Verdict> {
        let Some((board, entry)) = self.transcript.positions().nth(attempt.turn) else {
            return Err(Error::malformed("`turn` is past the last one"));
        };
        let judged = placements(&attempt.play).and_then(|tiles| {
            judge(&self.transcript.rules, &board, &entry.rack, &tiles, self.words.list())
        });
        Ok(Verdict::new(judged.map_err(Error::from), caller.language))
    }
}

impl Viewer {
    /// Reviews the game, once it has ended.
    pub async fn review(&self) -> Result<ReviewView> {
        self.subject()?.review(&self.caller, None).await
    }

    /// Judges another try at a turn, once the game has ended.
    pub fn attempt(&self, attempt: &Attempt) -> Result<Verdict> {
        self.subject()?.judge(attempt, &self.caller)
    }

    /// The game as a GCG file without the racks that they may not see, and a name for that file.
    pub fn export(&self) -> Result<(String, String)> {
        let text = gcg::write(&self.transcript(&self.table.snapshot())?);
        let text = text.map_err(|cause| Error::described(Code::NotInGcg, cause))?;
        Ok((text, format!("slovoteka-{}.gcg", self.table.id)))
    }

    fn transcript(&self, now: &Snapshot) -> Result<Transcript> {
        let own = now.seats_of(self.role(now)?);
        Ok(Transcript::of(&now.game, |seat| now.shows_rack(&own, seat_at(seat))))
    }

    /// A game in play is refused: its review would show racks, and give hints for free.
    fn subject(&self) -> Result<Subject> {
        let now = self.table.snapshot();
        if !now.game.is_over() {
            return Err(Error::worded(Code::ReviewTooEarly, |it| t!(it, "review-too-early")));
        }
        Ok(Subject { transcript: self.transcript(&now)?, words: now.words.clone() })
    }
}

impl Caller {
    /// Reviews a GCG file. Nothing is stored.
    pub async fn review_file(&self, bytes: Vec<u8>) -> Result<ReviewView> {
        let text = self.service.home().compute(Lane::Quick, move || gcg::decode(&bytes)).await?;
        let text = text.map_err(|cause| Error::described(Code::BadGcg, cause))?;
        self.subject(text.clone()).await?.review(self, Some(text)).await
    }

    /// Judges another try at a turn of a GCG file.
    pub async fn attempt_in_file(&self, sent: AttemptInFile) -> Result<Verdict> {
        self.subject(sent.gcg).await?.judge(&sent.attempt, self)
    }

    async fn subject(&self, text: String) -> Result<Subject> {
        let home = self.service.home();
        let read = home.compute(Lane::Quick, move || gcg::read(&text, None)).await?;
        let mut transcript = read.map_err(|cause| Error::described(Code::BadGcg, cause))?;
        let (words, _) = self.service.words_for(&transcript.rules).await?;
        let look_up = move || {
            transcript.look_up(words.list());
            Subject { transcript, words }
        };
        home.compute(Lane::Quick, look_up).await
    }
}
