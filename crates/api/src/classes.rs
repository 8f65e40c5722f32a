//! Hangman for a class: the teacher's routes, and the pupils'.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::Response;
use slovoteka_service::MAX_CLASS_JSON_BYTES;
use slovoteka_service::hangman::{
    ClassCover, ClassDraft, ClassResults, ClassView, Guesser, LessonStep, NextWord, PrivateLink,
    PupilName, Teacher,
};

use crate::client::{GameLimit, RoundLimit, Via};
use crate::{Answer, As, Body, Params, Refused, Routes, attachment, routes};

pub(crate) fn routes() -> Routes {
    routes!(
        create_class,
        class,
        edit_class,
        delete_class,
        private_link,
        class_results,
        class_spreadsheet,
        remove_pupil,
        class_cover,
        enrol,
        next_word
    )
}

/// Keeps a class's list: words or phrases with their clues, and how they are played.
#[utoipa::path(
    post, path = "/api/hangman/classes", security(("player" = [])),
    request_body = ClassDraft, responses((status = CREATED, body = ClassView)),
)]
async fn create_class(
    _: GameLimit,
    As(teacher): As<Teacher>,
    Via(origins): Via,
    Body(draft): Body<ClassDraft, MAX_CLASS_JSON_BYTES>,
) -> Result<(StatusCode, Json<ClassView>), Refused> {
    Ok((StatusCode::CREATED, Json(teacher.create(draft, origins).await?)))
}

/// A list, and the link for its pupils. For its teacher.
#[utoipa::path(
    get, path = "/api/hangman/classes/{id}", security(("player" = [])),
    responses((status = OK, body = ClassView)),
)]
async fn class(
    As(teacher): As<Teacher>,
    Via(origins): Via,
    Params(id): Params<String>,
) -> Answer<ClassView> {
    Ok(Json(teacher.view(&id, origins).await?))
}

/// Replaces a list. Rounds that have begun go on as they were. For its teacher.
#[utoipa::path(
    post, path = "/api/hangman/classes/{id}", security(("player" = [])),
    request_body = ClassDraft, responses((status = OK, body = ClassView)),
)]
async fn edit_class(
    As(teacher): As<Teacher>,
    Via(origins): Via,
    Params(id): Params<String>,
    Body(draft): Body<ClassDraft, MAX_CLASS_JSON_BYTES>,
) -> Answer<ClassView> {
    Ok(Json(teacher.edit(&id, draft, origins).await?))
}

/// Deletes a list with its pupils and their rounds. For its teacher.
#[utoipa::path(
    delete, path = "/api/hangman/classes/{id}", security(("player" = [])),
    responses((status = NO_CONTENT)),
)]
async fn delete_class(
    As(teacher): As<Teacher>,
    Params(id): Params<String>,
) -> Result<StatusCode, Refused> {
    teacher.delete(&id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The link that opens the teacher's page on any device. It is the same each time.
#[utoipa::path(
    post, path = "/api/hangman/classes/{id}/key", security(("player" = [])),
    responses((status = OK, body = PrivateLink)),
)]
async fn private_link(
    As(teacher): As<Teacher>,
    Via(origins): Via,
    Params(id): Params<String>,
) -> Answer<PrivateLink> {
    Ok(Json(teacher.private_link(&id, origins).await?))
}

/// Each pupil's first attempt at each word. For the teacher.
#[utoipa::path(
    get, path = "/api/hangman/classes/{id}/results", security(("player" = [])),
    responses((status = OK, body = ClassResults)),
)]
async fn class_results(
    As(teacher): As<Teacher>,
    Params(id): Params<String>,
) -> Answer<ClassResults> {
    Ok(Json(teacher.results(&id).await?))
}

/// The same as CSV: with semicolons in Russian, and with commas in English.
#[utoipa::path(
    get, path = "/api/hangman/classes/{id}/csv", security(("player" = [])),
    responses((status = OK, body = String, content_type = "text/csv")),
)]
async fn class_spreadsheet(
    As(teacher): As<Teacher>,
    Params(id): Params<String>,
) -> Result<Response, Refused> {
    let kind = [(header::CONTENT_TYPE, "text/csv; charset=utf-8")];
    Ok(attachment("results.csv", (kind, teacher.spreadsheet(&id).await?)))
}

/// Forgets a pupil and their rounds. For the teacher.
#[utoipa::path(
    delete, path = "/api/hangman/classes/{id}/pupils/{pupil}", security(("player" = [])),
    responses((status = NO_CONTENT)),
)]
async fn remove_pupil(
    As(teacher): As<Teacher>,
    Params((id, pupil)): Params<(String, String)>,
) -> Result<StatusCode, Refused> {
    teacher.remove_pupil(&id, &pupil).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// What a list is called, and what this player is called in it.
#[utoipa::path(
    get, path = "/api/hangman/classes/{id}/cover", security(("player" = [])),
    responses((status = OK, body = ClassCover)),
)]
async fn class_cover(As(guesser): As<Guesser>, Params(id): Params<String>) -> Answer<ClassCover> {
    Ok(Json(guesser.cover(&id).await?))
}

/// Gives this player's name in a list, or changes it.
#[utoipa::path(
    post, path = "/api/hangman/classes/{id}/pupils", security(("player" = [])),
    request_body = PupilName, responses((status = OK, body = ClassCover)),
)]
async fn enrol(
    _: RoundLimit,
    As(guesser): As<Guesser>,
    Params(id): Params<String>,
    Body(name): Body<PupilName>,
) -> Answer<ClassCover> {
    Ok(Json(guesser.enrol(&id, name).await?))
}

/// Gives a pupil's unfinished round, or begins their next, or sums the list up.
#[utoipa::path(
    post, path = "/api/hangman/classes/{id}/rounds", security(("player" = [])),
    request_body = NextWord, responses((status = OK, body = LessonStep)),
)]
async fn next_word(
    _: RoundLimit,
    As(guesser): As<Guesser>,
    Params(id): Params<String>,
    Body(next): Body<NextWord>,
) -> Answer<LessonStep> {
    Ok(Json(guesser.next_word(&id, next).await?))
}
