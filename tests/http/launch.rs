//! Finding a port, a running server and the browser.

use std::net::TcpListener;

use crate::harness::{Home, Server, text};

#[test]
fn a_second_launch_finds_the_first() {
    let home = Home::new();
    let first = home.start(&[]);
    let second = Server::run(&mut home.serve());
    assert!(second.status.success(), "{second:?}");
    assert!(text(&second.stdout).contains(&first.url()));
    first.get("/api/health").json(200);
}

#[test]
fn a_port_taken_by_something_else_gives_way_to_a_free_one() {
    let (home, other) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let taken = other.local_addr().unwrap();
    home.remember(taken);
    let server = Server::spawn(&mut home.serve());
    assert!(server.address != taken && server.address.ip().is_loopback());
    server.get("/api/health").json(200);
}

#[test]
fn a_taken_port_that_was_asked_for_is_an_error() {
    let (home, other) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let taken = other.local_addr().unwrap().to_string();
    let launch = Server::run(home.serve().args(["--listen", &taken]));
    assert!(!launch.status.success() && text(&launch.stderr).contains(&taken), "{launch:?}");
}

#[test]
fn a_named_data_folder_gets_a_server_of_its_own() {
    let (home, other_home) = (Home::new(), Home::new());
    let other = other_home.start(&[]);
    home.remember(other.address);
    assert_ne!(Server::spawn(&mut home.serve()).address, other.address);
}

/// Only here do variables move the default data folder and choose the browser.
#[cfg(target_os = "linux")]
mod with_no_arguments {
    use std::fs;
    use std::process::Command;

    use super::*;
    use crate::harness::eventually;

    fn launch(home: &Home) -> Command {
        home.write("browser.sh", r#"echo "$1" > opening && mv opening opened"#);
        let mut command = home.bare();
        command.env("BROWSER", "/bin/sh browser.sh");
        command
    }

    fn opened(home: &Home) -> String {
        let link = eventually("the browser opens", || fs::read_to_string(home.path("opened")).ok());
        fs::remove_file(home.path("opened")).unwrap();
        link.trim().into()
    }

    #[test]
    fn each_launch_opens_the_owners_link() {
        let (home, other) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
        home.remember(other.local_addr().unwrap());
        let server = Server::spawn(&mut launch(&home));
        let link = format!("{}/launch?key={}", server.url(), home.owner_secret());
        assert_eq!(opened(&home), link);

        let again = Server::run(&mut launch(&home));
        assert_eq!(opened(&home), link);
        let said = [again.stdout, again.stderr].concat();
        assert!(!text(&said).contains(&home.owner_secret()), "the secret reached a log");
    }

    #[test]
    fn another_slovoteka_on_the_usual_port_is_opened() {
        let (home, other_home) = (Home::new(), Home::new());
        let other = other_home.start(&[]);
        home.remember(other.address);
        assert!(Server::run(&mut launch(&home)).status.success());
        assert_eq!(opened(&home).trim_end_matches('/'), other.url());
    }
}
