//! The words that the owner keeps and bans.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use slovoteka_lexicon::{Commonness, HouseFile, HouseWord, HouseWords, Ruling};
use slovoteka_messages::{Describe, Messages, t};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::viewer::FromOwner;
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::{Body, Query, Upload};
use crate::speech::Speech;
use crate::view::WordsView;
use slovoteka_service::MAX_HOUSE_WORDS;

/// Room for the most house words at their longest, in any encoding.
const MAX_BYTES: usize = 4 << 20;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_house_words, edit_house_words))
        .routes(routes!(look_up_word))
        .routes(routes!(export_house_words, import_house_words))
}

/// The house words, in alphabetical order.
#[derive(Serialize, ToSchema)]
struct HouseView {
    kept: Vec<String>,
    banned: Vec<String>,
}

impl HouseView {
    fn new(words: &HouseWords) -> Self {
        let with = |ruling| words.with(ruling).map(|word| word.as_str().into()).collect();
        Self { kept: with(Ruling::Kept), banned: with(Ruling::Banned) }
    }
}

/// Lists the house words.
#[utoipa::path(get, path = "/api/house-words", security(("owner" = [])), responses((status = OK, body = HouseView)))]
async fn list_house_words(State(app): State<Shared>, _: FromOwner) -> Result<Json<HouseView>> {
    Ok(Json(HouseView::new(&*app.lists.house.words().await?)))
}

/// Changes to make, in this order: `forget`, `keep`, `ban`.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
struct HouseEdit {
    /// Words to leave to the lists again.
    forget: Vec<String>,
    keep: Vec<String>,
    ban: Vec<String>,
}

/// Keeps, bans and forgets words: all of them, or none.
#[utoipa::path(post, path = "/api/house-words", security(("owner" = [])), request_body = HouseEdit, responses((status = OK, body = HouseView)))]
async fn edit_house_words(
    State(app): State<Shared>,
    _: FromOwner,
    Speech(messages): Speech,
    Body(edit): Body<HouseEdit, MAX_BYTES>,
) -> Result<Json<HouseView>> {
    let read = |typed: &[String]| typed.iter().map(|one| word(one)).collect::<Result<Vec<_>>>();
    let (forget, keep, ban) = (read(&edit.forget)?, read(&edit.keep)?, read(&edit.ban)?);
    let edited = app.lists.house.edit(move |words| {
        forget.iter().for_each(|word| words.forget(word));
        words.extend(keep.into_iter().map(|word| (word, Ruling::Kept)));
        words.extend(ban.into_iter().map(|word| (word, Ruling::Banned)));
    });
    let words = edited.await?.ok_or_else(|| too_many(messages))?;
    Ok(Json(HouseView::new(&words)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Sought {
    /// The word, as it was typed.
    word: String,
}

/// What the dictionary and the house say of a word.
#[derive(Serialize, ToSchema)]
struct WordLookup {
    /// The word as lists spell it: ЁЖ for `еж`.
    word: String,
    /// The list that a new game in its alphabet would get.
    #[schema(value_type = Object)]
    words: WordsView,
    /// Its spellings with Е and Ё in that list, house words aside.
    listed: Vec<String>,
    /// Whether any of those is a well-known word.
    well_known: bool,
    kept: bool,
    banned: bool,
}

/// Looks a word up.
#[utoipa::path(get, path = "/api/house-words/lookup", security(("owner" = [])), params(Sought), responses((status = OK, body = WordLookup)))]
async fn look_up_word(
    State(app): State<Shared>,
    _: FromOwner,
    Speech(messages): Speech,
    Query(sought): Query<Sought>,
) -> Result<Json<WordLookup>> {
    let word = word(&sought.word)?;
    let house = app.lists.house.words().await?;
    let words = app.lists.for_word(&word).await?;
    let listed = word.spellings_in(words.plain_list());
    let word = match listed[..] {
        [only] if house.ruling(&word).is_none() => HouseWord::new(only.word).unwrap_or(word),
        _ => word,
    };
    let ruling = house.ruling(&word);
    Ok(Json(WordLookup {
        word: word.as_str().into(),
        words: WordsView::new(&words, messages),
        listed: listed.iter().map(|entry| entry.word.into()).collect(),
        well_known: listed.iter().any(|entry| entry.commonness >= Commonness::WELL_KNOWN),
        kept: ruling == Some(Ruling::Kept),
        banned: ruling == Some(Ruling::Banned),
    }))
}

/// Gives the house words as a text file, which imports back whole.
#[utoipa::path(get, path = "/api/house-words/file", security(("owner" = [])), responses((status = OK, body = String, content_type = "text/plain")))]
async fn export_house_words(
    State(app): State<Shared>,
    _: FromOwner,
    Speech(messages): Speech,
) -> Result<Response> {
    let words = app.lists.house.words().await?.to_text();
    // The byte order mark tells Notepad and Excel that this is UTF-8.
    let text = format!("\u{FEFF}# {}\n{words}", t!(messages, "house-file-heading"));
    let saved_as = [(header::CONTENT_DISPOSITION, "attachment; filename=\"house-words.txt\"")];
    Ok((saved_as, text).into_response())
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct ImportOptions {
    /// Bans all the file's words in place of keeping them.
    ban: bool,
}

/// The house words after an import.
#[derive(Serialize, ToSchema)]
struct HouseImport {
    #[serde(flatten)]
    words: HouseView,
    /// How many different words the file holds.
    read: usize,
    /// Its entries that are no words, a sentence a line.
    skipped: String,
}

/// Adds the words of a word file, in any of its encodings.
#[utoipa::path(post, path = "/api/house-words/file", security(("owner" = [])), params(ImportOptions), request_body(content = String, content_type = "text/plain"), responses((status = OK, body = HouseImport)))]
async fn import_house_words(
    State(app): State<Shared>,
    _: FromOwner,
    Speech(messages): Speech,
    Query(options): Query<ImportOptions>,
    Upload(bytes): Upload<MAX_BYTES>,
) -> Result<Json<HouseImport>> {
    let usual = if options.ban { Ruling::Banned } else { Ruling::Kept };
    let parsed = tokio::task::spawn_blocking(move || HouseFile::parse(&bytes, usual)).await?;
    let file = parsed.map_err(|cause| Error::Unusable {
        code: "bad_word_file",
        message: cause.describe(messages.language()),
    })?;
    let (read, skipped) = (file.words.len(), file.skipped.describe(messages.language()));
    let edited = app.lists.house.edit(move |words| {
        words.extend(file.words.iter().map(|(word, ruling)| (word.clone(), ruling)));
    });
    let words = edited.await?.ok_or_else(|| too_many(messages))?;
    Ok(Json(HouseImport { words: HouseView::new(&words), read, skipped }))
}

fn word(typed: &str) -> Result<HouseWord> {
    HouseWord::new(typed).ok_or_else(|| Error::bad_word(typed))
}

fn too_many(messages: Messages) -> Error {
    let message = t!(messages, "house-too-many", limit = MAX_HOUSE_WORDS);
    Error::Unusable { code: "too_many_words", message }
}
