//! The words that Hangman picks from.

use std::collections::HashMap;
use std::sync::Arc;

use slovoteka_hangman::Level;
use slovoteka_lexicon::{HouseWords, Language, WordList, WordSource, builtin};

use super::{Lists, Words};
use crate::error::Result;
use crate::thinkers::Thinkers;

// Held across a build, so that a level is ranked once and not by every waiting player.
pub(super) type Pools = tokio::sync::Mutex<HashMap<(WordSource, Option<Level>), Pool>>;

/// Secrets, and what they were made from.
pub(super) struct Pool {
    words: Arc<Words>,
    house: Arc<HouseWords>,
    secrets: Arc<WordList>,
}

impl Words {
    /// The secrets as the terminal has them, without house words.
    pub(crate) fn plain_secrets(&self) -> &WordList {
        match self.source {
            WordSource::Builtin(language) => builtin::secrets(language),
            WordSource::File(_) => self.plain_list(),
        }
    }
}

impl Lists {
    /// The list that was named, or `./data/words.txt`, or the built-in one of `language`.
    pub(crate) async fn for_hangman(&self, language: Language) -> Result<Arc<Words>> {
        let source = if self.is_named {
            self.given.clone()
        } else {
            WordSource::usual_for_hangman(language)
        };
        let words = self.fetch(&source, false).await?;
        match words.trouble.as_deref() {
            Some(trouble) => Err(trouble.clone().into()),
            None => Ok(words),
        }
    }

    /// Hangman's secrets of one level or of all, less the banned words.
    pub(crate) async fn secrets(
        &self,
        language: Language,
        level: Option<Level>,
        thinkers: &Thinkers,
    ) -> Result<Arc<WordList>> {
        let (words, house) = (self.for_hangman(language).await?, self.house.words().await?);
        let (mut pools, key) = (self.pools.lock().await, (words.source.clone(), level));
        let is_current =
            |pool: &&Pool| Arc::ptr_eq(&pool.words, &words) && Arc::ptr_eq(&pool.house, &house);
        if let Some(pool) = pools.get(&key).filter(is_current) {
            return Ok(pool.secrets.clone());
        }
        let pool = thinkers.quickly(move || Pool::new(words, house, level)).await?;
        let secrets = pool.secrets.clone();
        pools.insert(key, pool);
        Ok(secrets)
    }
}

impl Pool {
    fn new(words: Arc<Words>, house: Arc<HouseWords>, level: Option<Level>) -> Self {
        let (plain, ruled) = (words.plain_secrets(), house.apply(words.plain_secrets()));
        let is_allowed = |word| ruled.as_ref().is_none_or(|ruled| ruled.contains(word));
        let mut secrets: WordList = plain.iter().filter(|entry| is_allowed(entry.word)).collect();
        if let Some(level) = level {
            secrets = level.words(&secrets);
        }
        Self { secrets: Arc::new(secrets), words, house }
    }
}
