use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::erudit::{create, last_state, viewer};
use super::*;
use crate::Code;

/// A boxed game on an own list, as the first format saved it.
const FORMAT_1: &str = include_str!("game-file-1.json");

async fn open(service: &Service, text: &str) -> Result<Value, Error> {
    let game = json!(anyone(service).open_file(text.into()).await?);
    Ok(json!(viewer(service, &game, &game["token"]).await.state()?))
}

#[tokio::test]
async fn a_game_under_any_rules_opens_elsewhere_as_it_was() {
    let [here, there] = [(); 2].map(|()| Service::new(TestHome::new(), settings()));
    for rules in slovoteka_erudit::RuleSet::preset_names() {
        let setup =
            json!({"rules": rules, "players": [{"bot": 2}, {"bot": 4}], "points_limit": 200});
        let game = create(&here, setup).await;
        let mut state = last_state(viewer(&here, &game, &game["token"]).await).await;
        let (text, _) = viewer(&here, &game, &game["token"]).await.save_file().await.unwrap();
        let opened = open(&there, &text).await.unwrap();
        (state["id"], state["played_ms"]) = (opened["id"].clone(), opened["played_ms"].clone());
        assert_eq!(opened, state);
    }
}

#[tokio::test]
async fn an_uploaded_list_serves_its_games_after_it_is_withdrawn_and_travels_with_them() {
    let [here, there] = [(); 2].map(|()| Service::new(TestHome::new(), settings()));
    let part = request(json!({"name": "наш.csv", "drop_header": true, "column": 1}));
    let list = seen(owner(&here).upload_list("en;слово\ncat;кот\nhouse;дом".into(), part).await);
    assert_eq!(seen(owner(&here).own_lists().await), json!([list]));
    let english = json!({"rules": "scrabble-en", "words": list["id"]});
    assert_eq!(
        seen(anyone(&here).prospect(request(english)).await)["notes"].as_array().unwrap().len(),
        1
    );

    let game = create(&here, json!({"words": list["id"], "players": [{}, {}]})).await;
    owner(&here).withdraw_list(list["id"].as_str().unwrap().into()).await.unwrap();
    assert_eq!(seen(owner(&here).own_lists().await), json!([]));
    let (text, _) = viewer(&here, &game, &game["token"]).await.save_file().await.unwrap();
    assert!(text.contains(r"ДОМ\nКОТ\n"));
    let opened = open(&there, &text).await.unwrap();
    assert_eq!(opened["words"], json!({"name": "The file “наш.csv”", "warning": null}));
    assert_eq!(seen(owner(&there).own_lists().await), json!([]));
}

#[tokio::test]
async fn only_a_sole_host_may_save_the_racks_of_a_game_in_play() {
    let service = Service::new(TestHome::new(), settings());
    let game = create(&service, json!({"rules": "erudit", "players": [{}, {}]})).await;
    let seat = viewer(&service, &game, &game["seats"][0]["token"]).await;
    assert_eq!(seat.save_file().await.unwrap_err().code(), Code::Forbidden);
    let party = create(&service, json!({"devices": true, "players": [{"bot": 1}, {}]})).await;
    let host = viewer(&service, &party, &party["token"]).await;
    assert_eq!(host.save_file().await.unwrap_err().code(), Code::Forbidden);
}

#[tokio::test]
async fn the_first_format_opens_and_a_later_or_cut_one_is_refused() {
    let service = Service::new(TestHome::new(), settings());
    let state = open(&service, &format!("\u{FEFF}{FORMAT_1}")).await.unwrap();
    assert_eq!(
        json!([state["players"][0]["score"], state["players"][1]["score"]]),
        json!([12, 133])
    );
    let refusal = async |text: &str| format!("{:?}", open(&service, text).await.unwrap_err());
    assert!(refusal(r#"{"slovoteka_game": 2}"#).await.contains("newer"));
    assert!(refusal(&FORMAT_1[..FORMAT_1.len() / 2]).await.contains("damaged"));
}

fn places(value: &Value, place: String, found: &mut Vec<String>) {
    for (name, field) in value.as_object().into_iter().flatten() {
        places(field, format!("{place}/{name}"), found);
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        places(item, format!("{place}/{index}"), found);
    }
    found.push(place);
}

#[tokio::test]
async fn an_edited_file_is_refused_or_opens_as_a_game_that_can_be_shown() {
    let service = Service::new(TestHome::new(), settings());
    let (sound, mut all) = (serde_json::from_str::<Value>(FORMAT_1).unwrap(), Vec::new());
    places(&sound["events"], "/events".into(), &mut all);
    let odd = [json!(0), json!(9), json!(255), json!(i64::MAX), json!(""), json!("ZZ"), json!([])];
    let (mut random, mut refused) = (ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..600 {
        let mut edited = sound.clone();
        let other = sound.pointer(all.choose(&mut random).unwrap()).unwrap();
        let value = if random.random() { odd.choose(&mut random).unwrap() } else { other };
        *edited.pointer_mut(all.choose(&mut random).unwrap()).unwrap() = value.clone();
        if let Err(error) = open(&service, &edited.to_string()).await {
            assert_eq!(error.code(), Code::BadGameFile);
            refused += 1;
        }
    }
    assert!((400..600).contains(&refused), "{refused}");
}
