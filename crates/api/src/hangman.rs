//! Hangman.

use axum::Json;
use axum::http::StatusCode;
use slovoteka_service::dictionary::{FilePart, ListReading, ReadingOptions};
use slovoteka_service::hangman::{
    Day, GuessRemark, Guesser, HangmanStatistics, LetterGuess, LetterHint, ListReport, ListSummary,
    NewList, NewRound, OwnStatistics, PackedList, Riddle, RiddleGuess, RoundView, ThemesOffered,
    UnpackedList, Whose,
};
use slovoteka_service::{Caller, MAX_CLASS_BYTES, MAX_CLASS_JSON_BYTES};

use crate::client::{GameLimit, RoundLimit, Via};
use crate::extract::Upload;
use crate::{Answer, As, Body, Params, Query, Refused, Routes, routes};

pub(crate) fn routes() -> Routes {
    routes!(
        begin, round, guess, take_hint, remarks, solve, statistics, read, share, classes, unpack,
        report, delete
    )
    .merge(routes!(themes, open_clue, own_statistics, forget_player))
}

/// Gives the unfinished round of a mode, or begins one. A day's round and the last round of a shared
/// list come back even when they have ended.
#[utoipa::path(
    post, path = "/api/hangman/rounds", security(("player" = [])),
    request_body = NewRound, responses((status = OK, body = RoundView)),
)]
async fn begin(
    _: RoundLimit,
    As(guesser): As<Guesser>,
    Body(new): Body<NewRound>,
) -> Answer<RoundView> {
    Ok(Json(guesser.begin(new).await?))
}

/// A round as its player sees it.
#[utoipa::path(
    get, path = "/api/hangman/rounds/{id}", security(("player" = [])),
    responses((status = OK, body = RoundView)),
)]
async fn round(As(guesser): As<Guesser>, Params(id): Params<String>) -> Answer<RoundView> {
    Ok(Json(guesser.round(&id).await?))
}

/// Guesses a letter. One that was tried, or comes after the end, changes nothing.
#[utoipa::path(
    post, path = "/api/hangman/rounds/{id}/guesses", security(("player" = [])),
    request_body = LetterGuess, responses((status = OK, body = RoundView)),
)]
async fn guess(
    As(guesser): As<Guesser>,
    Params(id): Params<String>,
    Body(guess): Body<LetterGuess>,
) -> Answer<RoundView> {
    Ok(Json(guesser.guess(&id, guess).await?))
}

/// The themes of the list that Hangman deals from.
#[utoipa::path(get, path = "/api/hangman/themes", responses((status = OK, body = ThemesOffered)))]
async fn themes(As(caller): As<Caller>) -> Answer<ThemesOffered> {
    Ok(Json(caller.hangman_themes().await?))
}

/// Shows the round's clue from now on, if it has one. It costs nothing.
#[utoipa::path(
    post, path = "/api/hangman/rounds/{id}/clue", security(("player" = [])),
    responses((status = OK, body = RoundView)),
)]
async fn open_clue(As(guesser): As<Guesser>, Params(id): Params<String>) -> Answer<RoundView> {
    Ok(Json(guesser.open_clue(&id).await?))
}

/// Opens a letter at the price of a miss. It changes nothing if the round has moved on, or has one
/// miss left.
#[utoipa::path(
    post, path = "/api/hangman/rounds/{id}/hints", security(("player" = [])),
    request_body = LetterHint, responses((status = OK, body = RoundView)),
)]
async fn take_hint(
    As(guesser): As<Guesser>,
    Params(id): Params<String>,
    Body(hint): Body<LetterHint>,
) -> Answer<RoundView> {
    Ok(Json(guesser.take_hint(&id, hint).await?))
}

/// For each step of a finished round: how many words still fitted, and which letter was best.
#[utoipa::path(
    get, path = "/api/hangman/rounds/{id}/remarks", security(("player" = [])),
    responses((status = OK, body = Vec<GuessRemark>)),
)]
async fn remarks(As(guesser): As<Guesser>, Params(id): Params<String>) -> Answer<Vec<GuessRemark>> {
    Ok(Json(guesser.remarks(&id).await?))
}

/// The computer's next guess at a word that the player has in mind. It stores nothing.
#[utoipa::path(
    post, path = "/api/hangman/solver",
    request_body = Riddle, responses((status = OK, body = RiddleGuess)),
)]
async fn solve(As(caller): As<Caller>, Body(riddle): Body<Riddle>) -> Answer<RiddleGuess> {
    Ok(Json(caller.solve(riddle).await?))
}

/// What the rounds of this data folder add up to, the terminal's included.
#[utoipa::path(
    get, path = "/api/hangman/statistics", params(Day),
    responses((status = OK, body = HangmanStatistics)),
)]
async fn statistics(As(caller): As<Caller>, Query(day): Query<Day>) -> Answer<HangmanStatistics> {
    Ok(Json(caller.hangman_statistics(day).await?))
}

/// What the rounds of one player add up to.
#[utoipa::path(
    get, path = "/api/hangman/my-statistics", security(("player" = [])), params(Whose, Day),
    responses((status = OK, body = OwnStatistics)),
)]
async fn own_statistics(
    As(guesser): As<Guesser>,
    Query(whose): Query<Whose>,
    Query(day): Query<Day>,
) -> Answer<OwnStatistics> {
    Ok(Json(guesser.statistics(whose, day).await?))
}

/// Forgets one player's statistics. Those of the data folder stay.
#[utoipa::path(
    delete, path = "/api/hangman/my-statistics", security(("player" = [])), params(Whose),
    responses((status = NO_CONTENT)),
)]
async fn forget_player(
    As(guesser): As<Guesser>,
    Query(whose): Query<Whose>,
) -> Result<StatusCode, Refused> {
    guesser.forget_player(whose).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Reads a word file as `--words` does. It stores nothing.
#[utoipa::path(
    post, path = "/api/hangman/readings", params(FilePart, ReadingOptions),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = ListReading)),
)]
async fn read(
    As(caller): As<Caller>,
    Query(part): Query<FilePart>,
    Query(options): Query<ReadingOptions>,
    Upload(bytes): Upload<MAX_CLASS_BYTES>,
) -> Answer<ListReading> {
    Ok(Json(caller.read_list(bytes, part, options).await?))
}

/// Keeps words for others to guess.
#[utoipa::path(
    post, path = "/api/hangman/lists", security(("player" = [])),
    request_body = NewList, responses((status = CREATED, body = ListSummary)),
)]
async fn share(
    _: GameLimit,
    As(guesser): As<Guesser>,
    Body(list): Body<NewList>,
) -> Result<(StatusCode, Json<ListSummary>), Refused> {
    Ok((StatusCode::CREATED, Json(guesser.share(list).await?)))
}

/// Keeps the words that came inside a link of the static site, and names their list.
#[utoipa::path(
    post, path = "/api/hangman/unpacked-lists", security(("player" = [])),
    request_body = PackedList, responses((status = OK, body = UnpackedList)),
)]
async fn unpack(
    _: GameLimit,
    As(guesser): As<Guesser>,
    Body(packed): Body<PackedList, MAX_CLASS_JSON_BYTES>,
) -> Answer<UnpackedList> {
    Ok(Json(guesser.unpack(packed).await?))
}

/// The classes that this player made, the newest first.
#[utoipa::path(
    get, path = "/api/hangman/lists", security(("player" = [])),
    responses((status = OK, body = Vec<ListSummary>)),
)]
async fn classes(As(guesser): As<Guesser>) -> Answer<Vec<ListSummary>> {
    Ok(Json(guesser.classes().await?))
}

/// A list's link, and which of its words gave trouble. For its author.
#[utoipa::path(
    get, path = "/api/hangman/lists/{id}", security(("player" = [])),
    responses((status = OK, body = ListReport)),
)]
async fn report(
    As(guesser): As<Guesser>,
    Via(origins): Via,
    Params(id): Params<String>,
) -> Answer<ListReport> {
    Ok(Json(guesser.report(id, origins).await?))
}

/// Deletes a list and every round on it. For its author.
#[utoipa::path(
    delete, path = "/api/hangman/lists/{id}", security(("player" = [])),
    responses((status = NO_CONTENT)),
)]
async fn delete(
    As(guesser): As<Guesser>,
    Params(id): Params<String>,
) -> Result<StatusCode, Refused> {
    guesser.delete_list(id).await?;
    Ok(StatusCode::NO_CONTENT)
}
