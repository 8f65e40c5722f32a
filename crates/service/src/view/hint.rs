use serde::Serialize;
use slovoteka_erudit::{Direction, Hint, HintStep, Tiles};
use utoipa::ToSchema;

use super::{PlayView, schemas};

/// As much of a hint as has been asked for.
#[derive(Serialize, ToSchema)]
pub(super) struct HintView {
    /// From 1 to 3.
    step: u8,
    /// Where the main word starts. Null if there is no move, and so no further step.
    place: Option<PlaceView>,
    /// From step 2.
    points: Option<i64>,
    /// At step 3.
    play: Option<PlayView>,
    /// The tiles to swap, if that is better than the play. With none, the advice is to pass.
    #[schema(value_type = Option<String>)]
    swap: Option<Tiles>,
    /// What the advised turn leaves on the rack. For a play, at step 3.
    #[schema(value_type = Option<String>)]
    kept: Option<Tiles>,
    /// The chance of winning after it, in percent, if it was chosen by that. It comes with `kept`.
    chance: Option<u8>,
    /// From step 2: what a rare word would score, if that is more than any well-known one does.
    rare_points: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct PlaceView {
    row: u8,
    col: u8,
    #[schema(value_type = schemas::Direction)]
    direction: Direction,
}

impl HintView {
    pub(super) fn new(hint: &Hint) -> Self {
        let from = |step| hint.play.as_ref().filter(|_| hint.step >= step);
        let word = from(HintStep::Place).and_then(|play| play.words.first());
        let grounds = hint.grounds.as_ref();
        let told = grounds.filter(|it| it.swap.is_some() || hint.step == HintStep::Tiles);
        Self {
            swap: told.and_then(|it| it.swap.clone()),
            kept: told.map(|it| it.kept.clone()),
            chance: told.and_then(|it| it.chance),
            rare_points: from(HintStep::Points).and(grounds).and_then(|it| it.rare_points),
            step: hint.step as u8,
            place: word.map(|word| PlaceView {
                row: word.start.row,
                col: word.start.col,
                direction: word.direction,
            }),
            points: from(HintStep::Points).map(|play| play.points),
            play: from(HintStep::Tiles).map(PlayView::new),
        }
    }
}
