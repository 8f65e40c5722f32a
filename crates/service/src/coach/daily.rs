//! The puzzle of the day. It follows from the date and the language, so everyone has the same.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use slovoteka_engine::Puzzle;
use slovoteka_erudit::cgp::Position;
use slovoteka_erudit::{Placement, Play, RuleSet, judge};
use slovoteka_hangman::Date;
use utoipa::{IntoParams, ToSchema};

use crate::dates::{plausible, today_in_utc};
use crate::error::{Code, Error, Result};
use crate::search::Search;
use crate::view::{LaidTile, PlayView, RulesView, Verdict, placements};
use crate::words::Words;
use crate::{Caller, token};

/// Which day's puzzle. It is in the caller's language.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PuzzleDay {
    /// The player's own date, as `2026-12-25`. Without it, the date in UTC.
    #[param(value_type = Option<String>)]
    date: Option<Date>,
}

/// A position with one clearly best move, in well-known words.
#[derive(Serialize, ToSchema)]
pub struct DailyPuzzle {
    rules: RulesView,
    board: Vec<String>,
    rack: String,
    /// No other play scores as much.
    answer: PlayView,
}

/// A try at the puzzle of the day.
#[derive(Deserialize, ToSchema)]
pub struct DailyAttempt {
    play: Vec<LaidTile>,
}

struct Posed {
    rules: RuleSet,
    words: Arc<Words>,
    puzzle: Arc<Puzzle>,
}

impl Posed {
    fn judge(&self, tiles: &[Placement]) -> Result<Play> {
        let Position { board, rack } = &self.puzzle.position;
        Ok(judge(&self.rules, board, rack, tiles, self.words.list())?)
    }
}

impl Caller {
    /// The puzzle of the day.
    pub async fn daily_puzzle(&self, day: PuzzleDay) -> Result<DailyPuzzle> {
        let posed = self.pose(day).await?;
        let Position { board, rack } = &posed.puzzle.position;
        let answer = PlayView::new(&posed.judge(&posed.puzzle.answer.tiles)?);
        Ok(DailyPuzzle {
            board: board.rows(),
            rack: rack.to_string(),
            answer,
            rules: RulesView(posed.rules),
        })
    }

    /// What some tiles would score in it.
    pub async fn attempt_daily(&self, day: PuzzleDay, attempt: DailyAttempt) -> Result<Verdict> {
        let posed = self.pose(day).await?;
        let play =
            placements(&attempt.play).map_err(Error::from).and_then(|tiles| posed.judge(&tiles));
        Ok(Verdict::new(play, self.language))
    }

    async fn pose(&self, day: PuzzleDay) -> Result<Posed> {
        let (service, home) = (&self.service, self.service.home());
        let date = plausible(day.date.unwrap_or_else(|| today_in_utc(home)), home)?;
        let (rules, words) =
            (RuleSet::for_language(self.language), service.lists().as_built(self.language).await?);
        let slot = service.notes().puzzles.slot(token::hash(&date.to_string()), &words);
        let puzzle = match &mut *slot.lock().await {
            Some(puzzle) => puzzle.clone(),
            none => {
                let seed = date.year() as u64 * 1_000 + date.day_of_year() as u64;
                let found: Option<Puzzle> =
                    home.find(&words, Search::Puzzle(rules.clone(), seed)).await?;
                none.insert(Arc::new(found.ok_or(Code::Internal)?)).clone()
            }
        };
        Ok(Posed { rules, words, puzzle })
    }
}
