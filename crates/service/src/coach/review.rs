//! Reviewing a game, whole or a few turns at a time.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use slovoteka_engine::{Review, Sight, Vocabulary};
use slovoteka_erudit::{EntryKind, Move, Tiles, Transcript, gcg};
use utoipa::IntoParams;

use super::subject::Subject;
use crate::error::{Code, Error, Result};
use crate::games::Viewer;
use crate::search::Search;
use crate::view::{ReviewView, Reviewed, schemas};
use crate::words::Words;
use crate::{Caller, Home, Lane, Service, token};

/// For the highest scores. A real game takes a small part of this.
const SEARCH_TIME: Duration = Duration::from_secs(5);
/// For the verdicts of one request. The next one goes on from there.
const JUDGING_TIME: Duration = Duration::from_secs(30);
/// With the times above it bounds what an endless game can cost.
const MAX_JUDGED: usize = 300;

/// How far to review, and by which words.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(default)]
pub struct ReviewOptions {
    /// Answers once so many turns are judged. The work is kept, so asking for more each time shows progress.
    turns: Option<usize>,
    /// Without it, a player rated under 1,500 or not at all is held to well-known words, and a file to all.
    #[param(value_type = Option<schemas::Vocabulary>, inline)]
    words: Option<Vocabulary>,
}

impl Subject {
    /// The highest scores, and no verdicts yet.
    async fn begin(&self, home: &dyn Home, time: Option<Duration>) -> Result<Reviewed> {
        let review: Review = home
            .find(&self.words, Search::Review(Transcript::clone(&self.transcript), time))
            .await?;
        Ok(Reviewed {
            transcript: self.transcript.clone(),
            review: Arc::new(review),
            vocabularies: self.vocabularies.clone(),
            bots: self.bots.clone(),
            judged: Vec::new(),
        })
    }

    async fn judge_next(&self, home: &dyn Home, reviewed: &mut Reviewed) -> Result<()> {
        let index = reviewed.judged.len();
        let made = match &self.transcript.entries[index].deed {
            EntryKind::Play(play) => Some(Move::Play(play.tiles.clone())),
            EntryKind::Exchange { count, tiles } => {
                (tiles.len() == *count).then(|| Move::Exchange(tiles.clone()))
            }
            lost => lost.is_turn().then(|| Move::Exchange(Tiles::default())),
        };
        let judged = match made.filter(|_| reviewed.review.remarks[index].sight == Sight::Whole) {
            Some(made) => self.judge(home, index, made).await?,
            None => None,
        };
        reviewed.judged.push(judged);
        Ok(())
    }

    /// Takes up the work that was done on it, and judges on until `turns` are done.
    async fn review(&self, service: &Service, turns: Option<usize>) -> Result<Reviewed> {
        let (home, all) = (service.home(), self.transcript.entries.len());
        let key = serde_json::to_string(&(&self.transcript, &self.vocabularies, &self.bots));
        let slot =
            service.notes().reviews.slot(token::hash(&key.or(Err(Code::Internal))?), &self.words);
        let due = home.now() + JUDGING_TIME;
        // Given up after each turn, so that nobody waits for turns that they did not ask for.
        loop {
            let mut kept = slot.lock().await;
            let reviewed = match &mut *kept {
                Some(reviewed) => reviewed,
                none => none.insert(self.begin(home, Some(SEARCH_TIME)).await?),
            };
            if reviewed.judged.len() >= MAX_JUDGED {
                reviewed.judged.resize(all, None);
            }
            if reviewed.judged.len() >= turns.unwrap_or(all).min(all) || home.now() > due {
                return Ok(reviewed.clone());
            }
            self.judge_next(home, reviewed).await?;
        }
    }
}

impl Service {
    /// Judges every turn of `transcript` by the `vocabulary` of `words`, and tells `progress` of each entry.
    pub async fn review(
        &self,
        transcript: Transcript,
        words: Arc<Words>,
        vocabulary: Vocabulary,
        progress: impl Fn(),
    ) -> Result<Reviewed> {
        let subject = Subject::new(transcript, words, vocabulary);
        let mut reviewed = subject.begin(self.home(), None).await?;
        for _ in &subject.transcript.entries {
            subject.judge_next(self.home(), &mut reviewed).await?;
            progress();
        }
        Ok(reviewed)
    }
}

impl Viewer {
    /// Reviews the game, once it has ended. Its people's mistakes then return as puzzles.
    pub async fn review(&self, options: ReviewOptions) -> Result<ReviewView> {
        let subject = self.subject(options.words).await?;
        let reviewed = subject.review(&self.caller.service, options.turns).await?;
        // A look at the rare words must not set puzzles that only those can solve.
        if options.words.is_none() {
            self.note_mistakes(&reviewed).await;
        }
        Ok(reviewed.view(None, self.caller.language))
    }
}

impl Caller {
    /// Reviews a GCG file. Nothing is stored.
    pub async fn review_file(&self, bytes: Vec<u8>, options: ReviewOptions) -> Result<ReviewView> {
        let text = self.service.home().compute(Lane::Quick, move || gcg::decode(&bytes)).await?;
        let text = text.map_err(|cause| Error::described(Code::BadGcg, cause))?;
        let subject = self.subject(text.clone(), options.words).await?;
        Ok(subject.review(&self.service, options.turns).await?.view(Some(text), self.language))
    }
}
