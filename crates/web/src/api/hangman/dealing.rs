//! Beginning a round, or finding the one to go on with.

use std::collections::HashSet;

use axum::Json;
use axum::extract::State;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;
use slovoteka_hangman::{Date, Level, Mode, Round, Status, word_of_the_day};
use slovoteka_lexicon::{Language, WordList};
use slovoteka_store::{Origin, SavedRound, StoreError};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::sharing::MAX_WORDS;
use super::statistics::plausible;
use super::view::RoundView;
use super::{Player, Routes, secret};
use crate::app::{App, Shared};
use crate::error::{Error, Result};
use crate::http::Body;
use crate::speech::Speech;
use crate::token;

/// A secret does not come again within this many rounds, if the list is long enough.
const RECENT_ROUNDS: u32 = 200;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(begin))
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "mode", rename_all = "snake_case")]
enum RoundWish {
    Random {
        /// `easy`, `normal` or `hard`. Without it, any word.
        #[schema(value_type = Option<String>)]
        level: Option<Level>,
    },
    Daily {
        /// The player's own date, as `2026-12-25`.
        #[schema(value_type = String)]
        date: Date,
    },
    Evil,
    Friend {
        /// Without it, the unfinished round.
        word: Option<String>,
    },
    Shared {
        /// The id in a friend's or a teacher's link.
        list: String,
    },
}

impl RoundWish {
    /// Rounds of one series follow each other: a new one waits for the last to end.
    fn series(&self, language: Language) -> String {
        let language = language.code();
        match self {
            Self::Random { level } => format!("{} {language}", level.map_or("any", Level::code)),
            Self::Daily { date } => format!("daily {date} {language}"),
            Self::Evil => format!("evil {language}"),
            Self::Friend { .. } => "friend".into(),
            Self::Shared { list } => format!("shared {list}"),
        }
    }

    fn is_met_by(&self, last: &SavedRound) -> bool {
        match (self, &last.origin) {
            (Self::Friend { word: Some(_) }, _) => false,
            (Self::Daily { .. }, _) => true,
            (_, &Origin::Shared { length, .. }) if last.number as usize >= length => true,
            _ => last.round.status() == Status::Playing,
        }
    }
}

/// Gives the unfinished round of a mode, or begins one. A day's round and the last round of a shared
/// list come back even when they have ended.
#[utoipa::path(
    post, path = "/api/hangman/rounds", security(("player" = [])),
    request_body = RoundWish, responses((status = OK, body = RoundView)),
)]
async fn begin(
    State(app): State<Shared>,
    Speech(messages): Speech,
    player: Player,
    Body(wish): Body<RoundWish>,
) -> Result<Json<RoundView>> {
    let language = messages.language();
    let series = wish.series(language);
    let last = app.store.hangman_rounds(player.0, Some(series.clone()), 1).await?.pop();
    if let Some(last) = last.as_ref().filter(|last| wish.is_met_by(last)) {
        return Ok(Json(RoundView::of(last)));
    }
    let (origin, round) = match wish {
        RoundWish::Random { level } => {
            (Origin::Own(Mode::Random(level)), draw(&app, player, language, level).await?)
        }
        RoundWish::Evil => (Origin::Own(Mode::Evil), draw(&app, player, language, None).await?),
        RoundWish::Daily { date } => {
            let (date, words) = (plausible(date)?, app.lists.for_hangman(language).await?);
            let round = app.thinkers.quickly(move || word_of_the_day(words.plain_secrets(), date));
            (Origin::Own(Mode::Daily(date)), round.await?.ok_or(Error::NoSecrets)?)
        }
        RoundWish::Friend { word } => {
            let word = secret(&word.ok_or(Error::NoSuchRound)?, messages)?;
            (Origin::Own(Mode::Friend), Round::new(&word, &WordList::default()))
        }
        RoundWish::Shared { list: id } => {
            let shared = app.store.shared_list(id.clone()).await?.ok_or(Error::NoSuchList)?;
            let list = WordList::of(shared.words.iter().map(String::as_str));
            let played = app.store.hangman_rounds(player.0, Some(series.clone()), MAX_WORDS as u32);
            let round = fresh_round(&list, &played.await?, app.next_seed())?;
            (Origin::Shared { id, length: list.len() }, round)
        }
    };
    let number = last.map_or(1, |last| last.number + 1);
    let saved =
        SavedRound { id: token::id(), number, origin, language: language.code().into(), round };
    match app.store.begin_hangman_round(player.0, series, saved).await {
        Err(StoreError::Conflict) => Err(Error::NoSuchList),
        begun => Ok(Json(RoundView::of(&begun?))),
    }
}

async fn draw(
    app: &App,
    player: Player,
    language: Language,
    level: Option<Level>,
) -> Result<Round> {
    let list = app.lists.secrets(language, level, &app.thinkers).await?;
    let played = app.store.hangman_rounds(player.0, None, RECENT_ROUNDS).await?;
    let seed = app.next_seed();
    app.thinkers.quickly(move || fresh_round(&list, &played, seed)).await?
}

/// A round on a word that is not among the `played`, newest first, or else on the longest unseen.
fn fresh_round(list: &WordList, played: &[SavedRound], seed: u64) -> Result<Round> {
    let mut recent = HashSet::new();
    for word in played.iter().map(|saved| saved.round.secret()) {
        if recent.len() + 1 < list.len() && list.contains(word) {
            recent.insert(word);
        }
    }
    let fresh: Vec<_> = list.iter().filter(|entry| !recent.contains(entry.word)).collect();
    let entry = fresh.choose(&mut ChaCha8Rng::seed_from_u64(seed)).ok_or(Error::NoSecrets)?;
    Ok(Round::new(entry.word, list))
}
