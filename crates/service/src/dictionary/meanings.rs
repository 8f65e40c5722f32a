//! What words mean.

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::HouseWord;
use slovoteka_lexicon::builtin::Data;
use slovoteka_lexicon::meanings::{self, Article};
use utoipa::{IntoParams, ToSchema};

use crate::Caller;
use crate::error::{Error, Result};

/// A word to look up.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Sought {
    /// In any case. Е may stand for Ё.
    pub(super) word: String,
}

/// What the built-in dictionary says of a word.
#[derive(Serialize, ToSchema)]
pub struct Meaning {
    word: String,
    /// `en` for a word in Latin letters, and else `ru`.
    language: &'static str,
    /// In lower case with an acute, once for each way to say it. Null if that is unknown or plain.
    stressed: Option<String>,
    /// Empty if no definition is built in.
    articles: Vec<MeaningArticle>,
    /// The address of the word's page in Wiktionary, which may not exist.
    wiktionary: String,
}

#[derive(Serialize, ToSchema)]
struct MeaningArticle {
    /// The word in its true spelling, or the word that it is a form of.
    headword: String,
    senses: Vec<String>,
    /// Who wrote them: `wiktionary`, `wordnet` or `model`.
    source: &'static str,
}

pub(super) fn read_word(typed: &str) -> Result<HouseWord> {
    HouseWord::new(typed).ok_or_else(|| Error::bad_word(typed))
}

impl Caller {
    /// Tells what a word means.
    pub async fn meaning(&self, sought: Sought) -> Result<Meaning> {
        let word = read_word(&sought.word)?;
        let (word, language) = (word.as_str(), meanings::language_of(word.as_str()));
        for data in [Data::Words(language), Data::Meanings(language)] {
            self.service.home().need(data).await?;
        }
        let articles = meanings::look_up(word);
        let own = articles.first().filter(|article| article.headword == word);
        let stressed = own.map_or_else(|| meanings::stressed(word), |own| own.stressed.clone());
        let articles = articles.into_iter().map(|Article { headword, senses, source, .. }| {
            MeaningArticle { headword, senses, source: source.code() }
        });
        // A word is letters alone, and browsers escape those themselves.
        let (page, language) = (meanings::true_spelling(word).to_lowercase(), language.code());
        Ok(Meaning {
            word: word.into(),
            language,
            stressed,
            articles: articles.collect(),
            wiktionary: format!("https://{language}.wiktionary.org/wiki/{page}"),
        })
    }
}
