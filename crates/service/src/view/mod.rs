//! What each viewer may see of Erudit. Every use case that shows a game gives a [`GameView`].

mod clock;
mod game;
mod hint;
mod judgement;
mod links;
mod listed;
mod player;
mod poll;
mod review;
pub(crate) mod schemas;
mod turn;
mod words;

pub use self::game::GameView;
pub use self::judgement::Comment;
pub(crate) use self::judgement::{Judged, WeighedTurn, percent};
pub(crate) use self::links::Links;
pub use self::links::Origins;
pub use self::listed::ListedGame;
pub use self::player::{PlayerPage, RememberedView};
pub(crate) use self::poll::Ask;
pub use self::review::{ReviewView, Reviewed};
pub use self::turn::Verdict;
pub(crate) use self::turn::{LaidTile, PlayView, placements, seat_at};
pub(crate) use self::words::WordsView;

use serde::Serialize;
use slovoteka_erudit::RuleSet;
use utoipa::ToSchema;

/// A whole rule set, with the fields of a rule file.
#[derive(Serialize, ToSchema)]
#[schema(value_type = schemas::Rules)]
pub struct RulesView(pub(crate) RuleSet);
