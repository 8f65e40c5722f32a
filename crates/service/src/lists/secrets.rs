//! The words that Hangman picks from.

use std::collections::HashMap;
use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_hangman::{Dealer, Level, Mode, Round, word_of_the_day};
use slovoteka_lexicon::builtin::Data;
use slovoteka_lexicon::file::FileError;
use slovoteka_lexicon::themes::{self, Theme};
use slovoteka_lexicon::{HouseWords, Language, WordList, WordSource};

use super::Lists;
use crate::Lane;
use crate::error::{Code, Result};
use crate::words::{Trouble, Words};

// Held across a build, so that a level is ranked once and not by every waiting player.
pub(super) type Pools = tokio::sync::Mutex<HashMap<(WordSource, Choice), Arc<Secrets>>>;

/// Which of a list's secrets are wanted. Only the built-in ones have themes.
type Choice = (Option<Level>, Option<Theme>);

/// The words that a mode of Hangman deals.
pub struct Secrets {
    words: Arc<Words>,
    house: Arc<HouseWords>,
    /// Those of one level and theme, less the banned ones. None if that is all of them.
    chosen: Option<WordList>,
}

impl Secrets {
    fn new(words: Arc<Words>, house: Arc<HouseWords>, (level, theme): Choice) -> Self {
        let plain = words.plain_secrets();
        let allowed = |ruled: WordList| plain.iter().filter(|it| ruled.contains(it.word)).collect();
        let mut chosen = (!house.is_empty()).then(|| house.apply(plain)).flatten().map(allowed);
        let among = chosen.as_ref().unwrap_or(plain);
        match (words.builtin(), level, theme) {
            (_, None, None) | (None, None, _) => {}
            (None, Some(level), _) => chosen = Some(level.words(among)),
            (Some(language), ..) => {
                let is_wanted = |word: &str| {
                    let own_theme = || themes::look_up(word, language).map(|it| it.theme);
                    level.is_none_or(|level| Level::of_builtin(word, language) == level)
                        && (theme.is_none() || own_theme() == theme)
                };
                chosen = Some(among.iter().filter(|entry| is_wanted(entry.word)).collect());
            }
        }
        Self { words, house, chosen }
    }

    /// The words of a class's list.
    pub(crate) fn of(list: WordList) -> Self {
        let words = Words::built_in(Language::default());
        Self { words: Arc::new(words), house: Arc::default(), chosen: Some(list) }
    }

    /// The list that they were taken from.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// All of them, which is what an evil round hides among.
    pub fn list(&self) -> &WordList {
        self.chosen.as_ref().unwrap_or_else(|| self.words.plain_secrets())
    }

    /// The rounds of `mode` in the order that `seed` decides, each word once. The word of the day
    /// is the same for everyone, so no ban changes it.
    pub fn deal(
        &self,
        mode: Mode,
        seed: u64,
    ) -> Result<Box<dyn ExactSizeIterator<Item = Round> + '_>> {
        let rounds: Box<dyn ExactSizeIterator<Item = _>> = match mode {
            Mode::Daily(date) => {
                Box::new(word_of_the_day(self.words.plain_secrets(), date).into_iter())
            }
            _ => Box::new(Dealer::new(self.list(), ChaCha8Rng::seed_from_u64(seed))),
        };
        match (rounds.len(), mode) {
            (0, _) => Err(Code::NoSecrets.into()),
            // Its secret changes, so nothing can be said of it.
            (_, Mode::Evil) => Ok(rounds),
            _ => Ok(Box::new(rounds.map(|round| self.described(round)))),
        }
    }

    /// `round` with what the list says of its secret.
    fn described(&self, round: Round) -> Round {
        if let Some(clue) = self.words.clue(round.secret()) {
            return round.with_clue(clue);
        }
        match self.words.builtin().and_then(|it| themes::look_up(round.secret(), it)) {
            Some(themed) => round.with_theme(themed),
            None => round,
        }
    }
}

impl Lists {
    /// The list that was named, or `./data/words.txt`, or the built-in one of `language`.
    async fn plain_for_hangman(&self, language: Language) -> Result<Arc<Words>> {
        let usual = || WordSource::usual_for_hangman(language);
        let source = if self.is_named { self.given.clone() } else { usual() };
        let words = self.plain(&source).await?;
        match &words.trouble {
            Some(Trouble::File(error)) => Err(FileError::clone(error).into()),
            _ => Ok(words),
        }
    }

    /// The language of Hangman's list, if it is a built-in one.
    pub(crate) async fn builtin_for_hangman(&self, language: Language) -> Result<Option<Language>> {
        Ok(self.plain_for_hangman(language).await?.builtin())
    }

    /// All the words of Hangman's list, which is what the solver knows.
    pub(crate) async fn for_hangman(&self, language: Language) -> Result<Arc<Words>> {
        self.ready(self.plain_for_hangman(language).await?).await
    }

    /// Hangman's secrets of one level and theme or of all, less the banned words.
    pub(crate) async fn secrets(&self, language: Language, choice: Choice) -> Result<Arc<Secrets>> {
        let (words, house) = (self.plain_for_hangman(language).await?, self.house.words().await?);
        if let Some(language) = words.builtin() {
            self.home.need(Data::Secrets(language)).await?;
            self.home.need(Data::Themes(language)).await?;
        }
        let (mut pools, key) = (self.pools.lock().await, (words.source.clone(), choice));
        let is_current =
            |it: &&Arc<Secrets>| Arc::ptr_eq(&it.words, &words) && Arc::ptr_eq(&it.house, &house);
        if let Some(secrets) = pools.get(&key).filter(is_current) {
            return Ok(secrets.clone());
        }
        let made = self.home.compute(Lane::Quick, move || Secrets::new(words, house, choice));
        let secrets = Arc::new(made.await?);
        pools.insert(key, secrets.clone());
        Ok(secrets)
    }
}
