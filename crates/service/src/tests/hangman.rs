use serde_json::json;
use slovoteka_hangman::Mode;

use super::*;
use crate::Code;
use crate::hangman::Guesser;

fn guesser(service: &Service, name: &str) -> Guesser {
    bearing(service, &json!(format!("a-key-that-is-long-enough-{name}"))).guesser().unwrap()
}

#[tokio::test]
async fn a_round_hides_its_word_until_it_ends_and_then_counts() {
    let service = Service::new(TestHome::new(), settings());
    let anna = guesser(&service, "anna");
    let mut round = seen(anna.begin(request(json!({"mode": "friend", "word": "cat"}))).await);
    let id = round["id"].as_str().unwrap().to_owned();
    assert_eq!(anna.remarks(&id).await.err().unwrap().code(), Code::RoundNotOver);
    for letter in ["z", "c", "a", "t"] {
        assert_eq!(round["word"], json!(null));
        round = seen(anna.guess(&id, request(json!({"letter": letter}))).await);
    }
    assert_eq!((&round["status"], &round["word"]), (&json!("won"), &json!("CAT")));
    assert_eq!(seen(anna.remarks(&id).await)[0]["kind"], "miss");
    assert_eq!(guesser(&service, "bob").round(&id).await.err().unwrap().code(), Code::NoSuchRound);
    let statistics = seen(anyone(&service).hangman_statistics(request(json!({}))).await);
    assert_eq!(statistics["wins_by_misses"][1], 1);
}

#[tokio::test]
async fn the_word_of_the_day_goes_by_the_home_s_calendar() {
    let anna = guesser(&Service::new(TestHome::new(), settings()), "anna");
    let on = async |date| anna.begin(request(json!({"mode": "daily", "date": date}))).await;
    assert_eq!(seen(on("2026-12-26").await)["date"], "2026-12-26");
    assert_eq!(on("2026-12-27").await.err().unwrap().code(), Code::BadDate);
}

#[tokio::test]
async fn a_banned_word_is_not_dealt() {
    let service = Service::new(TestHome::new(), settings());
    let first = async || {
        let secrets = service.secrets(Language::Russian, Mode::Evil).await.unwrap();
        secrets.list().iter().next().unwrap().word.to_owned()
    };
    let word = first().await;
    seen(owner(&service).edit_house_words(request(json!({"ban": [word]}))).await);
    assert_ne!(first().await, word);
}

#[tokio::test]
async fn words_travel_inside_a_site_s_link_and_stay_hidden_from_the_guesser() {
    let [here, there] = [(); 2].map(|()| Service::new(TestHome::new(), settings()));
    let (teacher, pupil) = (guesser(&here, "anna"), guesser(&there, "bob"));
    let list = seen(teacher.share(request(json!({"title": "5А", "words": ["cat", "dog"]}))).await);
    let site = || crate::view::Origins::of_site("https://site.test/hangman.html".into());
    let report = seen(teacher.report(list["id"].as_str().unwrap().into(), site()).await);
    let (page, words) = report["links"][0]["url"].as_str().unwrap().split_once("#words=").unwrap();
    assert_eq!(page, "https://site.test/hangman.html");

    seen(pupil.unpack(request(json!({"words": words}))).await);
    let id = seen(pupil.unpack(request(json!({"words": words}))).await)["id"].clone();
    let round = seen(pupil.begin(request(json!({"mode": "shared", "list": id}))).await);
    assert_eq!(round["progress"], json!([1, 2]));
    let peek = pupil.report(id.as_str().unwrap().into(), site()).await;
    assert_eq!(peek.err().unwrap().code(), Code::NoSuchList);
    let cut = pupil.unpack(request(json!({"words": &words[..words.len() - 4]}))).await;
    assert_eq!(cut.err().unwrap().code(), Code::BadLink);
}
