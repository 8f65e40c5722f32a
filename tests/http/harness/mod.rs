//! Starting servers, calling them and playing on them.

mod client;
mod game;
mod server;

use std::time::{Duration, Instant};

pub(crate) use self::client::{Answer, Client, Events};
pub(crate) use self::game::{Game, across};
pub(crate) use self::server::{Home, Server, text};

/// Only a hung server takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Asks until there is an answer.
#[track_caller]
pub(crate) fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
