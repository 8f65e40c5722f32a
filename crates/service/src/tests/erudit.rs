use std::time::Duration;

use serde_json::{Value, json};
use utoipa::PartialSchema;

use super::*;
use crate::Code;
use crate::games::Viewer;
use crate::view::schemas;

pub(super) async fn create(service: &Service, setup: Value) -> Value {
    seen(anyone(service).create_game(request(setup)).await)
}

pub(super) async fn viewer(service: &Service, game: &Value, token: &Value) -> Viewer {
    bearing(service, token).viewer(game["id"].as_str().unwrap()).await.unwrap()
}

pub(super) async fn last_state(viewer: Viewer) -> Value {
    let mut states = viewer.follow();
    loop {
        let state = json!(states.next().await.unwrap());
        if state["finished"] == true {
            return state;
        }
    }
}

#[tokio::test]
async fn a_person_plays_a_bot_by_hints_to_the_end_and_reviews_the_game() {
    let service = Service::new(TestHome::new(), settings());
    let setup = json!({"players": [{}, {"bot": 4}], "hints": true, "points_limit": 120});
    let game = create(&service, setup).await;
    let host = viewer(&service, &game, &game["token"]).await;
    let mut states = viewer(&service, &game, &game["token"]).await.follow();
    let mut state = json!(states.next().await);
    while state["finished"] == false {
        if state["to_move"] == 0 {
            for _ in 0..3 {
                state = seen(host.take_hint(request(json!({"version": state["version"]}))).await);
            }
            let (version, hint) = (&state["version"], &state["hint"]);
            let turn = match &hint["swap"] {
                Value::Null => json!({"version": version, "play": hint["play"]["tiles"]}),
                swap => json!({"version": version, "exchange": swap}),
            };
            seen(host.take_turn(request(turn)).await);
        }
        state = json!(states.next().await);
    }
    assert_eq!(state["ending"], "limit");
    let review = seen(host.review(Default::default()).await);
    assert_eq!(review["turns"].as_array().unwrap().len(), state["turns"].as_array().unwrap().len());
    let first = &review["turns"][0];
    assert!(["best", "good"].contains(&first["verdict"].as_str().unwrap()), "{first}");
}

#[tokio::test]
async fn each_seat_sees_only_its_own_rack_and_moves_only_in_turn() {
    let service = Service::new(TestHome::new(), settings());
    let game = create(&service, json!({"rules": "scrabble-ru", "players": [{}, {}]})).await;
    let second = viewer(&service, &game, &game["seats"][1]["token"]).await;
    let state = seen(second.state());
    assert_eq!([0, 1].map(|seat| state["players"][seat]["rack"].is_string()), [false, true]);
    let pass = second.take_turn(request(json!({"version": 1, "exchange": ""}))).await;
    assert_eq!(pass.err().unwrap().code(), Code::NotYourTurn);
    for seat in [0, 2, 99] {
        let peek = second.preview(&request(json!({"seat": seat, "play": []})));
        assert_eq!(peek.err().unwrap().code(), Code::Forbidden);
    }
}

#[tokio::test(start_paused = true)]
async fn the_clock_and_the_time_played_follow_the_home() {
    let home = TestHome::new();
    let service = Service::new(home.clone(), settings());
    let game = create(&service, json!({"players": [{}, {}], "turn_seconds": 60})).await;
    let host = viewer(&service, &game, &game["token"]).await;
    let _watching = viewer(&service, &game, &game["token"]).await.follow();
    tokio::time::sleep(Duration::from_secs(70)).await;
    let state = seen(host.state());
    assert_eq!(state["turns"][0]["kind"], "timeout");
    assert_eq!((&state["clock"]["left_ms"], &state["played_ms"]), (&json!(50_000), &json!(70_000)));

    let restarted = Service::new(home, settings());
    let again = seen(viewer(&restarted, &game, &game["token"]).await.state());
    assert_eq!(again["turns"], state["turns"]);
}

#[tokio::test]
async fn a_bot_elsewhere_plays_by_an_own_list_and_the_house_words() {
    let folder = tempfile::tempdir().unwrap();
    let letters = "ОАЕИНТРС".chars();
    let pairs = letters.clone().flat_map(|a| letters.clone().map(move |b| format!("{a}{b}")));
    let (banned, allowed): (Vec<_>, Vec<_>) = pairs.partition(|word| word.contains('О'));
    std::fs::write(folder.path().join("own.txt"), [&banned[..], &allowed].concat().join("\n"))
        .unwrap();
    let mut settings = settings();
    settings.optional_words = Some(folder.path().join("own.txt"));
    let service = Service::new(TestHome::new(), settings);
    seen(owner(&service).edit_house_words(request(json!({"ban": banned}))).await);

    let game =
        create(&service, json!({"players": [{"bot": 4}, {"bot": 4}], "points_limit": 12})).await;
    let state = last_state(viewer(&service, &game, &game["token"]).await).await;
    let turns = state["turns"].as_array().unwrap().iter();
    let words: Vec<_> = turns.filter_map(|turn| turn["words"][0]["word"].as_str()).collect();
    assert!(words.len() > 1 && words.iter().all(|word| allowed.contains(&(*word).into())));
}

#[test]
fn the_schemas_of_the_game_crates_types_are_true() {
    use slovoteka_erudit::{Direction, EndReason, RuleSet};

    fn names<Schema: PartialSchema, Real: DeserializeOwned + Serialize>() {
        let schema = json!(Schema::schema());
        let refusal = serde_json::from_value::<Real>("?".into()).err().unwrap().to_string();
        let real: Vec<_> = refusal.split('`').skip(3).step_by(2).collect();
        assert_eq!(schema["enum"], json!(real));
    }
    names::<schemas::Direction, Direction>();
    names::<schemas::EndReason, EndReason>();
    names::<schemas::Sight, slovoteka_engine::Sight>();
    names::<schemas::Level, slovoteka_hangman::Level>();
    names::<schemas::Scene, slovoteka_hangman::Scene>();

    let fields = |object: &Value| Vec::from_iter(object.as_object().unwrap().keys().cloned());
    let described = json!(schemas::Rules::schema());
    assert_eq!(fields(&described["properties"]), fields(&json!(RuleSet::default())));
}
