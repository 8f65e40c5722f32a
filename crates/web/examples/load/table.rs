//! One game on everyone's own device, with a stream for each seat.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::watch;

use crate::Result;
use crate::connection::Connection;
use crate::mover::{Mover, RULES, State};

/// Less than the time after which the server closes an idle connection.
const KEEP_ALIVE: Duration = Duration::from_secs(10);

pub(crate) struct Table {
    port: u16,
    path: String,
    seats: Vec<Seat>,
    turns: usize,
    /// The connection for turns, and when it was last used.
    line: Option<(Connection, Instant)>,
}

pub(crate) struct Turn {
    pub(crate) is_play: bool,
    /// From sending it until the last of the other seats had it.
    pub(crate) until_seen: Duration,
}

struct Seat {
    token: String,
    latest: watch::Receiver<Seen>,
}

struct Seen {
    at: Instant,
    version: u32,
    state: String,
}

impl Table {
    pub(crate) async fn open(port: u16, seat_count: u32) -> Result<Self> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let (mut line, nothing) = (Connection::open(port).await?, json!({}));
        let players = vec![json!({}); seat_count as usize];
        let setup = json!({"rules": RULES, "devices": true, "players": players});
        let created = line.call("/api/games", "", &setup).await?;
        let (path, host) =
            (format!("/api/games/{}", text(&created["id"])), text(&created["token"]));
        let mut tokens = Vec::new();
        for _ in 0..seat_count {
            let seated = line.call(&format!("{path}/seats"), &host, &nothing).await?;
            tokens.push(text(&seated["token"]));
        }
        line.post(&format!("{path}/start"), &host, &nothing).await?;
        let mut seats = Vec::new();
        for token in tokens {
            seats.push(Seat::follow(port, &path, token).await?);
        }
        Ok(Self { port, path, seats, turns: 0, line: None })
    }

    pub(crate) fn streams(&self) -> usize {
        self.seats.len()
    }

    /// `None` once the game is over.
    pub(crate) async fn take_turn(&mut self, mover: &Mover) -> Result<Option<Turn>> {
        let own = self.turns % self.seats.len();
        let state: State = serde_json::from_str(&self.seats[own].latest.borrow().state)?;
        if state.finished {
            return Ok(None);
        }
        let swapped = state.rack().filter(|rack| rack.len() <= state.bag).cloned();
        let play = mover.choose(&state);
        let body = match &play {
            Some(tiles) => json!({"version": state.version, "play": tiles}),
            None => json!({"version": state.version, "exchange": swapped.unwrap_or_default()}),
        };

        let sent = Instant::now();
        let mut line = match self.line.take() {
            Some((line, used)) if used.elapsed() < KEEP_ALIVE => line,
            _ => Connection::open(self.port).await?,
        };
        line.post(&format!("{}/turns", self.path), &self.seats[own].token, &body).await?;
        (self.line, self.turns) = (Some((line, Instant::now())), self.turns + 1);
        let mut last = sent;
        for (number, seat) in self.seats.iter_mut().enumerate() {
            let at = seat.latest.wait_for(|seen| seen.version > state.version).await?.at;
            if number != own {
                last = last.max(at);
            }
        }
        Ok(Some(Turn { is_play: play.is_some(), until_seen: last - sent }))
    }
}

impl Seat {
    async fn follow(port: u16, path: &str, token: String) -> Result<Self> {
        let mut stream = Connection::open(port).await?;
        stream.follow(&format!("{path}/events"), &token).await?;
        let (sender, latest) = watch::channel(Seen::next(&mut stream).await?);
        // A broken stream drops the sender, which fails the table's next turn.
        tokio::spawn(async move {
            while let Ok(seen) = Seen::next(&mut stream).await {
                sender.send_replace(seen);
            }
        });
        Ok(Self { token, latest })
    }
}

impl Seen {
    async fn next(stream: &mut Connection) -> Result<Self> {
        let state = stream.next_state().await?;
        // Only the mover's state is worth parsing whole.
        let version = state.split_once(r#""version":"#).and_then(|(_, rest)| rest.split_once(','));
        let version = version.ok_or("a state has no version")?.0.parse()?;
        Ok(Self { at: Instant::now(), version, state })
    }
}
