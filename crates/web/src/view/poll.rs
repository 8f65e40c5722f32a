use serde::Serialize;
use slovoteka_erudit::{Game, Question};
use utoipa::ToSchema;

use super::PlayView;

/// A question to the table: open, or just declined.
#[derive(Serialize, ToSchema)]
pub(super) struct PollView<'a> {
    id: u32,
    asker: usize,
    /// `words`, `appeal`, `take_back` or `finish`.
    ask: &'static str,
    /// The tiles in question.
    play: Option<PlayView<'a>>,
    agreed: &'a [usize],
    awaited: Vec<usize>,
    /// Who said no. The asker's no is a withdrawal.
    declined_by: Option<usize>,
}

impl<'a> PollView<'a> {
    pub(super) fn new(game: &'a Game) -> Option<Self> {
        let poll = game.poll()?;
        let (ask, play) = match &poll.question {
            Question::Words(play) => ("words", Some(play)),
            Question::Appeal(play) => ("appeal", Some(play)),
            Question::TakeBack => ("take_back", None),
            Question::Finish => ("finish", None),
            _ => return None,
        };
        Some(Self {
            id: poll.id,
            asker: poll.asker,
            ask,
            play: play.map(PlayView::new),
            agreed: &poll.agreed,
            awaited: game.awaited_votes(),
            declined_by: poll.declined_by,
        })
    }
}
