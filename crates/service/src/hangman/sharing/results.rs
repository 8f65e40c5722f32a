//! How a class is doing: pupils by words. Only a pupil's first round on a word counts.

use std::collections::HashMap;

use serde::Serialize;
use slovoteka_hangman::{Round, Status};
use slovoteka_messages::{Messages, PLAY, t};
use slovoteka_store::FirstAttempts;
use utoipa::ToSchema;

use super::{Teacher, spreadsheet};
use crate::error::Result;
use crate::token;

/// A class's first attempts.
#[derive(Serialize, ToSchema)]
pub struct ClassResults {
    /// In the list's order.
    pub(super) words: Vec<WordResults>,
    /// By name.
    pub(super) pupils: Vec<PupilResults>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct WordResults {
    pub(super) word: String,
    #[serde(flatten)]
    pub(super) tally: AttemptTally,
}

#[derive(Serialize, ToSchema)]
pub(super) struct PupilResults {
    id: String,
    pub(super) name: String,
    #[serde(flatten)]
    pub(super) tally: AttemptTally,
    /// One for each of `words`. Null where it has not been dealt.
    pub(super) attempts: Vec<Option<FirstAttempt>>,
}

/// What some first attempts that have ended add up to.
#[derive(Default, Serialize, ToSchema)]
pub(super) struct AttemptTally {
    pub(super) played: usize,
    pub(super) won: usize,
    /// Hints included.
    pub(super) misses: usize,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
pub(super) struct FirstAttempt {
    /// Null while the round goes on.
    pub(super) won: Option<bool>,
    pub(super) misses: usize,
}

impl FirstAttempt {
    fn of(round: &Round) -> Self {
        let won = (round.status() != Status::Playing).then(|| round.status() == Status::Won);
        Self { won, misses: round.clues().miss_count() }
    }
}

impl AttemptTally {
    pub(super) fn of<'a>(attempts: impl IntoIterator<Item = &'a Option<FirstAttempt>>) -> Self {
        let mut tally = Self::default();
        for attempt in attempts.into_iter().flatten() {
            let Some(won) = attempt.won else { continue };
            tally.played += 1;
            tally.won += usize::from(won);
            tally.misses += attempt.misses;
        }
        tally
    }
}

impl ClassResults {
    pub(super) fn of(words: &[String], players: Vec<FirstAttempts>, messages: Messages) -> Self {
        let mut unnamed = 0_usize;
        let row = |FirstAttempts { player, name, rounds, .. }| {
            let by_word: HashMap<_, _> =
                rounds.iter().map(|round| (round.secret(), FirstAttempt::of(round))).collect();
            let attempts: Vec<_> =
                words.iter().map(|word| by_word.get(word.as_str()).copied()).collect();
            let name = name.unwrap_or_else(|| {
                unnamed += 1;
                t!(messages, "class-unnamed-pupil", number = unnamed)
            });
            let (id, tally) = (token::fingerprint(&player), AttemptTally::of(&attempts));
            PupilResults { id, name, tally, attempts }
        };
        let pupils: Vec<_> = players.into_iter().map(row).collect();
        let column = |(place, word): (usize, &String)| WordResults {
            word: word.clone(),
            tally: AttemptTally::of(pupils.iter().map(|pupil| &pupil.attempts[place])),
        };
        Self { words: words.iter().enumerate().map(column).collect(), pupils }
    }
}

impl Teacher {
    /// How one of their classes is doing.
    pub async fn results(&self, id: &str) -> Result<ClassResults> {
        let class = self.own(id).await?;
        let players = self.guesser.store()?.first_attempts(id.into()).await?;
        Ok(ClassResults::of(&class.list.words, players, PLAY.speak(self.guesser.language)))
    }

    /// The same as a CSV file, for the Excel of their language.
    pub async fn spreadsheet(&self, id: &str) -> Result<String> {
        Ok(spreadsheet::write(&self.results(id).await?, PLAY.speak(self.guesser.language)))
    }

    /// Forgets a pupil and their rounds, if they are still there.
    pub async fn remove_pupil(&self, id: &str, pupil: &str) -> Result<()> {
        self.own(id).await?;
        let store = self.guesser.store()?;
        let players = store.first_attempts(id.into()).await?;
        if let Some(found) = players.iter().find(|it| token::fingerprint(&it.player) == pupil) {
            store.remove_pupil(id.into(), found.player).await?;
        }
        Ok(())
    }
}
