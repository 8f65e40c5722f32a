//! What words mean.

use serde_json::json;

use crate::harness::Home;

#[test]
fn a_word_gets_its_definition_or_at_least_a_link() {
    let home = Home::new();
    let server = home.start(&[]);
    let ask = |word: &str| {
        let escaped: String = word.bytes().map(|byte| format!("%{byte:02X}")).collect();
        server.get(&format!("/api/meanings?word={escaped}"))
    };
    let goat = ask("козел").json(200);
    assert_eq!(goat["articles"][0]["headword"], "КОЗЁЛ");
    assert_eq!(goat["wiktionary"], "https://ru.wiktionary.org/wiki/козёл");
    assert_eq!(ask("Cats").json(200)["articles"][0]["headword"], "CAT");
    let link = "https://en.wiktionary.org/wiki/zzyzx";
    assert_eq!(
        ask("zzyzx").json(200),
        json!({"word": "ZZYZX", "language": "en", "articles": [], "wiktionary": link})
    );
    for bad in ["", "../x", "<b>", &"я".repeat(65)] {
        ask(bad).refused(422, "bad_word");
    }
    server.get("/api/meanings").refused(400, "malformed");
}
