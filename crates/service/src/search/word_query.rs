//! What the word finder is asked.

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::Language;
use slovoteka_lexicon::file::MAX_LETTERS;
use slovoteka_lexicon::find::{Letters, Pattern, Search};
use slovoteka_messages::t;
use utoipa::IntoParams;

use crate::error::{Code, Error, Result};

/// A pattern, letters, or both.
#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WordQuery {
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
    pub(crate) fn search(&self) -> Result<Search> {
        let refusal = |key: &'static str| {
            Error::worded(Code::BadQuery, move |messages| t!(messages, key, most = MAX_LETTERS))
        };
        if self.min_length.zip(self.max_length).is_some_and(|(least, most)| least > most) {
            return Err(refusal("finder-bad-lengths"));
        }
        let letters = match (self.anagram.as_deref(), self.rack.as_deref()) {
            (Some(_), Some(_)) => {
                return Err(Error::malformed("expected either `anagram` or `rack`"));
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

    pub(crate) fn language(&self) -> Result<Option<Language>> {
        let unknown = || Error::malformed("expected `language` to be `ru` or `en`");
        self.language.as_deref().map(|it| Language::from_code(it).ok_or_else(unknown)).transpose()
    }

    pub(super) fn offset(&self) -> usize {
        self.offset.unwrap_or_default()
    }
}
