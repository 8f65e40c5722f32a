//! Beginning a round, or finding the one to go on with.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Deserialize;
use slovoteka_hangman::{Date, Level, Mode, Round, Status};
use slovoteka_lexicon::themes::Theme;
use slovoteka_lexicon::{Language, WordList};
use slovoteka_store::{Origin, SavedRound, StoreError};
use utoipa::ToSchema;

use super::guesser::{player_name, secret};
use super::sharing::{MAX_WORDS, as_set};
use super::{Guesser, RoundView, Secrets};
use crate::dates::plausible;
use crate::error::{Code, Error, Result};
use crate::view::schemas;
use crate::words::Words;
use crate::{Lane, Service, token};

/// A secret does not come again within this many rounds, if the list is long enough.
pub(super) const RECENT_ROUNDS: u32 = 200;

/// Which kind of round is wanted.
#[derive(Deserialize, ToSchema)]
pub struct NewRound {
    #[serde(flatten)]
    #[schema(inline)]
    kind: Kind,
    /// One of several who share this key. Each has their own rounds and statistics.
    player: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "mode", rename_all = "snake_case")]
enum Kind {
    Random {
        /// Without it, any word.
        #[schema(value_type = Option<schemas::Level>)]
        level: Option<Level>,
        /// One of those that `GET /themes` gives. Without it, any.
        theme: Option<String>,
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

impl Kind {
    /// Rounds of one series follow each other: a new one waits for the last to end.
    fn series(&self, language: Language) -> String {
        let language = language.code();
        match self {
            Self::Random { level, theme } => {
                let theme = theme.as_ref().map(|theme| format!(" {theme}")).unwrap_or_default();
                format!("{} {language}{theme}", level.map_or("any", Level::code))
            }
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

impl Service {
    /// What `mode` deals from: the list that was named, or `./data/words.txt`, or the built-in
    /// secrets of `language`.
    pub async fn secrets(&self, language: Language, mode: Mode) -> Result<Arc<Secrets>> {
        let level = if let Mode::Random(level) = mode { level } else { None };
        self.lists().secrets(language, (level, None)).await
    }

    /// All the words of the same list, with the house words applied.
    pub async fn hangman_words(&self, language: Language) -> Result<Arc<Words>> {
        self.lists().for_hangman(language).await
    }
}

impl Guesser {
    /// Gives the unfinished round of a mode, or begins one. A day's round and the last round of a
    /// shared list come back even when they have ended.
    pub async fn begin(&self, NewRound { kind, player }: NewRound) -> Result<RoundView> {
        // A list is its own series, whoever plays it.
        let player = player_name(player)?.filter(|_| !matches!(kind, Kind::Shared { .. }));
        let (store, mut series) = (self.store()?, kind.series(self.language));
        series.extend(player.iter().flat_map(|name| ["\n", name.as_str()]));
        let last = store.hangman_rounds(self.key, Some(series.clone()), 1).await?.pop();
        if let Some(last) = last.as_ref().filter(|last| kind.is_met_by(last)) {
            return Ok(RoundView::of(last));
        }
        let (origin, round) = match kind {
            Kind::Random { level, theme: None } => self.deal_own(Mode::Random(level)).await?,
            Kind::Random { level, theme: Some(code) } => {
                let theme = Theme::from_code(&code).ok_or_else(|| Error::malformed("theme"))?;
                let secrets = self.service.themed_secrets(self.language, level, theme).await?;
                self.deal_from(secrets, Mode::Random(level)).await?
            }
            Kind::Evil => self.deal_own(Mode::Evil).await?,
            Kind::Daily { date } => {
                self.deal_own(Mode::Daily(plausible(date, self.service.home())?)).await?
            }
            Kind::Friend { word } => {
                let word = secret(&word.ok_or(Code::NoSuchRound)?)?;
                (Origin::Own(Mode::Friend), Round::new(&word, &WordList::default()))
            }
            Kind::Shared { list: id } => {
                let class = self.class(&id).await?;
                let secrets =
                    Secrets::of(WordList::of(class.list.words.iter().map(String::as_str)));
                let played = store.hangman_rounds(self.key, Some(series.clone()), MAX_WORDS as u32);
                let (played, seed) = (played.await?, self.service.next_seed());
                let round = fresh_round(&secrets, Mode::Random(None), &played, seed)?;
                (Origin::Shared { id, length: secrets.list().len() }, as_set(&class, round))
            }
        };
        let round = match player {
            Some(name) => round.guessed_by(name.as_str()),
            None => round,
        };
        let (id, number) = (token::id(self.service.home()), last.map_or(1, |last| last.number + 1));
        let saved = SavedRound { id, number, origin, language: self.language.code().into(), round };
        match store.begin_hangman_round(self.key, series, saved).await {
            Err(StoreError::Conflict) => Err(Code::NoSuchList.into()),
            begun => Ok(RoundView::of(&begun?)),
        }
    }

    async fn deal_own(&self, mode: Mode) -> Result<(Origin, Round)> {
        self.deal_from(self.service.secrets(self.language, mode).await?, mode).await
    }

    async fn deal_from(&self, secrets: Arc<Secrets>, mode: Mode) -> Result<(Origin, Round)> {
        let (played, seed) = match mode {
            Mode::Daily(_) => (Vec::new(), 0),
            _ => {
                let played = self.store()?.hangman_rounds(self.key, None, RECENT_ROUNDS).await?;
                (played, self.service.next_seed())
            }
        };
        let deal = move || fresh_round(&secrets, mode, &played, seed);
        Ok((Origin::Own(mode), self.service.home().compute(Lane::Quick, deal).await??))
    }
}

/// A round on a word that is not among the `played`, newest first, or else on the longest unseen.
fn fresh_round(secrets: &Secrets, mode: Mode, played: &[SavedRound], seed: u64) -> Result<Round> {
    let (list, mut recent) = (secrets.list(), HashSet::new());
    for word in played.iter().map(|saved| saved.round.secret()) {
        if recent.len() + 1 < list.len() && list.contains(word) {
            recent.insert(word);
        }
    }
    let fresh = secrets.deal(mode, seed)?.find(|round| !recent.contains(round.secret()));
    Ok(fresh.ok_or(Code::NoSecrets)?)
}
