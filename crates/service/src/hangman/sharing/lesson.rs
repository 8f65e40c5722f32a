//! A pupil goes through a class's list.

use serde::{Deserialize, Serialize};
use slovoteka_hangman::{Round, Status};
use slovoteka_lexicon::WordList;
use slovoteka_messages::t;
use slovoteka_store::{Class, Origin, SavedRound, StoreError};
use utoipa::ToSchema;

use super::course::Course;
use crate::error::{Code, Error, Result};
use crate::hangman::{Guesser, RoundView};
use crate::token;

/// Asks for a pupil's word.
#[derive(Deserialize, ToSchema)]
pub struct NextWord {
    /// If they are through the list, begins it again. That never changes the teacher's results.
    #[serde(default)]
    replay: bool,
}

/// Where a pupil is in the list. Just one of its fields is set.
#[derive(Serialize, ToSchema)]
pub struct LessonStep {
    word: Option<LessonWord>,
    /// The whole list, once they are through it.
    summary: Option<Vec<LearntWord>>,
}

#[derive(Serialize, ToSchema)]
struct LessonWord {
    round: RoundView,
    /// How many of the list's words they have met in this pass, and how many it has.
    progress: [usize; 2],
    /// Whether they missed this word earlier in the pass.
    is_repeated: bool,
    /// Whether it will come again if they miss it now.
    may_return: bool,
    /// Whether no other word is still to come.
    is_last: bool,
}

#[derive(Serialize, ToSchema)]
struct LearntWord {
    word: String,
    clue: Option<String>,
    /// Whether they guessed it when it first came in this pass.
    at_once: bool,
}

impl LessonStep {
    /// `pass` ends with the round to play.
    fn playing(class: &Class, pass: &[SavedRound]) -> Self {
        let course = course(class, pass);
        let word = pass.last().map(|saved| LessonWord {
            round: RoundView::of(saved),
            progress: [course.met().max(1), class.list.words.len()],
            is_repeated: course.is_repeated(saved.round.secret()),
            may_return: course.may_return(saved.round.secret()),
            is_last: !course.goes_on_after(saved.round.secret()),
        });
        Self { word, summary: None }
    }

    fn through(class: &Class, pass: &[SavedRound]) -> Self {
        let course = course(class, pass);
        let learnt = |word: &String| LearntWord {
            word: word.clone(),
            clue: class.lesson.as_ref().and_then(|lesson| lesson.clues.get(word).cloned()),
            at_once: course.was_won_at_once(word),
        };
        Self { word: None, summary: Some(class.list.words.iter().map(learnt).collect()) }
    }
}

fn course<'a>(class: &'a Class, pass: &'a [SavedRound]) -> Course<'a> {
    Course::new(&class.list.words, pass.iter().map(|saved| &saved.round))
}

/// A new round on a word of `class`, with the clue, the misses and the picture that its teacher set.
pub(in crate::hangman) fn as_set(class: &Class, round: Round) -> Round {
    if !super::is_class(class) {
        return round;
    }
    let lesson = class.lesson.clone().unwrap_or_default();
    let mut round = round.allowing(lesson.misses_allowed).in_scene(lesson.scene);
    if let Some(clue) = lesson.clues.get(round.secret()) {
        round = round.with_clue(clue);
        if lesson.opens_clues {
            round.open_clue();
        }
    }
    round
}

impl Guesser {
    /// Gives a pupil's unfinished round, or begins their next, or sums the list up.
    pub async fn next_word(&self, id: &str, NextWord { replay }: NextWord) -> Result<LessonStep> {
        let (class, store) = (self.class(id).await?, self.store()?);
        let unnamed = || Error::worded(Code::NoSuchPlayer, |it| t!(it, "pupil-unknown"));
        let (pupil, mut pass) = store.pupil(id.into(), self.key).await?.ok_or_else(unnamed)?;
        if pass.last().is_some_and(|last| last.round.status() == Status::Playing) {
            return Ok(LessonStep::playing(&class, &pass));
        }
        let number = pass.last().map_or(pupil.pass_start, |last| last.number + 1);
        let seed = self.service.next_seed();
        if replay && course(&class, &pass).next(seed).is_none() {
            store.begin_pass(id.into(), self.key, number).await?;
            pass.clear();
        }
        let Some(word) = course(&class, &pass).next(seed) else {
            return Ok(LessonStep::through(&class, &pass));
        };
        let list = WordList::of(class.list.words.iter().map(String::as_str));
        let saved = SavedRound {
            id: token::id(self.service.home()),
            number,
            origin: Origin::Shared { id: id.into(), length: list.len() },
            language: self.language.code().into(),
            round: as_set(&class, Round::new(word, &list)),
        };
        match store.begin_hangman_round(self.key, format!("shared {id}"), saved).await {
            Err(StoreError::Conflict) => return Err(Code::NoSuchList.into()),
            begun => pass.push(begun?),
        }
        Ok(LessonStep::playing(&class, &pass))
    }
}
