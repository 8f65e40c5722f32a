//! Puts load on a server on loopback, and prints what it saw as JSON. `scripts/bench` runs it.
//!
//! `load PORT play GAMES STREAMS TURNS_A_SECOND TURNS_A_GAME`, or `load PORT fill GAMES`

mod connection;
mod mover;
mod table;

use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::time::Instant;

use self::connection::Connection;
use self::mover::{Mover, RULES};
use self::table::Table;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// How many games are set up at once.
const HANDS: usize = 50;

// One thread, which leaves the server the rest of the machine.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let report = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [port, "play", games, streams, rate, turns] => {
            play(port.parse()?, games.parse()?, streams.parse()?, rate.parse()?, turns.parse()?)
                .await?
        }
        [port, "fill", games] => fill(port.parse()?, games.parse()?).await?,
        _ => return Err("expected PORT play GAMES STREAMS RATE TURNS, or PORT fill GAMES".into()),
    };
    println!("{report}");
    Ok(())
}

/// Each seat holds a stream. The games take their turns on a fixed, evenly staggered schedule.
async fn play(port: u16, games: u32, streams: u32, rate: f64, turns: u32) -> Result<Value> {
    let mover: &Mover = Box::leak(Box::new(Mover::new()));
    let seats = |game| (streams + game) / games;
    let tables = stream::iter(0..games).map(|game| Table::open(port, seats(game)));
    let tables: Vec<_> = tables.buffer_unordered(HANDS).try_collect().await?;
    let open_streams: usize = tables.iter().map(Table::streams).sum();

    let (gap, start) = (Duration::from_secs_f64(1.0 / rate), Instant::now());
    let running = tables.into_iter().zip(0..).map(|(mut table, game)| {
        tokio::spawn(async move {
            let mut taken = Vec::new();
            for turn in 0..turns {
                tokio::time::sleep_until(start + gap * (turn * games + game)).await;
                taken.extend(table.take_turn(mover).await?);
            }
            // The table goes along, so that its streams stay open to the end.
            Result::Ok((table, taken))
        })
    });
    let ended = try_join_all(running).await?.into_iter().collect::<Result<Vec<_>>>()?;
    let seconds = start.elapsed().as_secs_f64();

    let taken: Vec<_> = ended.iter().flat_map(|(_, taken)| taken).collect();
    let mut waits: Vec<_> = taken.iter().map(|turn| turn.until_seen).collect();
    waits.sort_unstable();
    let percentile = |n: usize| waits[(waits.len() * n).div_ceil(100) - 1].as_secs_f64() * 1e3;
    Ok(json!({
        "games": ended.len(),
        "streams": open_streams,
        "turns": taken.len(),
        "plays": taken.iter().filter(|turn| turn.is_play).count(),
        "seconds": seconds,
        "median_ms": percentile(50),
        "p99_ms": percentile(99),
        "worst_ms": percentile(100),
    }))
}

/// Creates games and leaves them.
async fn fill(port: u16, games: usize) -> Result<Value> {
    let setup = &json!({"rules": RULES, "players": [{}, {}]});
    let hand = async |hand: usize| {
        let mut connection = Connection::open(port).await?;
        for _ in (hand..games).step_by(HANDS) {
            connection.post("/api/games", "", setup).await?;
        }
        Result::Ok(())
    };
    try_join_all((0..HANDS).map(hand)).await?;
    Ok(json!({"games": games}))
}
