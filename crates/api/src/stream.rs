//! Following a game.

use std::pin::pin;
use std::time::Duration;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use futures_util::future::{Either, select};
use futures_util::{StreamExt, stream};
use slovoteka_service::Service;
use slovoteka_service::games::Viewer;
use slovoteka_service::view::GameView;

use crate::client::StreamLimit;
use crate::{As, Routes, routes};

/// Pages take twice this much silence for a lost connection.
const HEARTBEAT: Duration = Duration::from_secs(10);

pub(crate) fn routes() -> Routes {
    routes!(events)
}

/// Server-sent events: the current state, and then each new one for as long as the token holds.
#[utoipa::path(
    get, path = "/api/games/{id}/events", security(("token" = [])),
    responses((status = OK, body = GameView, content_type = "text/event-stream")),
)]
async fn events(
    State(service): State<Service>,
    As(viewer): As<Viewer>,
    permit: StreamLimit,
) -> impl IntoResponse {
    let stopped = service.stopped();
    let held = (viewer.follow(), service, permit);
    let events = stream::unfold(held, |(mut states, service, permit)| async move {
        let event = match select(pin!(states.next()), service.sleep(HEARTBEAT)).await {
            Either::Left((state, _)) => {
                serde_json::to_string(&state?).map(|state| Event::default().data(state))
            }
            Either::Right(_) => Ok(Event::DEFAULT_KEEP_ALIVE),
        };
        Some((event, (states, service, permit)))
    });
    // Or nginx would hold the events back.
    ([("x-accel-buffering", "no")], Sse::new(events.take_until(stopped)))
}
