//! The best moves in a position that belongs to no game.

use serde::{Deserialize, Serialize};
use slovoteka_engine::{Suggestion, Vocabulary};
use slovoteka_erudit::{Layout, cgp, judge};
use slovoteka_messages::{Describe, t};
use utoipa::ToSchema;

use super::doubts::{self, Doubt};
use crate::error::{Code, Error, Result};
use crate::search::Search;
use crate::view::{PlayView, WordsView};
use crate::{Caller, RulesChoice};

const PLAYS: usize = 20;

/// A position, and the rules to read it by.
#[derive(Deserialize, ToSchema)]
pub struct PositionQuery {
    #[serde(flatten)]
    rules: RulesChoice,
    /// A line of CGP.
    position: String,
    /// Only well-known words, in cross-words too.
    common: Option<bool>,
}

/// A position as it was read, and its best moves.
#[derive(Serialize, ToSchema)]
pub struct FoundMoves {
    /// The rows, with `.` for an empty square and a blank in lower case.
    board: Vec<String>,
    rack: String,
    /// What could not have come about in a game under these rules.
    doubts: Vec<Doubt>,
    /// Up to 20, the highest score first.
    plays: Vec<PlayView>,
    /// False where a turn may be several words: the plays are then the best found.
    exact: bool,
    words: WordsView,
}

impl Caller {
    /// Finds the best moves in a position.
    pub async fn find_moves(&self, query: PositionQuery) -> Result<FoundMoves> {
        let rules = query.rules.resolve(&self.service)?;
        let position = cgp::parse(&query.position, &rules).map_err(|cause| {
            Error::worded(Code::BadPosition, move |messages| {
                t!(messages, "editor-bad-position", cause = cause.describe(messages.language()))
            })
        })?;
        let (words, _) = query.rules.words(&self.service, &rules).await?;
        let search = Search::BestPlays {
            rules: rules.clone(),
            position: position.clone(),
            vocabulary: if query.common == Some(true) {
                Vocabulary::Common
            } else {
                Vocabulary::All
            },
            count: PLAYS,
        };
        let (cgp::Position { board, rack }, mut best) = (&position, Vec::<Suggestion>::new());
        if !rack.is_empty() {
            best = self.service.home().find(&words, search).await?;
        }
        let plays =
            best.iter().filter_map(|it| judge(&rules, board, rack, &it.tiles, words.list()).ok());
        Ok(FoundMoves {
            board: board.rows(),
            rack: rack.to_string(),
            doubts: doubts::about(&position, &rules, words.list(), self.messages()),
            plays: plays.map(|play| PlayView::new(&play)).collect(),
            exact: rules.switches().layout != Layout::Anywhere,
            words: WordsView::new(&words, self.messages()),
        })
    }
}
