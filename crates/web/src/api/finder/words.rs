//! The word finder.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use slovoteka_lexicon::file::MAX_LETTERS;
use slovoteka_lexicon::find::{Letters, Pattern, Search};
use slovoteka_lexicon::{Commonness, Entry, Language};
use slovoteka_messages::{Messages, t};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use crate::api::Routes;
use crate::app::{App, Shared};
use crate::error::{Error, Result};
use crate::http::Query;
use crate::lists::Words;
use crate::speech::Speech;
use crate::view::WordsView;

const PAGE_WORDS: usize = 200;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(find_words))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct WordQuery {
    /// A word, in which `?` is any one letter and `*` any run.
    pattern: Option<String>,
    /// Letters that must all be used. `?` is a blank.
    anagram: Option<String>,
    /// Letters of which some may be used. `?` is a blank.
    rack: Option<String>,
    min_length: Option<usize>,
    max_length: Option<usize>,
    /// Only well-known words.
    common: Option<bool>,
    /// `ru` or `en`. Without it, the letters of the query choose the list.
    language: Option<String>,
    /// How many of the words to pass over.
    offset: Option<usize>,
}

impl WordQuery {
    fn search(&self, messages: Messages) -> Result<Search> {
        let refusal = |key| Error::Unusable {
            code: "bad_query",
            message: t!(messages, key, most = MAX_LETTERS),
        };
        if self.min_length.zip(self.max_length).is_some_and(|(least, most)| least > most) {
            return Err(refusal("finder-bad-lengths"));
        }
        let letters = match (self.anagram.as_deref(), self.rack.as_deref()) {
            (Some(_), Some(_)) => {
                return Err(Error::Malformed("expected either `anagram` or `rack`".into()));
            }
            (anagram, rack) => anagram.map(Letters::anagram).or(rack.map(Letters::rack)),
        };
        let pattern = self.pattern.as_deref().map(Pattern::new);
        Ok(Search {
            pattern: pattern.transpose().map_err(|_| refusal("finder-bad-pattern"))?,
            letters: letters.transpose().map_err(|_| refusal("finder-bad-letters"))?,
            shortest: self.min_length,
            longest: self.max_length,
            common_only: self.common.unwrap_or_default(),
        })
    }

    async fn list(&self, app: &App, search: &Search, messages: Messages) -> Result<Arc<Words>> {
        let unknown = || Error::Malformed("expected `language` to be `ru` or `en`".into());
        let letters = match (&self.language, search.named_letters()) {
            (Some(code), _) => Language::from_code(code).ok_or_else(unknown)?.letters().into(),
            (None, named) if !named.is_empty() => named,
            (None, _) if app.lists.is_default() => messages.language().letters().into(),
            (None, _) => return Ok(app.lists.for_new_game().await?),
        };
        app.lists.for_letters(&letters).await
    }
}

/// A page of the words that fit.
#[derive(Serialize, ToSchema)]
struct FoundWords {
    /// Well-known words first. Words from a rack come longest first, and so within each length.
    found: Vec<FoundWord>,
    total: usize,
    /// The offset of the next page, if there is one.
    next: Option<usize>,
    /// The pattern in capitals, if it has no wildcards.
    plain_word: Option<String>,
    words: WordsView,
}

#[derive(Serialize, ToSchema)]
struct FoundWord {
    word: String,
    common: bool,
}

/// Finds words by pattern and by letters, with the house words applied.
#[utoipa::path(get, path = "/api/words", params(WordQuery), responses((status = OK, body = FoundWords)))]
async fn find_words(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Query(query): Query<WordQuery>,
) -> Result<Json<FoundWords>> {
    let search = query.search(messages)?;
    let words = query.list(&app, &search, messages).await?;
    let offset = query.offset.unwrap_or_default();
    let find = move || {
        let is_common = |entry: &Entry| entry.commonness >= Commonness::WELL_KNOWN;
        let mut found = search.run(words.list());
        found.sort_by_key(|entry| {
            let length = search.letters.as_ref().map(|_| entry.word.chars().count());
            Reverse((length, is_common(entry)))
        });
        let page = found.iter().skip(offset).take(PAGE_WORDS);
        FoundWords {
            found: page
                .map(|entry| FoundWord { word: entry.word.into(), common: is_common(entry) })
                .collect(),
            total: found.len(),
            next: offset.checked_add(PAGE_WORDS).filter(|&next| next < found.len()),
            plain_word: search.pattern.as_ref().and_then(Pattern::plain_word),
            words: WordsView::new(&words, messages),
        }
    };
    // A scan of a whole list can outlast a bot's turn, so it must not wait in that line.
    Ok(Json(app.thinkers.slowly(find).await?))
}
