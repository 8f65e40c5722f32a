//! Following a game.

use std::time::Duration;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{StreamExt, stream};
use utoipa_axum::routes;

use super::Routes;
use super::viewer::Viewer;
use crate::app::Shared;
use crate::view::GameView;

/// Pages take twice this much silence for a lost connection.
const HEARTBEAT: Duration = Duration::from_secs(10);

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(events))
}

/// Server-sent events: the current state, and then each new one for as long as the token holds.
#[utoipa::path(
    get,
    path = "/api/games/{id}/events",
    security(("token" = [])),
    responses((status = OK, body = GameView, content_type = "text/event-stream")),
)]
async fn events(State(app): State<Shared>, viewer: Viewer) -> impl IntoResponse {
    let states =
        stream::unfold((viewer.table.watch(), viewer), |(mut watcher, viewer)| async move {
            let snapshot = watcher.next().await?;
            let event = serde_json::to_string(&viewer.view(&snapshot).ok()?)
                .map(|state| Event::default().data(state));
            Some((event, (watcher, viewer)))
        });
    let events =
        Sse::new(states.take_until(app.stopped())).keep_alive(KeepAlive::new().interval(HEARTBEAT));
    // Or nginx would hold the events back.
    ([("x-accel-buffering", "no")], events)
}
