//! A class: its list, its pupils, their results and the teacher's private link.

use serde_json::{Value, json};

use crate::formats::home_of_format;
use crate::hangman::{begin, guess, path, player};
use crate::harness::{Client, Home, Server};

const CLASSES: &str = "/api/hangman/classes";
/// No word of these tests has any of them.
const WRONG: &str = "бвгшщцч";

pub(crate) struct Class {
    pub(crate) teacher: Client,
    id: String,
}

impl Class {
    pub(crate) fn new(server: &Server, words: &[&str]) -> Self {
        let teacher = player(server, "teacher");
        let id = teacher.post(CLASSES, &draft(words)).json(201)["id"].as_str().unwrap().into();
        Self { teacher, id }
    }

    pub(crate) fn path(&self, rest: &str) -> String {
        format!("{CLASSES}/{}{rest}", self.id)
    }

    pub(crate) fn enrol(&self, server: &Server, key: &str, name: &str) -> Client {
        let pupil = player(server, key);
        pupil.post(&self.path("/pupils"), &json!({"name": name})).json(200);
        pupil
    }

    pub(crate) fn next(&self, pupil: &Client) -> Value {
        pupil.post(&self.path("/rounds"), &json!({})).json(200)
    }

    /// Goes through the list, and loses each of `hard` once. Gives the words as they came.
    pub(crate) fn play(&self, pupil: &Client, hard: &[&str]) -> Vec<String> {
        let mut order = Vec::new();
        while let Some(round) = self.next(pupil)["word"].get("round") {
            let word = answer(round);
            let is_lost = hard.contains(&word.as_str()) && !order.contains(&word);
            guess(pupil, round, &if is_lost { WRONG.into() } else { word.replace(' ', "") });
            order.push(word);
        }
        order
    }

    /// Each pupil's name, and for each word `+` and the misses, `-`, `?` in play, or `.`.
    fn marks(&self) -> Vec<String> {
        let mark = |attempt: &Value| match attempt["won"].as_bool() {
            _ if attempt.is_null() => ".".into(),
            Some(true) => format!("+{}", attempt["misses"]),
            Some(false) => "-".into(),
            None => "?".to_owned(),
        };
        let row = |pupil: &Value| {
            let marks = Vec::from_iter(pupil["attempts"].as_array().unwrap().iter().map(mark));
            format!("{} {}", pupil["name"].as_str().unwrap(), marks.join(" "))
        };
        let results = self.teacher.get(&self.path("/results")).json(200);
        results["pupils"].as_array().unwrap().iter().map(row).collect()
    }
}

/// A list whose clues give the words away to these tests.
fn draft(words: &[&str]) -> Value {
    let entry = |word: &&str| json!({"word": word, "clue": format!("это {word}")});
    let entries = Vec::from_iter(words.iter().map(entry));
    json!({"title": "5А", "entries": entries, "misses_allowed": 4, "scene": "apples", "revision": 1})
}

fn answer(round: &Value) -> String {
    round["clue"].as_str().unwrap().strip_prefix("это ").unwrap().into()
}

#[test]
fn a_missed_word_returns_and_only_first_attempts_count() {
    let home = Home::new();
    let server = home.start(&[]);
    let class = Class::new(&server, &["уж", "мой дом", "як"]);
    let [boris, anna] = [("boris", "=1+1"), ("anna", "Аня; \"А\"")]
        .map(|(key, name)| class.enrol(&server, key, name));
    let first = class.next(&anna);
    assert_eq!(class.next(&anna), first, "asking twice deals once");
    let round = &first["word"]["round"];
    assert_eq!((&round["misses_allowed"], &round["scene"]), (&json!(4), &json!("apples")));
    guess(&anna, round, "б");
    let opened = answer(round);
    assert_eq!(class.play(&anna, &[]).len(), 3);

    let order = class.play(&boris, &["як"]);
    assert_eq!((order.len(), order[3].as_str()), (4, "як"));
    let summary = &class.next(&boris)["summary"];
    assert_eq!(summary[2], json!({"word": "ЯК", "clue": "это як", "at_once": false}));
    for hard in [&[][..], &["уж"], &[]] {
        boris.post(&class.path("/rounds"), &json!({"replay": true})).json(200);
        assert_eq!(class.play(&boris, hard).len(), 3 + hard.len());
    }
    let misses = ["уж", "мой дом", "як"].map(|word| usize::from(word == opened));
    let [a, b, c] = misses;
    assert_eq!(class.marks(), ["=1+1 +0 +0 -".into(), format!("Аня; \"А\" +{a} +{b} +{c}")]);

    let csv = |language| class.teacher.with("accept-language", language).get(&class.path("/csv"));
    let lines = [
        "\u{feff}\"Ученик\";\"Угадано\";\"Сыграно\";\"Ошибок\";\"УЖ\";\"МОЙ ДОМ\";\"ЯК\";\
         \"Ошибок: УЖ\";\"Ошибок: МОЙ ДОМ\";\"Ошибок: ЯК\"",
        "\"'=1+1\";2;3;4;1;1;0;0;0;4",
        &format!("\"Аня; \"\"А\"\"\";3;3;1;1;1;1;{a};{b};{c}"),
        &format!("\"Весь класс\";5;6;5;2;2;1;{a};{b};{}", c + 4),
    ];
    assert_eq!(csv("ru").text, lines.join("\r\n") + "\r\n");
    assert!(csv("en").text.contains("\r\n\"'=1+1\",2,3,4,1,1,0,0,0,4\r\n"));

    let report = class.teacher.get(&format!("/api/hangman/lists/{}", class.id)).json(200);
    assert_eq!(report["players"], 2);
    assert_eq!(report["words"][0], json!({"word": "ЯК", "played": 2, "lost": 1, "misses": c + 4}));
}

#[test]
fn an_edit_leaves_rounds_and_results_whole() {
    let home = Home::new();
    let server = home.start(&[]);
    let class = Class::new(&server, &["уж", "як"]);
    let [anna, boris] = ["anna", "boris"].map(|name| class.enrol(&server, name, name));
    class.play(&anna, &["як"]);
    let begun = class.next(&boris)["word"]["round"].clone();
    let kept = if answer(&begun) == "уж" { "як" } else { "уж" };

    let mut edit = draft(&["дом", kept]);
    edit["misses_allowed"] = json!(9);
    for _sent_twice in 0..2 {
        assert_eq!(class.teacher.post(&class.path(""), &edit).json(200)["list"]["revision"], 2);
    }
    let mut former = draft(&["як", "уж"]);
    class.teacher.post(&class.path(""), &former).refused(409, "stale_version");
    assert_eq!(class.marks(), [if kept == "як" { "anna . -" } else { "anna . +0" }, "boris . ."]);
    assert_eq!(class.next(&boris)["word"]["round"], begun);
    assert_eq!(guess(&boris, &begun, WRONG)["misses"], 4);
    assert_eq!(class.next(&boris)["word"]["round"]["misses_allowed"], 9);
    assert!(!class.play(&boris, &[]).contains(&answer(&begun)), "a removed word does not return");
    assert_eq!(class.play(&anna, &[]), ["дом"]);

    former["revision"] = json!(2);
    class.teacher.post(&class.path(""), &former).json(200);
    assert_eq!(
        class.marks(),
        ["anna - +0", if kept == "як" { "boris +0 -" } else { "boris - +0" }]
    );
}

#[test]
fn a_name_is_one_pupil_on_whatever_device() {
    let home = Home::new();
    let server = home.start(&[]);
    let class = Class::new(&server, &["уж"]);
    let (pupils, rounds) = (class.path("/pupils"), class.path("/rounds"));
    let tablet = player(&server, "tablet");
    tablet.post(&rounds, &json!({})).refused(404, "no_such_player");
    let phone = class.enrol(&server, "phone", " Алёна  К. ");
    class.enrol(&server, "phone", "Алёна К.");
    let round = guess(&phone, &class.next(&phone)["word"]["round"], "бу");

    tablet.post(&pupils, &json!({"name": "алена к\u{200b}"})).refused(409, "name_taken");
    let returning = json!({"name": "алена к", "returning": true});
    class.enrol(&server, "boris", "Боря").post(&pupils, &returning).refused(409, "name_taken");
    assert_eq!(tablet.post(&pupils, &returning).json(200)["name"], "Алёна К.");
    assert_eq!(class.next(&tablet)["word"]["round"], round);
    phone.post(&rounds, &json!({})).refused(404, "no_such_player");
    assert_eq!(class.marks(), ["Алёна К. ?", "Боря ."]);

    let results = class.teacher.get(&class.path("/results")).json(200);
    let row = format!("{pupils}/{}", results["pupils"][0]["id"].as_str().unwrap());
    tablet.delete(&row).refused(403, "forbidden");
    assert_eq!(class.teacher.delete(&row).status, 204);
    assert_eq!(class.marks(), ["Боря ."]);
    tablet.get(&path(&round, "")).refused(404, "no_such_round");
}

#[test]
fn the_private_link_opens_its_own_class_and_no_other() {
    let home = Home::new();
    let server = home.start(&[]);
    let [class, other] = [(); 2].map(|()| Class::new(&server, &["уж"]));
    let link = class.teacher.post(&class.path("/key"), &json!({})).json(200);
    let key = link["key"].as_str().unwrap();
    let address = format!("{}/hangman/classes#{}/key={key}", server.url(), class.id);
    assert_eq!(link["links"][0]["url"], address);
    let (laptop, pupil) = (server.bearing(key), class.enrol(&server, "anna", "Аня"));
    assert_eq!(laptop.post(&class.path("/key"), &json!({})).json(200), link);
    assert_eq!(laptop.get("/api/hangman/lists").json(200), json!([]));
    for rest in ["", "/results", "/csv"] {
        assert_eq!(laptop.get(&class.path(rest)).status, 200);
        laptop.get(&other.path(rest)).refused(403, "forbidden");
        pupil.get(&class.path(rest)).refused(403, "forbidden");
    }
    for rest in ["", "/key"] {
        pupil.post(&class.path(rest), &draft(&["як"])).refused(403, "forbidden");
    }
    pupil.delete(&class.path("")).refused(403, "forbidden");
    let cover = json!({"is_class": true, "title": "5А", "length": 1, "name": "Аня"});
    assert_eq!(pupil.get(&class.path("/cover")).json(200), cover);
    assert_eq!(laptop.delete(&class.path("")).status, 204);
    pupil.get(&class.path("/cover")).refused(404, "no_such_list");
}

#[test]
fn past_a_limit_comes_a_refusal_that_names_the_row() {
    let home = Home::new();
    let server = home.start(&[]);
    let teacher = player(&server, "teacher").with("accept-language", "en");
    let with = |field: &str, value: Value| {
        let mut list = draft(&["уж"]);
        list[field] = value;
        teacher.post(CLASSES, &list)
    };
    let second = |word: &str, clue: &str| {
        with("entries", json!([{"word": "уж"}, {"word": word, "clue": clue}]))
    };
    let (long_word, long_clue) = ("я".repeat(65), "я".repeat(201));
    for (word, clue) in [("д0м", ""), ("", "а"), (" УЖ", ""), (&long_word, ""), ("як", &long_clue)]
    {
        assert!(second(word, clue).refused(422, "bad_list").starts_with("Row 2: "), "{word}");
    }
    let letter = |number: u32| char::from_u32('а' as u32 + number % 32).unwrap();
    let longest = |n| json!({"word": format!("{}{}{}", letter(n / 32), letter(n), &long_word[6..]), "clue": long_clue[2..]});
    with("entries", (0..500).map(longest).collect()).json(201);
    for (field, value) in [
        ("entries", (0..501).map(longest).collect()),
        ("entries", json!([])),
        ("title", json!("я".repeat(61))),
        ("title", json!("\u{200b}")),
        ("misses_allowed", json!(2)),
        ("misses_allowed", json!(13)),
    ] {
        with(field, value).refused(422, "bad_list");
    }

    let class = Class::new(&server, &["уж"]);
    let enrol = |name: &str| teacher.post(&class.path("/pupils"), &json!({"name": name}));
    for name in ["", " \u{200b}", &"я".repeat(33)] {
        enrol(name).refused(422, "bad_name");
    }
    for number in 0..200 {
        class.enrol(&server, &number.to_string(), &format!("Ученик {number}"));
    }
    enrol("Аня").refused(409, "class_full");
    assert_eq!(class.play(&class.enrol(&server, "7", "Ученик 7"), &[]), ["уж"]);
}

#[test]
fn a_class_of_format_3_opens_with_its_rounds_and_can_be_edited() {
    let home = home_of_format(3);
    let server = home.start(&[]);
    let anna = player(&server, "anna").with("accept-language", "ru");
    let class = Class { teacher: anna.clone(), id: "56af3540acf28246".into() };
    let list = class.teacher.get(&class.path("")).json(200)["list"].clone();
    assert_eq!((&list["title"], &list["entries"][0]["word"]), (&json!("5А"), &json!("УЖ")));
    assert_eq!(class.marks(), ["Без имени 1 +1"]);
    assert_eq!(begin(&anna, &json!({"mode": "shared", "list": class.id}))["word"], "УЖ");
    // Its name was promised to the teacher alone.
    let cover = json!({"is_class": true, "title": "Список слов", "length": 1, "name": null});
    assert_eq!(anna.get(&class.path("/cover")).json(200), cover);

    class.enrol(&server, "anna", "Аня");
    assert_eq!(class.next(&anna)["summary"][0]["at_once"], true);
    let key = anna.post(&class.path("/key"), &json!({})).json(200)["key"].clone();
    let mut edit = draft(&["уж", "як"]);
    edit["revision"] = list["revision"].clone();
    server.bearing(key.as_str().unwrap()).post(&class.path(""), &edit).json(200);
    assert_eq!(class.play(&anna, &[]), ["як"]);
    assert_eq!(class.marks(), ["Аня +1 +0"]);
}
