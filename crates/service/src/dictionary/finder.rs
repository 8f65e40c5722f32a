//! The word finder.

use serde::Serialize;
use slovoteka_lexicon::find::Pattern;
use utoipa::ToSchema;

use crate::Caller;
use crate::error::Result;
use crate::search::{Search, WordPage, WordQuery};
use crate::view::WordsView;

/// A page of the words that fit.
#[derive(Serialize, ToSchema)]
pub struct FoundWords {
    #[serde(flatten)]
    page: WordPage,
    /// The pattern in capitals, if it has no wildcards.
    plain_word: Option<String>,
    words: WordsView,
}

impl Caller {
    /// Finds words by pattern and by letters, with the house words applied.
    pub async fn find_words(&self, query: WordQuery) -> Result<FoundWords> {
        let (search, lists) = (query.search()?, self.service.lists());
        let words = match (query.language()?, search.named_letters()) {
            (Some(language), _) => lists.for_letters(language.letters()).await?,
            (None, named) if !named.is_empty() => lists.for_letters(&named).await?,
            (None, _) if lists.is_default() => lists.for_letters(self.language.letters()).await?,
            (None, _) => lists.given().await?,
        };
        Ok(FoundWords {
            page: self.service.home().find(&words, Search::Words(query)).await?,
            plain_word: search.pattern.as_ref().and_then(Pattern::plain_word),
            words: WordsView::new(&words, self.messages()),
        })
    }
}
