//! The best moves in a position that belongs to no game.

use serde::{Deserialize, Serialize};
use slovoteka_engine::{Outlook, Ranked, Suggestion, Vocabulary};
use slovoteka_erudit::cgp::{self, Position, Situation};
use slovoteka_erudit::{Layout, judge};
use slovoteka_messages::{Describe, t};
use utoipa::ToSchema;

use super::doubts::{self, Doubt};
use crate::error::{Code, Error, Result};
use crate::search::Search;
use crate::view::{PlayView, WeighedTurn, WordsView};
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
    by: Option<Order>,
}

/// What moves are ranked by: the score, which is the default; that and the kept tiles; or the chance of winning.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Order {
    #[default]
    Score,
    Equity,
    Win,
}

/// A position as it was read, and its best moves.
#[derive(Serialize, ToSchema)]
pub struct FoundMoves {
    /// The rows, with `.` for an empty square and a blank in lower case.
    board: Vec<String>,
    rack: String,
    /// The mover's first.
    scores: Vec<i64>,
    /// What could not have come about in a game under these rules.
    doubts: Vec<Doubt>,
    /// By score: up to 20, the highest first.
    plays: Vec<PlayView>,
    /// In any other order: up to 20, the best first, with the best swap among them.
    turns: Vec<WeighedTurn>,
    /// False where a turn may be several words: the plays are then the best found.
    exact: bool,
    words: WordsView,
}

impl Caller {
    /// Finds the best moves in a position.
    pub async fn find_moves(&self, query: PositionQuery) -> Result<FoundMoves> {
        let rules = query.rules.resolve(&self.service)?;
        let unreadable = |cause: cgp::CgpError| {
            Error::worded(Code::BadPosition, move |messages| {
                t!(messages, "editor-bad-position", cause = cause.describe(messages.language()))
            })
        };
        let position = cgp::parse(&query.position, &rules).map_err(unreadable)?;
        let situation = Situation::parse(&query.position, &rules);
        let scores = situation.as_ref().map(|it| it.scores.clone()).unwrap_or_default();
        let (words, _) = query.rules.words(&self.service, &rules).await?;
        let vocabulary =
            if query.common == Some(true) { Vocabulary::Common } else { Vocabulary::All };
        let (home, Position { board, rack }) = (self.service.home(), &position);
        let (mut best, mut ranked) = (Vec::<Suggestion>::new(), Vec::<Ranked>::new());
        match query.by.unwrap_or_default() {
            _ if rack.is_empty() => {}
            Order::Score => {
                let (rules, position) = (rules.clone(), position.clone());
                best = home
                    .find(&words, Search::BestPlays { rules, position, vocabulary, count: PLAYS })
                    .await?;
            }
            order => {
                let outlook = Outlook::in_situation(&situation.map_err(unreadable)?, &rules);
                let (rules, is_by_chance) = (rules.clone(), order == Order::Win);
                ranked = home
                    .find(
                        &words,
                        Search::Rank { rules, outlook, vocabulary, count: PLAYS, is_by_chance },
                    )
                    .await?;
            }
        }
        let spelt = |tiles: &[_]| judge(&rules, board, rack, tiles, words.list()).ok();
        let weighed = |turn: &Ranked| WeighedTurn::new(turn, turn.tiles().and_then(spelt).as_ref());
        Ok(FoundMoves {
            board: board.rows(),
            rack: rack.to_string(),
            scores,
            doubts: doubts::about(&position, &rules, words.list(), self.messages()),
            plays: best
                .iter()
                .filter_map(|it| spelt(&it.tiles))
                .map(|play| PlayView::new(&play))
                .collect(),
            turns: ranked.iter().map(weighed).collect(),
            exact: rules.switches().layout != Layout::Anywhere,
            words: WordsView::new(&words, self.messages()),
        })
    }
}
