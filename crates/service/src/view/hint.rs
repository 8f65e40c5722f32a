use serde::Serialize;
use slovoteka_erudit::{Direction, Hint, HintStep};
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
        Self {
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
