//! The computer as the guesser, and as the judge of a finished round.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use slovoteka_hangman::{Clues, Mode, Remark, Solver, Status, Step};
use slovoteka_lexicon::{Commonness, Entry, WordList, file, meanings};
use slovoteka_store::Origin;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::view::CluesView;
use super::{Player, Routes, language_of};
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::{Body, Params};
use crate::speech::Speech;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(solve)).routes(routes!(remarks))
}

#[derive(Deserialize, ToSchema)]
struct Riddle {
    /// From 1 to 64.
    length: usize,
    /// Every answer so far, in order.
    #[serde(default)]
    replies: Vec<RiddleReply>,
}

#[derive(Deserialize, ToSchema)]
struct RiddleReply {
    /// A capital.
    letter: char,
    /// From 0. Empty if the word lacks the letter.
    places: Vec<usize>,
}

#[derive(Serialize, ToSchema)]
struct RiddleGuess {
    #[serde(flatten)]
    clues: CluesView,
    /// How many known words fit the replies.
    fitting: usize,
    /// The next letter to answer for.
    letter: Option<char>,
    /// The word, once no other fits.
    word: Option<String>,
}

/// The computer's next guess at a word that the player has in mind. It stores nothing.
#[utoipa::path(
    post, path = "/api/hangman/solver",
    request_body = Riddle, responses((status = OK, body = RiddleGuess)),
)]
async fn solve(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Body(riddle): Body<Riddle>,
) -> Result<Json<RiddleGuess>> {
    if !(1..=file::MAX_LETTERS).contains(&riddle.length) {
        return Err(Error::Malformed(format!("length: 1..={}", file::MAX_LETTERS)));
    }
    let mut clues = Clues::unknown(riddle.length);
    for RiddleReply { letter, places } in riddle.replies {
        clues.reply(letter, &places).map_err(|fault| Error::Malformed(fault.to_string()))?;
    }
    let source = app.lists.for_hangman(messages.language()).await?.source.clone();
    let words = app.lists.current(&source).await;
    let thought = app.thinkers.slowly(move || {
        let solver = Solver::against_people(words.list());
        let fitting = solver.fitting(&clues).count();
        let is_found = match clues.status() {
            Status::Playing => fitting == 1,
            status => status == Status::Won,
        };
        let found = solver.fitting(&clues).filter(|_| is_found).max_by_key(|it| it.commonness.0);
        let word = found.map(|entry| entry.word.into());
        RiddleGuess {
            clues: CluesView::of(&clues),
            fitting,
            letter: solver.best_letter(&clues),
            word,
        }
    });
    thought.await.map(Json)
}

#[derive(Serialize, ToSchema)]
struct GuessRemark {
    letter: char,
    /// `hit`, `miss` or `hint`.
    kind: &'static str,
    /// How many words fitted before it.
    fitting: usize,
    /// How many of them have the letter.
    with_letter: usize,
    /// The solver's letter.
    best: Option<char>,
    with_best: Option<usize>,
}

/// For each step of a finished round: how many words still fitted, and which letter was best.
#[utoipa::path(
    get, path = "/api/hangman/rounds/{id}/remarks", security(("player" = [])),
    responses((status = OK, body = Vec<GuessRemark>)),
)]
async fn remarks(
    State(app): State<Shared>,
    player: Player,
    Params(id): Params<String>,
) -> Result<Json<Vec<GuessRemark>>> {
    let saved = player.round(&app, &id).await?;
    if saved.round.status() == Status::Playing {
        return Err(Error::RoundNotOver);
    }
    // Never a class's own list: the counts would tell of the words to come.
    let language = match saved.origin {
        Origin::Own(Mode::Friend) | Origin::Shared { .. } => {
            meanings::language_of(saved.round.secret())
        }
        _ => language_of(&saved),
    };
    let words = app.lists.for_hangman(language).await?;
    let thought = app.thinkers.slowly(move || {
        let (known, word) = (words.plain_list(), saved.round.secret());
        let secret = Entry { word, commonness: Commonness::MIDDLING };
        let widened: Option<WordList> =
            (!known.contains(word)).then(|| known.iter().chain([secret]).collect());
        Solver::new(widened.as_ref().unwrap_or(known)).remarks(&saved.round)
    });
    Ok(Json(thought.await?.iter().map(GuessRemark::of).collect()))
}

impl GuessRemark {
    fn of(remark: &Remark) -> Self {
        let (best, with_best) = remark.best.unzip();
        let kind = match remark.step {
            Step::Hit(_) => "hit",
            Step::Hint(_) => "hint",
            _ => "miss",
        };
        let Remark { fitting, with_letter, .. } = *remark;
        Self { letter: remark.step.letter(), kind, fitting, with_letter, best, with_best }
    }
}
