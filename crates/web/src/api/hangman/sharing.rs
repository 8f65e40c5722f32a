//! Words behind a link: a class's list, or a friend's one word. Only their author sees them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use slovoteka_hangman::Status;
use slovoteka_messages::t;
use slovoteka_store::{SavedRound, SharedList};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{Player, Routes, secret};
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::{Body, Params};
use crate::link::Links;
use crate::speech::Speech;
use crate::token;

pub(super) const MAX_WORDS: usize = 500;
const MAX_TITLE_CHARS: usize = 60;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(share, classes)).routes(routes!(report, delete))
}

#[derive(Deserialize, ToSchema)]
struct ListWish {
    /// A class's name. A friend's word has none.
    title: Option<String>,
    words: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct ListSummary {
    id: String,
    title: Option<String>,
    length: usize,
}

impl ListSummary {
    fn of(list: &SharedList) -> Self {
        Self { id: list.id.clone(), title: list.title.clone(), length: list.words.len() }
    }
}

/// Keeps words for others to guess.
#[utoipa::path(
    post, path = "/api/hangman/lists", security(("player" = [])),
    request_body = ListWish, responses((status = CREATED, body = ListSummary)),
)]
async fn share(
    State(app): State<Shared>,
    Speech(messages): Speech,
    author: Player,
    Body(ListWish { title, words }): Body<ListWish>,
) -> Result<(StatusCode, Json<ListSummary>)> {
    let words: BTreeSet<_> =
        words.iter().map(|word| secret(word, messages)).collect::<Result<_>>()?;
    let is_long = title.as_ref().is_some_and(|title| title.chars().count() > MAX_TITLE_CHARS);
    if is_long || !(1..=MAX_WORDS).contains(&words.len()) {
        let message = t!(messages, "hangman-bad-list", words = MAX_WORDS, title = MAX_TITLE_CHARS);
        return Err(Error::Unusable { code: "bad_list", message });
    }
    let list = SharedList { id: token::id(), title, words: words.into_iter().collect() };
    let summary = ListSummary::of(&list);
    app.store.share_list(author.0, list).await?;
    Ok((StatusCode::CREATED, Json(summary)))
}

/// The classes that this player made, the newest first.
#[utoipa::path(
    get, path = "/api/hangman/lists", security(("player" = [])),
    responses((status = OK, body = Vec<ListSummary>)),
)]
async fn classes(State(app): State<Shared>, author: Player) -> Result<Json<Vec<ListSummary>>> {
    let lists = app.store.shared_lists(author.0).await?;
    Ok(Json(lists.iter().filter(|list| list.title.is_some()).map(ListSummary::of).collect()))
}

#[derive(Serialize, ToSchema)]
struct ListReport {
    title: Option<String>,
    #[serde(flatten)]
    links: Links,
    /// How many have begun.
    players: usize,
    /// The most troublesome first.
    words: Vec<WordTrouble>,
}

/// The finished rounds on one word.
#[derive(Serialize, ToSchema)]
struct WordTrouble {
    word: String,
    played: usize,
    lost: usize,
    /// In all, hints included.
    misses: usize,
}

impl WordTrouble {
    fn of(word: String, rounds: &[SavedRound]) -> Self {
        let mut trouble = Self { word, played: 0, lost: 0, misses: 0 };
        for SavedRound { round, .. } in rounds {
            if round.secret() == trouble.word && round.status() != Status::Playing {
                trouble.played += 1;
                trouble.lost += usize::from(round.status() == Status::Lost);
                trouble.misses += round.clues().miss_count();
            }
        }
        trouble
    }
}

/// A list's link, and which of its words gave trouble. For its author.
#[utoipa::path(
    get, path = "/api/hangman/lists/{id}", security(("player" = [])),
    responses((status = OK, body = ListReport)),
)]
async fn report(
    State(app): State<Shared>,
    headers: HeaderMap,
    author: Player,
    Params(id): Params<String>,
) -> Result<Json<ListReport>> {
    let (list, rounds) =
        app.store.shared_list_rounds(author.0, id).await?.ok_or(Error::NoSuchList)?;
    let links = Links::to(&format!("/hangman#list={}", list.id), app.network.origins(&headers));
    let summed = app.thinkers.quickly(move || {
        let mut words: Vec<_> =
            list.words.into_iter().map(|word| WordTrouble::of(word, &rounds)).collect();
        words.sort_by_key(|word| Reverse((100 * word.misses).checked_div(word.played)));
        let players = rounds.iter().filter(|saved| saved.number == 1).count();
        ListReport { title: list.title, links, players, words }
    });
    summed.await.map(Json)
}

/// Deletes a list and every round on it. For its author.
#[utoipa::path(
    delete, path = "/api/hangman/lists/{id}", security(("player" = [])),
    responses((status = NO_CONTENT)),
)]
async fn delete(
    State(app): State<Shared>,
    author: Player,
    Params(id): Params<String>,
) -> Result<StatusCode> {
    let is_deleted = app.store.delete_shared_list(author.0, id).await?;
    if is_deleted { Ok(StatusCode::NO_CONTENT) } else { Err(Error::NoSuchList) }
}
