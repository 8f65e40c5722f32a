//! A friend's link, and a teacher's list.

use serde_json::json;

use crate::hangman::{begin, guess, player};
use crate::harness::Home;

#[test]
fn a_class_plays_through_a_list_that_only_its_teacher_sees() {
    let home = Home::new();
    let server = home.start(&[]);
    let teacher = player(&server, "teacher");
    let made = teacher
        .post("/api/hangman/lists", &json!({"title": "5А", "words": ["уж", "жук"]}))
        .json(201);
    let path = format!("/api/hangman/lists/{}", made["id"].as_str().unwrap());
    let wish = json!({"mode": "shared", "list": made["id"]});
    for name in ["anna", "boris"] {
        let pupil = player(&server, name);
        let ended = [0, 1].map(|_| guess(&pupil, &begin(&pupil, &wish), "ужабвгдез"));
        assert_ne!(ended[0]["word"], ended[1]["word"]);
        assert_eq!(begin(&pupil, &wish), ended[1]);
        pupil.get(&path).refused(404, "no_such_list");
        pupil.delete(&path).refused(404, "no_such_list");
        assert_eq!(pupil.get("/api/hangman/lists").json(200), json!([]));
    }
    let report = teacher.get(&path).json(200);
    assert_eq!(report["players"], 2);
    assert_eq!(report["words"][0], json!({"word": "ЖУК", "played": 2, "lost": 2, "misses": 14}));
    assert_eq!(server.get("/api/hangman/statistics").json(200)["played"], 0);
    assert_eq!(teacher.get("/api/hangman/lists").json(200), json!([made]));
    assert_eq!(teacher.delete(&path).status, 204);
    player(&server, "anna").post("/api/hangman/rounds", &wish).refused(404, "no_such_list");
}

#[test]
fn a_friends_link_owes_nothing_to_the_word() {
    let home = Home::new();
    let server = home.start(&[]);
    let anna = player(&server, "anna");
    let share = |words: &[String]| anna.post("/api/hangman/lists", &json!({"words": words}));
    let ids = [0, 1].map(|_| share(&["тайна".into()]).json(201)["id"].as_str().unwrap().to_owned());
    assert_ne!(ids[0], ids[1]);
    let report = anna.get(&format!("/api/hangman/lists/{}", ids[0])).json(200);
    assert_eq!(report["links"][0]["url"], format!("{}/hangman#list={}", server.url(), ids[0]));
    let round = begin(&player(&server, "boris"), &json!({"mode": "shared", "list": ids[0]}));
    assert!(!round.to_string().contains("ТАЙНА"));

    assert!(!share(&["тай на".into()]).refused(422, "bad_secret").contains("тай"));
    share(&[]).refused(422, "bad_list");
    let pairs =
        ('a'..='z').flat_map(|first| ('a'..='z').map(move |second| format!("{first}{second}")));
    share(&pairs.take(501).collect::<Vec<_>>()).refused(422, "bad_list");
}

#[test]
fn a_table_is_read_whole_or_in_part() {
    let home = Home::new();
    let server = home.start(&[]);
    let read = |query: &str, bytes: &[u8]| {
        server.post_raw(&format!("/api/hangman/readings?{query}"), bytes)
    };
    let table = "урок;перевод\nкот;cat\nд0м;house".as_bytes();
    let whole = read("", table).json(200);
    assert_eq!(whole["entries"], json!([{"word": "КОТ", "clue": "cat"}]));
    let skipped = whole["skipped"].as_str().unwrap();
    assert!(skipped.contains("д0м") && skipped.contains("урок;перевод"), "{skipped}");
    assert_eq!(
        read("phrases=true", "Новый год\nель".as_bytes()).json(200)["entries"],
        json!([{"word": "НОВЫЙ ГОД", "clue": null}, {"word": "ЕЛЬ", "clue": null}])
    );
    assert_eq!(whole["columns"][1], json!({"column": 1, "first_word": "CAT"}));
    assert_eq!(
        read("drop_header=true&column=1", table).json(200)["words"],
        json!(["CAT", "HOUSE"])
    );
    assert_eq!(read("", b"\xea\xee\xf2\r\n\xe4\xee\xec").json(200)["words"], json!(["ДОМ", "КОТ"]));
    assert!(read("name=a.txt", b"123").refused(422, "bad_word_file").contains("a.txt"));
}

#[test]
fn rounds_and_lists_are_throttled_above_what_a_lesson_takes() {
    let home = Home::new();
    // A hundredth of the limits, for a hundredth of 40 pupils with 50 words each.
    let server = home.start(&["--limit-factor", "0.01"]);
    let anna = player(&server, "anna");
    let allowed = |path: &str, body: serde_json::Value| {
        let answers = (0..100).map(|_| anna.post(path, &body));
        let (count, refusal) =
            answers.enumerate().find(|(_, answer)| answer.status >= 400).unwrap();
        refusal.refused(429, "too_many_games");
        count
    };
    assert_eq!(allowed("/api/hangman/lists", json!({"words": ["уж"]})), 3);
    assert!(allowed("/api/hangman/rounds", json!({"mode": "friend", "word": "уж"})) >= 20);
}
