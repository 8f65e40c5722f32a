//! What a player may see of a round. No use case gives a round in any other form.

use serde::Serialize;
use slovoteka_hangman::{Clues, Mark, Mode, Scene, Status};
use slovoteka_lexicon::themes::Theme;
use slovoteka_store::{Origin, SavedRound};
use utoipa::ToSchema;

use crate::view::schemas;

/// A round as its player sees it.
#[derive(Serialize, ToSchema)]
pub struct RoundView {
    id: String,
    #[serde(flatten)]
    clues: CluesView,
    /// Empty for a script other than Cyrillic and Latin.
    alphabet: Vec<LetterView>,
    can_hint: bool,
    /// What the secret belongs to.
    theme: Option<&'static str>,
    has_clue: bool,
    /// Once it has been opened, or the round has ended.
    clue: Option<String>,
    /// An emoji of the secret, once the round has ended.
    picture: Option<String>,
    /// The scene that a teacher has set.
    #[schema(value_type = Option<schemas::Scene>)]
    scene: Option<Scene>,
    /// The secret, once the round has ended.
    word: Option<String>,
    /// The date whose word this is.
    date: Option<String>,
    /// In a shared list: which word this is, from 1, and how many there are.
    progress: Option<[usize; 2]>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct CluesView {
    status: RoundStatus,
    /// Null where the letter is hidden.
    pattern: Vec<Option<char>>,
    missed: Vec<char>,
    /// Hints included.
    misses: usize,
    /// The miss that loses.
    misses_allowed: usize,
    /// How many guesses and hints there were.
    steps: usize,
}

#[derive(Serialize, ToSchema)]
struct LetterView {
    letter: char,
    mark: LetterMark,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum RoundStatus {
    Playing,
    Won,
    Lost,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum LetterMark {
    Untried,
    Hit,
    Miss,
}

impl RoundView {
    pub(super) fn of(saved: &SavedRound) -> Self {
        let round = &saved.round;
        let is_over = round.status() != Status::Playing;
        let marked = |&letter: &char| {
            let mark = match round.clues().mark(letter) {
                Mark::Untried => LetterMark::Untried,
                Mark::Hit => LetterMark::Hit,
                Mark::Miss => LetterMark::Miss,
            };
            LetterView { letter, mark }
        };
        let (date, progress) = match saved.origin {
            Origin::Own(Mode::Daily(date)) => (Some(date.to_string()), None),
            Origin::Shared { length, .. } => {
                (None, Some([length.min(saved.number as usize), length]))
            }
            _ => (None, None),
        };
        Self {
            id: saved.id.clone(),
            clues: CluesView::of(round.clues()),
            alphabet: round.alphabet().iter().map(marked).collect(),
            can_hint: round.can_hint(),
            theme: round.theme().map(Theme::code),
            has_clue: round.clue().is_some(),
            clue: round.clue().filter(|_| is_over || round.is_clue_open()).map(Into::into),
            picture: round.picture().filter(|_| is_over).map(Into::into),
            scene: round.scene(),
            word: is_over.then(|| round.secret().into()),
            date,
            progress,
        }
    }
}

impl CluesView {
    pub(super) fn of(clues: &Clues) -> Self {
        Self {
            status: match clues.status() {
                Status::Playing => RoundStatus::Playing,
                Status::Won => RoundStatus::Won,
                Status::Lost => RoundStatus::Lost,
            },
            pattern: clues.pattern().to_vec(),
            missed: clues.missed().collect(),
            misses: clues.miss_count(),
            misses_allowed: clues.misses_allowed(),
            steps: clues.steps().len(),
        }
    }
}
