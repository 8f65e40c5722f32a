//! Hangman's rounds, statistics and solver.

use std::collections::HashSet;
use std::time::UNIX_EPOCH;

use serde_json::{Value, json};
use slovoteka_hangman::Date;
use slovoteka_lexicon::{Language, themes};

use crate::harness::{Client, Home, Server, text};

const RARE_FIRST: &str = "ъэщфцюшжхчйбгяызьм";

pub(crate) fn player(server: &Server, name: &str) -> Client {
    server.bearing(&format!("a-key-that-is-long-enough-{name}"))
}

pub(crate) fn begin(player: &Client, wish: &Value) -> Value {
    player.post("/api/hangman/rounds", wish).json(200)
}

pub(crate) fn path(round: &Value, rest: &str) -> String {
    format!("/api/hangman/rounds/{}{rest}", round["id"].as_str().unwrap())
}

/// Guesses `letters`, and checks that no answer before the end has the word.
pub(crate) fn guess(player: &Client, round: &Value, letters: &str) -> Value {
    let answers = letters.chars().map(|letter| {
        let view = player.post(&path(round, "/guesses"), &json!({"letter": letter})).json(200);
        assert_eq!(view["word"].is_null(), view["status"] == "playing");
        view
    });
    answers.collect::<Vec<_>>().pop().unwrap()
}

fn start_with(home: &Home, words: &str) -> Server {
    home.write("list.txt", words);
    home.start(&["--words", home.path("list.txt").to_str().unwrap()])
}

pub(crate) fn today_in_utc() -> Date {
    Date::constant(1970, 1, 1).saturating_add(UNIX_EPOCH.elapsed().unwrap())
}

fn statistics(server: &Server) -> Value {
    server.get("/api/hangman/statistics").json(200)
}

#[test]
fn a_round_keeps_its_secret_outlives_a_crash_and_counts_once() {
    let (home, random) = (Home::new(), json!({"mode": "random"}));
    let server = start_with(&home, "ёжик");
    let anna = player(&server, "anna");
    let round = begin(&anna, &random);
    let seen = guess(&anna, &round, "еЁяя");
    assert_eq!((&seen["pattern"], &seen["misses"]), (&json!(["Ё", null, null, null]), &json!(1)));
    assert!(!anna.get(&path(&round, "")).text.contains("ЖИК"));
    anna.get(&path(&round, "/remarks")).refused(409, "round_not_over");
    player(&server, "boris").get(&path(&round, "")).refused(404, "no_such_round");
    for letter in ["q", "", "жи", "7"] {
        anna.post(&path(&round, "/guesses"), &json!({"letter": letter})).refused(422, "bad_guess");
    }
    server.kill();

    let server = start_with(&home, "ёжик");
    let anna = player(&server, "anna");
    assert_eq!(begin(&anna, &random), seen);
    for _retry in 0..2 {
        let hinted = anna.post(&path(&round, "/hints"), &json!({"steps": 2})).json(200);
        assert_eq!(
            (&hinted["pattern"], &hinted["misses"]),
            (&json!(["Ё", "Ж", null, null]), &json!(2))
        );
    }
    guess(&anna, &round, "й");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(guess(&anna, &round, "к")["word"], "ЁЖИК"));
        }
    });
    assert_eq!(statistics(&server)["wins_by_misses"], json!([0, 0, 1, 0, 0, 0, 0]));
    let remarks = anna.get(&path(&round, "/remarks")).json(200);
    assert_eq!((&remarks[1]["kind"], &remarks[1]["fitting"]), (&json!("miss"), &json!(1)));
}

#[test]
fn a_theme_shows_at_once_and_the_clue_only_when_it_is_asked_for() {
    let home = Home::new();
    let server = home.start(&[]);
    let anna = player(&server, "anna");
    let wish = json!({"mode": "random", "level": "easy", "theme": "animals"});
    let round = begin(&anna, &wish);
    assert_eq!((&round["theme"], &round["has_clue"]), (&json!("animals"), &json!(true)));
    assert!(round["clue"].is_null() && round["picture"].is_null());
    let opened = anna.post(&path(&round, "/clue"), &json!({})).json(200);
    assert_eq!((&opened["misses"], &opened["pattern"]), (&json!(0), &round["pattern"]));
    assert_eq!(begin(&anna, &wish), opened);
    let ended = guess(&anna, &round, RARE_FIRST);
    let themed = themes::look_up(ended["word"].as_str().unwrap(), Language::Russian).unwrap();
    assert_eq!((&opened["clue"], &ended["picture"]), (&json!(themed.clue), &json!(themed.picture)));

    for wish in [json!({"mode": "random", "level": "hard"}), json!({"mode": "evil"})] {
        let round = begin(&anna, &wish);
        assert!(round["theme"].is_null() && round["has_clue"] == false);
        assert_eq!(anna.post(&path(&round, "/clue"), &json!({})).json(200), round);
    }
    let ask = |wish: Value| anna.post("/api/hangman/rounds", &wish);
    ask(json!({"mode": "random", "theme": "dragons"})).refused(400, "malformed");
    ask(json!({"mode": "random", "theme": "food", "level": "hard"})).refused(422, "no_secrets");
    ask(json!({"mode": "random", "player": "\u{200b}"})).refused(400, "malformed");
}

#[test]
fn each_browser_and_each_name_in_it_has_its_own_statistics() {
    let home = Home::new();
    let server = start_with(&home, "уж");
    let (tablet, phone) = (player(&server, "tablet"), player(&server, "phone"));
    let start = |name: Value| begin(&tablet, &json!({"mode": "random", "player": name}));
    let (ann, bob) = (start(json!("Ann")), start(json!("Bob")));
    guess(&tablet, &ann, "уж");
    guess(&tablet, &bob, "абвгдез");
    guess(&tablet, &start(json!("Ann")), "уж");
    guess(&tablet, &start(Value::Null), "ауж");
    let own = |client: &Client, query| {
        client.get(&format!("/api/hangman/my-statistics{query}")).json(200)
    };
    let ann = own(&tablet, "?player=Ann");
    assert_eq!((&ann["streak"], &ann["players"]), (&json!([2, 2]), &json!(["Ann", "Bob"])));
    assert_eq!(own(&tablet, "")["wins_by_misses"], json!([0, 1, 0, 0, 0, 0, 0]));
    assert_eq!(own(&phone, "?player=Ann")["played"], 0);
    assert_eq!(tablet.delete("/api/hangman/my-statistics?player=Bob").status, 204);
    assert_eq!(own(&tablet, "")["players"], json!(["Ann"]));
    assert_eq!(statistics(&server)["played"], 4);
}

#[test]
fn the_totals_from_before_players_had_their_own_stay_with_the_owner() {
    let home = Home::new();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-3/slovoteka.db");
    std::fs::copy(fixture, home.database()).unwrap();
    let server = home.start(&[]);
    assert_eq!(player(&server, "new").get("/api/hangman/my-statistics").json(200)["played"], 0);
    let stats =
        Server::run(home.bare().args(["hangman", "stats", "--data-dir"]).arg(home.data_dir()));
    assert!(text(&stats.stdout).starts_with("Сыграно: 2. Побед: 1"), "{}", text(&stats.stdout));
}

#[test]
fn secrets_do_not_repeat_and_are_never_banned_words() {
    let home = Home::new();
    let server = start_with(&home, "кот кит дом сыр мак".replace(' ', "\n").as_str());
    let owner = server.bearing(&home.owner_secret());
    owner.post_raw("/api/house-words/file?ban=true", "мак").json(200);
    let anna = player(&server, "anna");
    let lose =
        |_| guess(&anna, &begin(&anna, &json!({"mode": "random"})), "бвгжзлн")["word"].to_string();
    let words: Vec<_> = (0..8).map(lose).collect();
    assert_eq!(words[..4].iter().collect::<HashSet<_>>().len(), 4);
    assert_eq!(words[..4], words[4..]);
    assert!(!words.concat().contains("МАК"));
}

#[test]
fn the_usual_file_is_used_and_an_unusable_one_is_named() {
    let home = Home::new();
    std::fs::create_dir_all(home.path("data")).unwrap();
    home.write("data/words.txt", "123");
    let server = home.start(&[]);
    let (anna, wish) = (player(&server, "anna"), json!({"mode": "random", "level": "hard"}));
    assert!(
        anna.post("/api/hangman/rounds", &wish).refused(422, "bad_word_file").contains("words.txt")
    );
    home.write("data/words.txt", "уж");
    assert_eq!(guess(&anna, &begin(&anna, &wish), "уж")["word"], "УЖ");
}

#[test]
fn the_word_of_the_day_is_everyones_and_comes_back() {
    let home = Home::new();
    let server = home.start(&[]);
    let today = today_in_utc();
    let wish = json!({"mode": "daily", "date": today});
    let (anna, boris) = (player(&server, "anna"), player(&server, "boris"));
    let play = |player| guess(player, &begin(player, &wish), RARE_FIRST);
    let ended = play(&anna);
    assert!(ended["word"].is_string());
    assert_eq!(play(&boris)["word"], ended["word"]);
    assert_eq!(begin(&anna, &wish), ended);

    home.write(
        "guesses.txt",
        &RARE_FIRST.chars().flat_map(|letter| [letter, '\n']).collect::<String>(),
    );
    let mut terminal = home.bare();
    terminal.args(["hangman", "--daily", "--data-dir"]).arg(home.data_dir()).env("TZ", "UTC");
    let played =
        terminal.stdin(std::fs::File::open(home.path("guesses.txt")).unwrap()).output().unwrap();
    // Unless midnight has just passed, and it is another day's word.
    if text(&played.stdout).contains(&today.strftime("%d.%m.%Y").to_string()) {
        assert!(text(&played.stdout).contains(ended["word"].as_str().unwrap()));
        assert_eq!(statistics(&server)["played"], 1);
    } else {
        assert_ne!(today_in_utc(), today);
    }
    let past = json!({"mode": "daily", "date": "2001-01-01"});
    anna.post("/api/hangman/rounds", &past).refused(422, "bad_date");
}

#[test]
fn evil_mode_dodges_while_it_can() {
    let home = Home::new();
    let server = start_with(&home, "кот\nрот\nбот\nлот");
    let anna = player(&server, "anna");
    let ended = guess(&anna, &begin(&anna, &json!({"mode": "evil"})), "открбл");
    assert_eq!((&ended["word"], &ended["misses"]), (&json!("ЛОТ"), &json!(3)));
    let again = guess(&anna, &begin(&anna, &json!({"mode": "evil"})), "открбл");
    assert_eq!(again["word"], "БОТ", "the last round's word is shunned");
}

#[test]
fn the_computer_finds_a_word_or_says_that_none_fits() {
    let home = Home::new();
    let server = start_with(&home, "кот\nкит\nрот\nдом");
    let ask = |length: usize, replies: &[Value]| {
        server.post("/api/hangman/solver", &json!({"length": length, "replies": replies}))
    };
    let mut replies = Vec::new();
    let word = loop {
        let answer = ask(3, &replies).json(200);
        if let Some(word) = answer["word"].as_str() {
            break word.to_owned();
        }
        let letter = answer["letter"].as_str().unwrap();
        let places = Vec::from_iter("РОТ".chars().position(|own| letter.starts_with(own)));
        replies.push(json!({"letter": letter, "places": places}));
    };
    assert_eq!(word, "РОТ");
    let none = ask(4, &[]).json(200);
    assert_eq!((&none["fitting"], &none["letter"]), (&json!(0), &Value::Null));
    ask(usize::MAX, &[]).refused(400, "malformed");
    ask(3, &[json!({"letter": "О", "places": [3]})]).refused(400, "malformed");
}

#[test]
fn the_computer_keeps_to_the_alphabet_that_it_began_in() {
    let home = Home::new();
    let server = home.start(&[]);
    let asks_in_latin = |riddle: Value| {
        server.post("/api/hangman/solver", &riddle).json(200)["letter"].as_str().unwrap().is_ascii()
    };
    assert!(!asks_in_latin(json!({"length": 18})));
    assert!(asks_in_latin(json!({"length": 18, "language": "en"})));
    assert!(asks_in_latin(json!({"length": 18, "replies": [{"letter": "E", "places": []}]})));
}
