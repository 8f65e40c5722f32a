//! Guesses, clues and hints. Sending any of them again costs nothing.

use serde::Deserialize;
use slovoteka_hangman::{Answer, Hideout, Mode, Refusal, Status};
use slovoteka_messages::t;
use slovoteka_store::{Origin, SavedRound, Scorer, StoreError};
use utoipa::ToSchema;

use super::dealing::RECENT_ROUNDS;
use super::guesser::language_of;
use super::{Guesser, RoundView};
use crate::Lane;
use crate::error::{Code, Error, Result};

/// A letter to try.
#[derive(Deserialize, ToSchema)]
pub struct LetterGuess {
    /// In either case.
    letter: String,
}

/// The moment at which a hint is wanted.
#[derive(Deserialize, ToSchema)]
pub struct LetterHint {
    /// The round's `steps` as the player last saw it.
    steps: usize,
}

impl Guesser {
    /// One of their rounds.
    pub async fn round(&self, id: &str) -> Result<RoundView> {
        Ok(RoundView::of(&self.saved(id).await?))
    }

    /// Guesses a letter. One that was tried, or comes after the end, changes nothing.
    pub async fn guess(&self, id: &str, LetterGuess { letter }: LetterGuess) -> Result<RoundView> {
        loop {
            let mut saved = self.saved(id).await?;
            let answer = if saved.origin == Origin::Own(Mode::Evil) {
                self.dodge(&mut saved, letter.clone()).await?
            } else {
                saved.round.guess(&letter)
            };
            let key = match answer {
                Ok(_) if !self.advance(&saved).await? => continue,
                Ok(_) | Err(Refusal::Repeated { .. } | Refusal::Over) => {
                    return Ok(RoundView::of(&saved));
                }
                Err(Refusal::OtherAlphabet) => "hangman-other-alphabet",
                Err(_) => "hangman-one-letter",
            };
            return Err(Error::worded(Code::BadGuess, move |messages| t!(messages, key)));
        }
    }

    async fn dodge(
        &self,
        saved: &mut SavedRound,
        letter: String,
    ) -> Result<Result<Answer, Refusal>> {
        let secrets = self.service.secrets(language_of(saved), Mode::Evil).await?;
        let mut played = self.store()?.hangman_rounds(self.key, None, RECENT_ROUNDS).await?;
        played.retain(|it| it.origin == saved.origin && it.round.status() != Status::Playing);
        let seed = u64::from_str_radix(&saved.id, 16).unwrap_or_default();
        let mut round = saved.round.clone();
        let dodge = move || {
            let played = played.iter().map(|it| it.round.secret());
            (round.guess_dodged_in(&letter, &Hideout::new(secrets.list(), seed, played)), round)
        };
        let (answer, round) = self.service.home().compute(Lane::Quick, dodge).await?;
        saved.round = round;
        Ok(answer)
    }

    /// Shows the round's clue from now on, if it has one. It costs nothing.
    pub async fn open_clue(&self, id: &str) -> Result<RoundView> {
        loop {
            let mut saved = self.saved(id).await?;
            if saved.round.is_clue_open() || saved.round.open_clue().is_none() {
                return Ok(RoundView::of(&saved));
            }
            match self.store()?.revise_hangman_round(saved.clone()).await {
                Err(StoreError::Conflict) => {}
                written => return Ok(written.map(|()| RoundView::of(&saved))?),
            }
        }
    }

    /// Opens a letter at the price of a miss. It changes nothing if the round has moved on, or has
    /// one miss left.
    pub async fn take_hint(&self, id: &str, LetterHint { steps }: LetterHint) -> Result<RoundView> {
        let mut saved = self.saved(id).await?;
        let is_given = saved.round.clues().steps().len() == steps && saved.round.hint().is_some();
        if is_given && !self.advance(&saved).await? {
            saved = self.saved(id).await?;
        }
        Ok(RoundView::of(&saved))
    }

    /// Whether the step was saved. It is not if another came first.
    async fn advance(&self, saved: &SavedRound) -> Result<bool> {
        let scorer = Scorer::new(&self.circle, saved.round.guesser());
        match self.store()?.advance_hangman_round_for(Some(scorer), saved.clone()).await {
            Err(StoreError::Conflict) => Ok(false),
            written => Ok(written.map(|()| true)?),
        }
    }
}
