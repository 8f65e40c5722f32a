//! `kill -9` during concurrent play. `SLOVOTEKA_CRASH_ROUNDS=200` makes it the long run.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::harness::{Client, Game, Home, eventually};

const GAMES: usize = 8;
const USUAL_ROUNDS: usize = 6;
/// Longer games would only slow the test down.
const TURNS_A_GAME: usize = 150;

/// A game, and the last state that the server answered with.
struct Player {
    game: Game,
    answered: Value,
}

impl Player {
    fn new(server: &Client) -> Self {
        let game = Game::new(server);
        Self { answered: game.state(), game }
    }

    fn turns(&self) -> &[Value] {
        self.answered["turns"].as_array().unwrap()
    }

    /// Swaps a number of tiles that tells this turn from those around it.
    fn next_turn(&self) -> Value {
        let seat = self.answered["to_move"].as_u64().unwrap() as usize;
        let rack = self.answered["players"][seat]["rack"].as_str().unwrap();
        let tiles: String = rack.chars().take(swapped_on(self.turns().len())).collect();
        json!({"version": self.answered["version"], "exchange": tiles})
    }

    fn play_until_cut_off(&mut self, address: SocketAddr, answers: &AtomicUsize) {
        while let Some(state) = self.try_turn(address) {
            self.answered = state;
            answers.fetch_add(1, Ordering::Relaxed);
        }
    }

    /// `None` unless a whole answer came.
    fn try_turn(&self, address: SocketAddr) -> Option<Value> {
        let (path, token) = (self.game.path("/turns"), &self.game.token);
        let body = self.next_turn().to_string();
        let request = format!(
            "POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\
             Connection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let (mut stream, mut answer) = (TcpStream::connect(address).ok()?, String::new());
        stream.write_all(request.as_bytes()).ok()?;
        stream.read_to_string(&mut answer).ok()?;
        let (head, body) = answer.split_once("\r\n\r\n")?;
        assert!(head.starts_with("HTTP/1.1 200"), "{answer}");
        serde_json::from_str(body).ok()
    }

    /// Repeats the unanswered turn, as a phone would, and says whether it had been saved.
    fn catch_up(&mut self, server: &Client) -> bool {
        self.game = self.game.on(server);
        let (found, known) = (self.game.state(), self.turns().len());
        let retry = self.game.post("/turns", &self.next_turn());
        let was_saved = found != self.answered;
        if was_saved {
            retry.refused(409, "stale_version");
            assert_eq!(found["turns"].as_array().unwrap().len(), known + 1, "{found}");
        } else {
            retry.json(200);
        }
        self.answered = self.game.state();
        let swapped: Vec<_> = self.turns().iter().map(|turn| turn["swapped"].clone()).collect();
        assert_eq!(swapped, (0..=known).map(swapped_on).collect::<Vec<_>>());
        was_saved
    }
}

fn swapped_on(turn: usize) -> usize {
    turn % 7 + 1
}

#[test]
fn no_answered_turn_is_lost_and_none_is_doubled() {
    let rounds =
        std::env::var("SLOVOTEKA_CRASH_ROUNDS").map_or(USUAL_ROUNDS, |n| n.parse().unwrap());
    let (home, mut rng) = (Home::new(), ChaCha8Rng::seed_from_u64(1));
    let mut server = home.start(&[]);
    let mut players: Vec<_> = (0..GAMES).map(|_| Player::new(&server)).collect();
    let (answers, mut saved_unanswered) = (AtomicUsize::new(0), 0);
    for _ in 0..rounds {
        let (address, answers) = (server.address, &answers);
        let enough = answers.load(Ordering::Relaxed) + GAMES;
        thread::scope(|scope| {
            for player in &mut players {
                scope.spawn(move || player.play_until_cut_off(address, answers));
            }
            eventually("turns flow", || (answers.load(Ordering::Relaxed) >= enough).then_some(()));
            thread::sleep(Duration::from_micros(rng.random_range(0..30_000)));
            server.kill();
        });
        server = home.start(&[]);
        for player in &mut players {
            saved_unanswered += usize::from(player.catch_up(&server));
            if player.turns().len() > TURNS_A_GAME {
                *player = Player::new(&server);
            }
        }
    }
    home.quit(server);
    let database = rusqlite::Connection::open(home.database()).unwrap();
    let verdict = database.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0));
    assert_eq!(verdict.unwrap(), "ok");
    println!("{rounds} kills, {answers:?} turns answered, {saved_unanswered} saved but unanswered");
}
