//! One's own mistakes, which return as puzzles until they are solved.

use serde::Serialize;
use slovoteka_engine::{Grade, Vocabulary};
use slovoteka_erudit::Play;
use slovoteka_lexicon::builtin::unfit;
use slovoteka_store::Mistake;
use utoipa::ToSchema;

use crate::Caller;
use crate::error::Result;
use crate::games::{Claims, Viewer};
use crate::view::{PlayView, Reviewed, schemas};

const MAX_LISTED: usize = 20;

/// The mistakes that are not solved yet.
#[derive(Serialize, ToSchema)]
pub struct Mistakes {
    total: usize,
    /// Up to 20, those of the latest game first.
    mistakes: Vec<MistakeView>,
}

#[derive(Serialize, ToSchema)]
struct MistakeView {
    /// The game's id.
    game: String,
    /// An index into its review's `turns`.
    turn: usize,
    /// Whose it was.
    name: String,
    board: Vec<String>,
    rack: String,
    /// What to judge an attempt by.
    #[schema(value_type = schemas::Vocabulary)]
    words: Vocabulary,
    answer: PlayView,
}

impl Viewer {
    /// A store that refuses them does not spoil the review, whose next reading tries again.
    pub(super) async fn note_mistakes(&self, reviewed: &Reviewed) {
        let sheet = &reviewed.transcript;
        let turns = sheet.positions().zip(&reviewed.judged).enumerate();
        let mistakes = Vec::from_iter(turns.filter_map(|(turn, ((board, entry), judged))| {
            let is_own = !reviewed.bots.contains(&entry.seat);
            let judged =
                judged.as_ref().filter(|it| is_own && it.judgement.grade() >= Grade::Mistake)?;
            let is_fit = |play: &Play| play.words.iter().all(|it| unfit(&it.word).is_none());
            let mut mistake =
                Mistake::new(turn, entry.seat, judged.better_play.clone().filter(is_fit)?);
            mistake.name.clone_from(&sheet.names[entry.seat]);
            (mistake.board, mistake.rack) = (board.rows(), entry.rack.clone());
            mistake.is_in_common_words = reviewed.vocabularies[entry.seat] == Vocabulary::Common;
            Some(mistake)
        }));
        if !mistakes.is_empty()
            && let Ok(store) = self.caller.service.store()
            && let Err(error) = store.note_mistakes(&self.table.id, mistakes).await
        {
            tracing::warn!(%error, "a review's mistakes were not kept");
        }
    }
}

impl Caller {
    /// Those made in the games that they hold tokens for, and for the owner at the owner's one screen.
    pub async fn own_mistakes(&self, claims: Claims) -> Result<Mistakes> {
        let circle = self.circle().filter(|_| self.is_owner());
        let all = self.service.store()?.unsolved_mistakes(claims.hashed()?, circle).await?;
        let view = |(game, it): (String, Mistake)| MistakeView {
            game,
            turn: it.turn,
            name: it.name,
            board: it.board,
            rack: it.rack.to_string(),
            words: if it.is_in_common_words { Vocabulary::Common } else { Vocabulary::All },
            answer: PlayView::new(&it.answer),
        };
        Ok(Mistakes {
            total: all.len(),
            mistakes: all.into_iter().take(MAX_LISTED).map(view).collect(),
        })
    }
}
