//! What words mean.

use axum::Json;
use serde::{Deserialize, Serialize};
use slovoteka_lexicon::{HouseWord, meanings};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::error::{Error, Result};
use crate::http::Query;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(explain_word))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Sought {
    /// In any case. Е may stand for Ё.
    word: String,
}

#[derive(Serialize, ToSchema)]
struct Meaning {
    word: String,
    /// `en` for a word in Latin letters, and else `ru`.
    language: &'static str,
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
}

/// Tells what a word means.
#[utoipa::path(get, path = "/api/meanings", params(Sought), responses((status = OK, body = Meaning)))]
async fn explain_word(Query(sought): Query<Sought>) -> Result<Json<Meaning>> {
    let word = HouseWord::new(&sought.word).ok_or_else(|| Error::bad_word(&sought.word))?;
    let word = word.as_str();
    let language = meanings::language_of(word).code();
    let articles = meanings::look_up(word)
        .into_iter()
        .map(|article| MeaningArticle { headword: article.headword, senses: article.senses });
    // A word is letters alone, and browsers escape those themselves.
    let page = meanings::true_spelling(word).to_lowercase();
    Ok(Json(Meaning {
        word: word.into(),
        language,
        articles: articles.collect(),
        wiktionary: format!("https://{language}.wiktionary.org/wiki/{page}"),
    }))
}
