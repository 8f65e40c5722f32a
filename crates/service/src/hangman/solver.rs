//! The computer as the guesser, and as the judge of a finished round.

use serde::{Deserialize, Serialize};
use slovoteka_hangman::{Clues, Mode, Remark, Status, Step};
use slovoteka_lexicon::{Language, file, meanings};
use slovoteka_store::Origin;
use utoipa::ToSchema;

use super::guesser::{Guesser, language_of};
use super::view::CluesView;
use crate::Caller;
use crate::error::{Code, Error, Result};
use crate::search::{Search, Solution};

/// What is known of a word that the player has in mind.
#[derive(Deserialize, ToSchema)]
pub struct Riddle {
    /// From 1 to 64.
    length: usize,
    /// Every answer so far, in order.
    #[serde(default)]
    replies: Vec<RiddleReply>,
    /// The word's language, `ru` or `en`. Without it, that of the first reply, or else the caller's.
    language: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct RiddleReply {
    /// A capital.
    letter: char,
    /// From 0. Empty if the word lacks the letter.
    places: Vec<usize>,
}

/// The computer's next guess.
#[derive(Serialize, ToSchema)]
pub struct RiddleGuess {
    #[serde(flatten)]
    clues: CluesView,
    #[serde(flatten)]
    solution: Solution,
}

impl Caller {
    /// The computer's next guess at a word that the player has in mind. It stores nothing.
    pub async fn solve(&self, riddle: Riddle) -> Result<RiddleGuess> {
        if !(1..=file::MAX_LETTERS).contains(&riddle.length) {
            return Err(Error::malformed(format!("length: 1..={}", file::MAX_LETTERS)));
        }
        let language = match (&riddle.language, riddle.replies.first()) {
            (Some(code), _) => {
                Language::from_code(code).ok_or_else(|| Error::malformed("language"))?
            }
            (None, Some(reply)) => meanings::language_of(&reply.letter.to_string()),
            (None, None) => self.language,
        };
        let mut clues = Clues::unknown(riddle.length);
        for RiddleReply { letter, places } in riddle.replies {
            clues.reply(letter, &places).map_err(Error::malformed)?;
        }
        let words = self.service.hangman_words(language).await?;
        Ok(RiddleGuess {
            clues: CluesView::of(&clues),
            solution: self.service.home().find(&words, Search::Solve(clues)).await?,
        })
    }
}

/// One step of a finished round, beside the solver's.
#[derive(Serialize, ToSchema)]
pub struct GuessRemark {
    letter: char,
    kind: StepKind,
    /// How many words fitted before it.
    fitting: usize,
    /// How many of them have the letter.
    with_letter: usize,
    /// The solver's letter.
    best: Option<char>,
    with_best: Option<usize>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum StepKind {
    Hit,
    Miss,
    Hint,
}

impl GuessRemark {
    fn of(remark: &Remark) -> Self {
        let (best, with_best) = remark.best.unzip();
        let kind = match remark.step {
            Step::Hit(_) => StepKind::Hit,
            Step::Hint(_) => StepKind::Hint,
            _ => StepKind::Miss,
        };
        let Remark { fitting, with_letter, .. } = *remark;
        Self { letter: remark.step.letter(), kind, fitting, with_letter, best, with_best }
    }
}

impl Guesser {
    /// For each step of a finished round: how many words still fitted, and which letter was best.
    pub async fn remarks(&self, id: &str) -> Result<Vec<GuessRemark>> {
        let saved = self.saved(id).await?;
        if saved.round.status() == Status::Playing {
            return Err(Code::RoundNotOver.into());
        }
        // Never a class's own list: the counts would tell of the words to come.
        let language = match saved.origin {
            Origin::Own(Mode::Friend) | Origin::Shared { .. } => {
                meanings::language_of(saved.round.secret())
            }
            _ => language_of(&saved),
        };
        let words = self.service.hangman_words(language).await?;
        let remarks: Vec<Remark> =
            self.service.home().find(&words, Search::Remarks(saved.round)).await?;
        Ok(remarks.iter().map(GuessRemark::of).collect())
    }
}
