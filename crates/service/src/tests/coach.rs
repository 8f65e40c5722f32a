//! Ratings, head starts, reviews, puzzles and learning.

use std::time::Duration;

use serde_json::{Value, json};

use super::erudit::viewer;
use super::*;
use crate::games::Viewer;
use crate::{Code, Home};

const KEY: &str = "a key that a browser made up";

fn keeper(service: &Service) -> Caller {
    bearing(service, &KEY.into())
}

async fn set_up(service: &Service, setup: Value) -> (Value, Viewer) {
    let game = seen(keeper(service).create_game(request(setup)).await);
    let host = viewer(service, &game, &game["token"]).await;
    (game, host)
}

/// The people pass until the game ends, which a bot then wins.
async fn pass_to_the_end(host: &Viewer) -> Value {
    for _ in 0..300 {
        let state = seen(host.state());
        if state["finished"] == true {
            return state;
        }
        if state["own_seats"].as_array().unwrap().contains(&state["to_move"]) {
            seen(
                host.take_turn(request(json!({"version": state["version"], "exchange": ""}))).await,
            );
        }
        tokio::task::yield_now().await;
    }
    panic!("the game does not end: {}", seen(host.state()))
}

async fn rating_of(service: &Service, state: &Value) -> Value {
    let id = state["players"][0]["remembered"].as_str().unwrap().into();
    seen(keeper(service).player_page(id).await)["rating"].clone()
}

#[tokio::test]
async fn a_loss_lowers_the_rating_and_the_matched_bot_with_it() {
    let service = Service::new(TestHome::new(), settings());
    let setup = json!({"players": [{"name": "Аня"}, {"my_level": true}], "points_limit": 100});
    let (game, host) = set_up(&service, setup.clone()).await;
    let state = pass_to_the_end(&host).await;
    assert_eq!(
        (&state["players"][1]["rating"], &state["players"][1]["bot"]),
        (&json!(1000), &json!(2))
    );
    // Glicko-2 for a loss from 1000 ± 350 to 1000 ± 60.
    assert_eq!(
        rating_of(&service, &state).await,
        json!({"points": 825, "deviation": 249, "games": 1})
    );

    let rematch = seen(host.rematch(Default::default()).await);
    let bot = &seen(viewer(&service, &rematch, &game["token"]).await.state())["players"][0];
    assert_eq!((&bot["name"], &bot["rating"]), (&json!("Equal 820"), &json!(820)));
    assert_eq!(seen(set_up(&service, setup).await.1.state())["players"][1]["rating"], 820);
}

#[tokio::test]
async fn a_hint_a_take_back_or_a_head_start_leaves_a_game_unrated() {
    let service = Service::new(TestHome::new(), settings());
    for help in ["hint", "take-back", "head start", "none"] {
        let person =
            json!({"name": "Аня", "head_start": if help == "head start" { 30 } else { 0 }});
        let setup =
            json!({"players": [person, {"rating": 700}], "points_limit": 100, "hints": true});
        let (_, host) = set_up(&service, setup).await;
        assert_eq!(seen(host.state())["players"][0]["score"], person["head_start"]);
        if help == "hint" {
            seen(host.take_hint(request(json!({"version": 1}))).await);
        } else if help == "take-back" {
            seen(host.take_turn(request(json!({"version": 1, "exchange": ""}))).await);
            while seen(host.state())["to_move"] == 1 {
                tokio::task::yield_now().await;
            }
            seen(host.ask(request(json!({"version": 3, "ask": "take_back"}))).await);
        }
        let state = pass_to_the_end(&host).await;
        assert_eq!(rating_of(&service, &state).await.is_null(), help != "none", "{help}");
    }
}

#[tokio::test]
async fn an_impossible_rating_or_head_start_is_refused() {
    let service = Service::new(TestHome::new(), settings());
    for (player, code) in [
        (json!({"rating": 399}), Code::BadSetup),
        (json!({"rating": 2001}), Code::BadSetup),
        (json!({"head_start": -1}), Code::BadSetup),
        (json!({"head_start": 100}), Code::BadSetup),
        (json!({"bot": 1, "my_level": true}), Code::Malformed),
    ] {
        let setup = request(json!({"players": [{}, player], "points_limit": 100}));
        assert_eq!(
            keeper(&service).create_game(setup).await.err().unwrap().code(),
            code,
            "{player}"
        );
    }
}

#[tokio::test]
async fn a_review_comes_in_parts_and_its_mistakes_return_until_they_are_solved() {
    let service = Service::new(TestHome::new(), settings());
    let (game, host) =
        set_up(&service, json!({"players": [{"name": "Аня"}, {"bot": 3}], "points_limit": 60}))
            .await;
    pass_to_the_end(&host).await;
    let first = seen(host.review(request(json!({"turns": 1}))).await);
    assert_eq!((&first["judged"], &first["turns"][1]["verdict"]), (&json!(1), &Value::Null));
    let whole = seen(host.review(Default::default()).await);
    assert_eq!(whole["turns"][0], first["turns"][0]);
    assert!(whole["turns"].as_array().unwrap().iter().all(|turn| turn["verdict"].is_string()));
    let [person, bot] = [0, 1].map(|seat| &whole["players"][seat]);
    assert_eq!((&person["words"], &bot["words"]), (&json!("common"), &json!("all")));
    assert!(person["accuracy"].as_u64() < bot["accuracy"].as_u64());
    assert_eq!(whole["turns"][whole["key_turns"][0].as_u64().unwrap() as usize]["seat"], 0);

    let listed = async |token: &Value| {
        let claims = json!({"tokens": {game["id"].as_str().unwrap(): token}});
        seen(anyone(&service).own_mistakes(request(claims)).await)
    };
    assert_eq!(listed(&"a stranger's token".into()).await["total"], 0);
    let before = listed(&game["token"]).await;
    let mistake = &before["mistakes"][0];
    let attempt = |judge: &Value| {
        request(
            json!({"turn": mistake["turn"], "play": mistake["answer"]["tiles"], "judge": judge}),
        )
    };
    assert_eq!(seen(host.attempt(attempt(&Value::Null)).await)["verdict"], Value::Null);
    assert_eq!(listed(&game["token"]).await, before);
    seen(host.attempt(attempt(&mistake["words"])).await);
    seen(host.review(Default::default()).await);
    assert_eq!(listed(&game["token"]).await["total"], before["total"].as_u64().unwrap() - 1);
}

#[tokio::test]
async fn a_file_that_breaks_off_has_no_result_and_a_partial_rack_no_verdict() {
    let service = Service::new(TestHome::new(), settings());
    let file = ">a: ACEIRST 8G CAT +10 10\n>b: S 8G ...S +6 6\n";
    let review = seen(anyone(&service).review_file(file.into(), Default::default()).await);
    assert_eq!((&review["finished"], &review["key_turns"]), (&json!(false), &json!([0])));
    assert_eq!(review["turns"][0]["judgement"]["reason"], "points");
    assert_eq!(
        (&review["turns"][1]["verdict"], &review["players"][1]["accuracy"]),
        (&Value::Null, &Value::Null)
    );
}

#[tokio::test]
async fn the_puzzle_of_the_day_is_the_same_whatever_the_house_words() {
    let [service, other] = [(); 2].map(|()| Service::new(TestHome::new(), settings()));
    let on = |date: &str| request(json!({"date": date}));
    let puzzle = seen(anyone(&service).daily_puzzle(on("2026-12-25")).await);
    let ban = json!({"ban": [puzzle["answer"]["words"][0]["word"]]});
    seen(owner(&other).edit_house_words(request(ban)).await);
    assert_eq!(seen(anyone(&other).daily_puzzle(on("2026-12-25")).await), puzzle);
    assert_ne!(seen(anyone(&service).daily_puzzle(on("2026-12-26")).await), puzzle);
    let attempt = request(json!({"play": puzzle["answer"]["tiles"]}));
    assert_eq!(
        seen(anyone(&other).attempt_daily(on("2026-12-25"), attempt).await)["play"],
        puzzle["answer"]
    );
    assert_eq!(
        anyone(&service).daily_puzzle(on("2027-01-01")).await.err().unwrap().code(),
        Code::BadDate
    );
}

#[tokio::test(start_paused = true)]
async fn unusual_rules_get_a_hint_before_anything_is_learnt_and_keep_what_then_is() {
    let home = TestHome::new();
    let service = Service::new(home.clone(), settings());
    let setup =
        json!({"rules_file": "base = 'scrabble-ru'\nrack = 4", "players": [{}, {}], "hints": true});
    let (_, host) = set_up(&service, setup).await;
    let key = crate::tables::learnt_under(&host.table.snapshot()).unwrap();
    assert_eq!(seen(host.take_hint(request(json!({"version": 1}))).await)["hint"]["step"], 1);
    assert_eq!(home.store().unwrap().leaves(key).await, Ok(None));
    tokio::time::sleep(Duration::from_secs(20)).await;
    assert!(home.store().unwrap().leaves(key).await.unwrap().is_some());
}
