//! Trying a turn again.

use serde::{Deserialize, Serialize};
use slovoteka_engine::{Grade, Vocabulary};
use slovoteka_erudit::{Move, judge};
use utoipa::ToSchema;

use super::subject::Subject;
use crate::Caller;
use crate::error::{Error, Result};
use crate::games::Viewer;
use crate::view::{LaidTile, Verdict, placements, schemas, seat_at};

/// Another try at a turn.
#[derive(Deserialize, ToSchema)]
pub struct Attempt {
    /// An index into the review's `turns`.
    turn: usize,
    play: Vec<LaidTile>,
    /// Also judges the play as the review would, against these words.
    #[schema(value_type = Option<schemas::Vocabulary>)]
    judge: Option<Vocabulary>,
}

/// Another try at a turn of a file.
#[derive(Deserialize, ToSchema)]
pub struct AttemptInFile {
    /// The file's text, as its review gave it.
    gcg: String,
    #[serde(flatten)]
    attempt: Attempt,
}

/// What another try comes to.
#[derive(Serialize, ToSchema)]
pub struct AttemptVerdict {
    #[serde(flatten)]
    preview: Verdict,
    /// If it was asked for, and the whole rack is known.
    #[schema(value_type = Option<schemas::Grade>)]
    verdict: Option<Grade>,
    /// A sentence on why another turn is better.
    why: Option<String>,
}

impl Attempt {
    fn vocabulary(&self) -> Option<Vocabulary> {
        self.judge.or(Some(Vocabulary::All))
    }

    async fn on(&self, subject: &Subject, caller: &Caller) -> Result<AttemptVerdict> {
        let Some((board, entry)) = subject.transcript.positions().nth(self.turn) else {
            return Err(Error::malformed("`turn` is past the last one"));
        };
        let play = placements(&self.play).and_then(|tiles| {
            judge(&subject.transcript.rules, &board, &entry.rack, &tiles, subject.words.list())
        });
        let mut judged = None;
        if let (Ok(play), Some(_)) = (&play, self.judge) {
            judged = subject
                .judge(caller.service.home(), self.turn, Move::Play(play.tiles.clone()))
                .await?;
        }
        Ok(AttemptVerdict {
            preview: Verdict::new(play.map_err(Error::from), caller.language),
            verdict: judged.as_ref().map(|it| it.judgement.grade()),
            why: judged.and_then(|it| it.comment(caller.messages()).why),
        })
    }
}

impl Viewer {
    /// Another try at a turn, once the game has ended. A good one solves the player's own mistake.
    pub async fn attempt(&self, attempt: Attempt) -> Result<AttemptVerdict> {
        let subject = self.subject(attempt.vocabulary()).await?;
        let answer = attempt.on(&subject, &self.caller).await?;
        let (now, seat) =
            (self.table.snapshot(), seat_at(subject.transcript.entries[attempt.turn].seat));
        if answer.verdict.is_some_and(|it| it <= Grade::Good)
            && now.seats_of(self.role(&now)?).contains(&seat)
        {
            self.caller.service.store()?.solve_mistake(&self.table.id, attempt.turn).await?;
        }
        Ok(answer)
    }
}

impl Caller {
    /// Another try at a turn of a GCG file.
    pub async fn attempt_in_file(&self, sent: AttemptInFile) -> Result<AttemptVerdict> {
        sent.attempt.on(&self.subject(sent.gcg, sent.attempt.vocabulary()).await?, self).await
    }
}
