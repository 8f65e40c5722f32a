//! The local network, proxies and logs.

use serde_json::{Value, json};

use crate::harness::{Game, Home, Server, text};

const PUBLIC: [&str; 2] = ["--public-url", "https://Games.test/"];

fn invitation(game: &Game) -> Value {
    game.post("/invite", &json!({})).json(200)
}

/// Only on Linux is all of 127/8 loopback, so that 127.0.0.2 stands for another interface.
#[cfg(target_os = "linux")]
mod lan {
    use std::net::{TcpListener, TcpStream};

    use super::*;
    use crate::harness::{Answer, eventually};

    fn is_open(server: &Server) -> bool {
        TcpStream::connect(("127.0.0.2", server.address.port())).is_ok()
    }

    fn switch(home: &Home, server: &Server, lan: bool) -> Answer {
        server.bearing(&home.owner_secret()).post("/api/network", &json!({"lan": lan}))
    }

    #[test]
    fn the_owner_switches_it_and_open_streams_go_on() {
        let home = Home::new();
        let server = home.start(&[]);
        let game = Game::new(&server);
        let mut events = game.events();
        events.next().unwrap();
        let wish = json!({"lan": true});
        server.bearing(&game.token).post("/api/network", &wish).refused(403, "owner_only");
        assert!(!is_open(&server));
        for lan in [true, true, false, true] {
            assert_eq!(switch(&home, &server, lan).json(200), json!({"lan": lan}));
            assert_eq!(is_open(&server), lan);
            assert_eq!(invitation(&game)["reachable"], lan);
            let version = game.exchange("").json(200)["version"].clone();
            assert!(events.any(|state| state["version"] == version));
        }
    }

    #[test]
    fn the_click_outlives_a_restart_and_the_option_does_not() {
        let home = Home::new();
        assert!(is_open(&home.start(&["--lan"])));
        let server = home.start(&[]);
        assert!(!is_open(&server));
        switch(&home, &server, true).json(200);
        let address = server.address;
        server.kill();
        let server = Server::spawn(&mut home.serve());
        assert!(server.address == address && is_open(&server));
        server.kill();

        let server = home.start_logging(&["--lang", "en"]);
        eventually("it warns", || home.log().contains("open to the local network").then_some(()));
        server.kill();
        assert!(!is_open(&home.start(&["--no-lan"])));
        assert!(!is_open(&home.start(&[])));
    }

    #[test]
    fn a_failed_switch_leaves_the_server_as_it_was() {
        let home = Home::new();
        let server = home.start(&[]);
        let other = TcpListener::bind(("127.0.0.2", server.address.port())).unwrap();
        switch(&home, &server, true).refused(500, "network");
        drop(other);
        assert_eq!(invitation(&Game::new(&server))["reachable"], false);
        server.kill();
        assert!(!is_open(&home.start(&[])));
    }
}

#[test]
fn links_lead_to_the_public_url() {
    let home = Home::new();
    let server = home.start(&PUBLIC);
    let invited = invitation(&Game::new(&server));
    assert_eq!(invited["reachable"], true);
    let link = format!("https://games.test/join#{}", invited["code"].as_str().unwrap());
    assert_eq!(invited["links"][0]["url"], link);
}

#[test]
fn pages_behind_a_tls_proxy_may_post() {
    let home = Home::new();
    let server = home.start(&PUBLIC);
    let create = |host: &str, origin: &str| {
        let client = server.with("host", host).with("origin", origin);
        client.post("/api/games", &json!({"players": [{}, {}]}))
    };
    create("games.test", "https://games.test").json(201);
    create(&server.address.to_string(), "https://games.test").json(201);
    create(&server.address.to_string(), &server.url()).json(201);
    for origin in ["http://games.test", "https://games.test:8443", "https://other.test"] {
        create("games.test", origin).refused(403, "foreign_site");
    }
    create("www.games.test", "https://games.test").refused(403, "foreign_site");
}

#[test]
fn the_owners_cookie_is_secure_only_over_tls() {
    let home = Home::new();
    let server = home.start(&PUBLIC);
    let launch = format!("/launch?key={}", home.owner_secret());
    let clients = [
        server.with("host", "games.test"),
        server.with("x-forwarded-proto", "https"),
        server.clone(),
    ];
    let cookies = clients.map(|client| client.get(&launch).headers["set-cookie"].clone());
    assert_eq!(cookies.map(|it| it.as_bytes().ends_with(b"; Secure")), [true, true, false]);
}

#[test]
fn bad_options_are_named() {
    let home = Home::new();
    for (option, value) in [("--public-url", "https://a.test/erudit"), ("--limit-factor", "NaN")] {
        let launch = Server::run(home.serve().args(["--listen", "0", option, value]));
        assert!(!launch.status.success() && text(&launch.stderr).contains(value), "{launch:?}");
    }
}

#[test]
fn the_json_log_tells_of_requests_and_holds_no_secret() {
    let home = Home::new();
    let server = home.start_logging(&["--log-format", "json"]);
    let host = Game::on_devices(&server, 2, &json!({}));
    let (owner, code) = (home.owner_secret(), invitation(&host)["code"].clone());
    host.seat(1).exchange("").refused(403, "not_your_turn");
    server.get(&format!("/launch?key={owner}"));
    server.get(&format!("/mistyped/{}", host.token));
    home.quit(server);

    let log = home.log();
    for secret in [&owner, &host.token, &host.seat_tokens[1], code.as_str().unwrap()] {
        assert!(!log.contains(secret), "{log}");
    }
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["message"] == "listening" && line["lan"] == false));
    assert_eq!(lines.last().unwrap()["message"], "stopped");
    let refusal = lines.iter().find(|line| line["error"] == "not_your_turn").unwrap();
    let told = ["client", "method", "route", "status"].map(|field| &refusal[field]);
    assert_eq!(json!(told), json!(["127.0.0.1", "POST", "/api/games/{id}/turns", 403]));
}
