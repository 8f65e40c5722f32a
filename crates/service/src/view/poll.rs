use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Question, Seat};
use slovoteka_lexicon::Language;
use utoipa::ToSchema;

use super::{PlayView, seat_at};
use crate::error::Explanation;
use crate::tables::Snapshot;

/// What the table can be asked.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ask {
    Words,
    Appeal,
    TakeBack,
    Finish,
}

/// A question to the table: open, or just declined.
#[derive(Serialize, ToSchema)]
pub(super) struct PollView {
    id: u32,
    #[schema(value_type = usize)]
    asker: Seat,
    ask: Ask,
    /// The tiles in question.
    play: Option<PlayView>,
    /// What the list now has against their words.
    refusal: Option<Explanation>,
    #[schema(value_type = Vec<usize>)]
    agreed: Vec<Seat>,
    #[schema(value_type = Vec<usize>)]
    awaited: Vec<Seat>,
    /// Who said no. The asker's no is a withdrawal.
    #[schema(value_type = Option<usize>)]
    declined_by: Option<Seat>,
}

impl PollView {
    pub(super) fn new(now: &Snapshot, language: Language) -> Option<Self> {
        let game = &now.game;
        let poll = game.poll()?;
        let (ask, play) = match &poll.question {
            Question::Words(play) => (Ask::Words, Some(play)),
            Question::Appeal(play) => (Ask::Appeal, Some(play)),
            Question::TakeBack => (Ask::TakeBack, None),
            Question::Finish => (Ask::Finish, None),
            _ => return None,
        };
        let refusal = play.and_then(|play| now.words.explain(game.rules(), &play.unlisted));
        Some(Self {
            id: poll.id,
            asker: seat_at(poll.asker),
            ask,
            play: play.map(PlayView::new),
            refusal: refusal.map(|refusal| refusal.explain(language)),
            agreed: poll.agreed.iter().copied().map(seat_at).collect(),
            awaited: game.awaited_votes().into_iter().map(seat_at).collect(),
            declined_by: poll.declined_by.map(seat_at),
        })
    }
}
