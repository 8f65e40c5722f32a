//! What the dictionary says of a word that a list lacks.

use slovoteka_lexicon::{Language, NearMiss};

use crate::{Catalog, source, t};

pub(crate) static CATALOG: Catalog = Catalog::new(&[source!("near-misses")]);

/// A sentence that follows the news that `word` is not in a list.
pub fn near_miss(word: &str, miss: &NearMiss, language: Language) -> String {
    let messages = CATALOG.speak(language);
    match miss {
        NearMiss::FormOf(base) => t!(messages, "near-miss-form", word = word, base = base.as_str()),
        NearMiss::Misspelling(meant) => t!(messages, "near-miss-spelling", word = meant.as_str()),
        NearMiss::Name => t!(messages, "near-miss-name"),
        _ => t!(messages, "near-miss-no-noun"),
    }
}
