//! Finding words and moves, meanings, and house words.

use axum::Json;
use axum::response::Response;
use slovoteka_service::dictionary::{
    FoundMoves, FoundWords, HouseEdit, HouseImport, HouseView, ImportOptions, Meaning,
    PositionQuery, Sought, WordLookup,
};
use slovoteka_service::search::WordQuery;
use slovoteka_service::{Caller, MAX_HOUSE_BYTES, Owner};

use crate::extract::Upload;
use crate::{Answer, As, Body, Query, Refused, Routes, attachment, routes};

pub(crate) fn routes() -> Routes {
    routes!(find_words, find_moves, meaning, house_words, edit_house_words, look_up, export, import)
}

/// Finds words by pattern and by letters, with the house words applied.
#[utoipa::path(
    get, path = "/api/words", params(WordQuery),
    responses((status = OK, body = FoundWords)),
)]
async fn find_words(As(caller): As<Caller>, Query(query): Query<WordQuery>) -> Answer<FoundWords> {
    Ok(Json(caller.find_words(query).await?))
}

/// Finds the best moves in a position.
#[utoipa::path(
    post, path = "/api/moves",
    request_body = PositionQuery, responses((status = OK, body = FoundMoves)),
)]
async fn find_moves(
    As(caller): As<Caller>,
    Body(query): Body<PositionQuery>,
) -> Answer<FoundMoves> {
    Ok(Json(caller.find_moves(query).await?))
}

/// Tells what a word means.
#[utoipa::path(
    get, path = "/api/meanings", params(Sought),
    responses((status = OK, body = Meaning)),
)]
async fn meaning(As(caller): As<Caller>, Query(sought): Query<Sought>) -> Answer<Meaning> {
    Ok(Json(caller.meaning(sought).await?))
}

/// Lists the house words.
#[utoipa::path(
    get, path = "/api/house-words", security(("owner" = [])),
    responses((status = OK, body = HouseView)),
)]
async fn house_words(As(owner): As<Owner>) -> Answer<HouseView> {
    Ok(Json(owner.house_words().await?))
}

/// Keeps, bans and forgets words: all of them, or none.
#[utoipa::path(
    post, path = "/api/house-words", security(("owner" = [])),
    request_body = HouseEdit, responses((status = OK, body = HouseView)),
)]
async fn edit_house_words(
    As(owner): As<Owner>,
    Body(edit): Body<HouseEdit, MAX_HOUSE_BYTES>,
) -> Answer<HouseView> {
    Ok(Json(owner.edit_house_words(edit).await?))
}

/// Says whether a word is listed, kept or banned.
#[utoipa::path(
    get, path = "/api/house-words/lookup", security(("owner" = [])), params(Sought),
    responses((status = OK, body = WordLookup)),
)]
async fn look_up(As(owner): As<Owner>, Query(sought): Query<Sought>) -> Answer<WordLookup> {
    Ok(Json(owner.look_up(sought).await?))
}

/// Adds the words of a word file, in any of its encodings.
#[utoipa::path(
    post, path = "/api/house-words/file", security(("owner" = [])), params(ImportOptions),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = HouseImport)),
)]
async fn import(
    As(owner): As<Owner>,
    Query(options): Query<ImportOptions>,
    Upload(bytes): Upload<MAX_HOUSE_BYTES>,
) -> Answer<HouseImport> {
    Ok(Json(owner.import_house_words(bytes, options).await?))
}

/// Gives the house words as a text file, which imports back whole.
#[utoipa::path(
    get, path = "/api/house-words/file", security(("owner" = [])),
    responses((status = OK, body = String, content_type = "text/plain")),
)]
async fn export(As(owner): As<Owner>) -> Result<Response, Refused> {
    Ok(attachment("house-words.txt", owner.export_house_words().await?))
}
