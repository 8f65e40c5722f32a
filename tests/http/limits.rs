//! The limits of size and rate.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::harness::{Answer, Client, Game, Home, eventually};

/// 50 requests and then 5 a second, 3 games, 5 streams and 20 connections.
const TIGHT: [&str; 2] = ["--limit-factor", "0.01"];
const PROXIED: [&str; 4] = [TIGHT[0], TIGHT[1], "--public-url", "https://games.test"];

fn create(client: &Client) -> Answer {
    client.post("/api/games", &json!({"players": [{}, {}]}))
}

#[track_caller]
fn retry_after(answer: &Answer, code: &str) -> u64 {
    answer.refused(429, code);
    answer.headers["retry-after"].to_str().unwrap().parse().unwrap()
}

fn connect(server: &Client, sent: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.set_write_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.write_all(sent.as_bytes()).unwrap();
    stream
}

#[test]
fn a_classroom_behind_one_address_fits() {
    const PUPILS: usize = 40;
    /// A first visit to the pages with all their scripts, and some play.
    const REQUESTS_A_PUPIL: usize = 100;
    let home = Home::new();
    let server = home.start(&[]);
    let pupil = || {
        let game = Game::new(&server);
        let tabs = [game.events(), game.events(), game.events()];
        let sockets = [(); 6].map(|()| connect(&server, ""));
        for _ in 0..REQUESTS_A_PUPIL {
            assert_eq!(server.get("/assets/icon.svg").status, 200);
        }
        game.finish().json(200);
        assert!(game.post("/rematch", &json!({})).status < 300);
        (tabs, sockets)
    };
    thread::scope(|scope| [(); PUPILS].map(|()| scope.spawn(pupil)).map(|it| it.join().unwrap()));
}

#[test]
fn requests_past_the_burst_wait_their_turn() {
    let home = Home::new();
    let server = home.start(&TIGHT);
    let answers = (0..2_000).map(|_| server.get("/api/health"));
    let (served, refusal) = answers.enumerate().find(|(_, answer)| answer.status != 200).unwrap();
    assert!(served >= 50, "{served}");
    thread::sleep(Duration::from_secs(retry_after(&refusal, "too_many_requests")));
    server.get("/api/health").json(200);
}

#[test]
fn new_games_and_rematches_share_a_limit_that_spares_play() {
    let home = Home::new();
    let server = home.start(&TIGHT);
    let [game, ..] = [(); 3].map(|()| Game::new(&server));
    assert!(retry_after(&create(&server), "too_many_games") > 60);
    game.exchange("").json(200);
    game.finish().json(200);
    retry_after(&game.post("/rematch", &json!({})), "too_many_games");
    server.bearing(&home.owner_secret()).get("/api/games").json(200);
}

#[test]
fn a_closed_stream_makes_room_for_another() {
    let home = Home::new();
    let server = home.start(&TIGHT);
    let game = Game::new(&server);
    let mut streams: Vec<_> = (0..5).map(|_| game.events()).collect();
    retry_after(&game.get("/events"), "too_many_streams");
    streams.pop();
    let (path, token) = (game.path("/events"), &game.token);
    let request =
        format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n");
    eventually("a stream opens", || {
        let mut status = [0; 12];
        connect(&server, &request).read_exact(&mut status).unwrap();
        (&status == b"HTTP/1.1 200").then_some(())
    });
}

#[test]
fn a_connection_past_the_limit_is_closed() {
    let home = Home::new();
    let server = home.start(&TIGHT);
    let is_served = || {
        let mut stream = connect(&server, "GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n");
        stream.read_exact(&mut [0]).is_ok().then_some(stream)
    };
    let mut held: Vec<_> = std::iter::from_fn(is_served).take(21).collect();
    assert_eq!(held.len(), 20);
    held.pop();
    eventually("there is room", is_served);
}

#[test]
fn forwarded_addresses_count_only_behind_a_proxy() {
    let home = Home::new();
    let statuses = |options: &[&str], visitors: &[&str]| -> Vec<u16> {
        let server = home.start(options);
        visitors.iter().map(|it| create(&server.with("x-forwarded-for", it)).status).collect()
    };
    let strangers = ["192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4"];
    assert_eq!(statuses(&TIGHT, &strangers), [201, 201, 201, 429]);
    assert_eq!(statuses(&PROXIED, &strangers), [201; 4]);
    let disguises = ["192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.1:5000", "::ffff:192.0.2.1"];
    assert_eq!(statuses(&PROXIED, &disguises), [201, 201, 201, 429]);
    let homes = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8::4", "2001:db8:0:1::1"];
    assert_eq!(statuses(&PROXIED, &homes), [201, 201, 201, 429, 201]);
}

#[test]
fn a_huge_head_is_refused() {
    let home = Home::new();
    let server = home.start(&[]);
    let status = |bytes| server.with("cookie", &"a".repeat(bytes)).get("/api/health").status;
    assert_eq!([status(60_000), status(66_000)], [200, 431]);
}

#[test]
fn slow_clients_are_cut_off() {
    let home = Home::new();
    let server = home.start(&[]);
    let post = "POST /api/games HTTP/1.1\r\nHost: localhost\r\n";
    let [silent, in_head, in_body] = ["", post, &format!("{post}Content-Length: 9\r\n\r\n{{")]
        .map(|sent| connect(&server, sent));
    // It asks and never reads, until the server stops reading too and then hangs up.
    let mut deaf = connect(&server, "");
    let request = "GET /assets/css/base.css HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(100);
    let error = std::iter::repeat_with(|| deaf.write_all(request.as_bytes())).find_map(Result::err);
    use std::io::ErrorKind::{TimedOut, WouldBlock};
    assert!(![TimedOut, WouldBlock].contains(&error.unwrap().kind()));

    let rest = |stream| std::io::read_to_string(stream).unwrap();
    assert_eq!([rest(silent), rest(in_head)], ["", ""]);
    assert!(rest(in_body).starts_with("HTTP/1.1 400"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_low_limit_on_open_files_is_raised() {
    let home = Home::new();
    let serve = home.serve();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -Sn 32 && exec "$@" --listen 0"#, "sh"]);
    let server =
        crate::harness::Server::spawn(shell.arg(serve.get_program()).args(serve.get_args()));
    let game = Game::new(&server);
    let mut streams: Vec<_> = (0..64).map(|_| game.events()).collect();
    assert!(streams.iter_mut().all(|stream| stream.next().is_some()));
}
