//! Other sites cannot use a player's browser to call the server.

use serde_json::json;

use crate::harness::Home;

#[test]
fn only_local_names_are_answered() {
    let home = Home::new();
    let server = home.start(&[]);
    let named = |name: &str| server.with("host", &format!("{name}:{}", server.address.port()));
    let machine = hostname::get().unwrap().into_string().unwrap();
    for name in
        ["localhost", "127.0.0.1", "[::1]", "192.0.2.1", "a.localhost", "PC.local.", &machine]
    {
        named(name).get("/api/health").json(200);
    }
    for name in [
        "other.invalid",
        "localhost.other.invalid",
        "pc.local.invalid",
        "notlocal",
        "127.0.0.1.other.invalid",
    ] {
        named(name).get("/api/health").refused(403, "foreign_site");
        assert_eq!(named(name).get("/").status, 403);
    }
}

#[test]
fn only_our_own_pages_may_post() {
    let home = Home::new();
    let server = home.start(&[]);
    let create =
        |origin| server.with("origin", origin).post("/api/games", &json!({"players": [{}, {}]}));
    for origin in ["http://other.invalid", "null", "http://127.0.0.1"] {
        create(origin).refused(403, "foreign_site");
    }
    create(&server.url()).json(201);
}

#[test]
fn pages_load_nothing_from_elsewhere() {
    let home = Home::new();
    let server = home.start(&[]);
    for path in ["/", "/new", "/rules", "/credits"] {
        let page = server.get(path);
        assert_eq!(page.status, 200);
        let policy = page.headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'self';"), "{policy}");
    }
}
