//! Names, remembered players, and lists of games.

use serde_json::{Value, json};

use super::erudit::viewer;
use super::*;
use crate::Code;

const KEY: &str = "a key that a browser made up";

fn keeper(service: &Service) -> Caller {
    bearing(service, &KEY.into())
}

/// A game in which the first seat lays the hint's word, and which then ends.
async fn won_by_the_first(service: &Service, players: Value) -> (Value, Value) {
    let game = seen(
        keeper(service)
            .create_game(request(json!({"players": players, "hints": true, "points_limit": 1})))
            .await,
    );
    let host = viewer(service, &game, &game["token"]).await;
    let mut state = seen(host.state());
    for _ in 0..3 {
        state = seen(host.take_hint(request(json!({"version": state["version"]}))).await);
    }
    let turn = json!({"version": state["version"], "play": state["hint"]["play"]["tiles"]});
    (game, seen(host.take_turn(request(turn)).await))
}

fn id_of(state: &Value, seat: usize) -> String {
    state["players"][seat]["remembered"].as_str().unwrap().into()
}

#[tokio::test]
async fn a_page_adds_up_a_players_games_and_only_their_keeper_sees_it() {
    let service = Service::new(TestHome::new(), settings());
    let (_, first) =
        won_by_the_first(&service, json!([{"name": "Алёна"}, {"name": "Боря"}, {}])).await;
    let (_, second) =
        won_by_the_first(&service, json!([{"name": "Боря"}, {"name": "алена"}, {"bot": 2}])).await;
    assert_eq!(second["players"][1]["colour"], first["players"][0]["colour"]);
    assert_eq!(seen(keeper(&service).players().await)["players"].as_array().unwrap().len(), 2);

    let page = seen(keeper(&service).player_page(id_of(&first, 0)).await);
    let won = &first["players"][0];
    assert_eq!(page["record"], json!({"games": 2, "wins": 1, "draws": 0, "losses": 1}));
    assert_eq!(page["mean_score"], won["score"].as_f64().unwrap() / 2.0);
    assert_eq!(page["best_words"][0]["word"], won["best_word"]["word"]);
    let [borya, bot] = [0, 1].map(|at| &page["opponents"][at]);
    assert_eq!((&borya["player"]["name"], &borya["record"]), (&json!("Боря"), &page["record"]));
    assert_eq!((&bot["bot"], &bot["record"]["draws"]), (&json!(2), &json!(1)));

    let stranger = bearing(&service, &"the key of another browser".into());
    assert_eq!(seen(stranger.players().await)["players"], json!([]));
    assert_eq!(
        stranger.player_page(id_of(&first, 0)).await.err().unwrap().code(),
        Code::NoSuchPlayer
    );
    assert_eq!(
        stranger.delete_player(id_of(&first, 0)).await.err().unwrap().code(),
        Code::NoSuchPlayer
    );
}

#[tokio::test]
async fn a_renamed_player_keeps_their_record_and_a_deleted_one_starts_afresh() {
    let service = Service::new(TestHome::new(), settings());
    let (game, state) =
        won_by_the_first(&service, json!([{"name": "Аня"}, {"name": "Боря"}])).await;
    let (me, anya) = (keeper(&service), id_of(&state, 0));
    let taken = me.edit_player(anya.clone(), request(json!({"name": "боря"}))).await;
    assert_eq!(taken.err().unwrap().code(), Code::NameTaken);
    seen(me.edit_player(anya.clone(), request(json!({"name": "Анна", "colour": 5}))).await);

    let next =
        seen(viewer(&service, &game, &game["token"]).await.rematch(request(json!({}))).await);
    let seat = viewer(&service, &next, &game["seats"][0]["token"]).await;
    let player = &seen(seat.state())["players"][1];
    assert_eq!(
        json!([player["name"], player["colour"], player["remembered"]]),
        json!(["Анна", 5, anya])
    );
    assert_eq!(seen(seat.own_page().await)["record"]["wins"], 1);

    me.delete_player(anya).await.unwrap();
    assert_eq!(seen(seat.state())["players"][1]["remembered"], Value::Null);
    let (_, state) = won_by_the_first(&service, json!([{"name": "Анна"}, {}])).await;
    assert_eq!(seen(me.player_page(id_of(&state, 0)).await)["record"]["games"], 1);
}

#[tokio::test]
async fn namesakes_are_told_apart_and_invisible_names_refused() {
    let service = Service::new(TestHome::new(), settings());
    let named = |names: &[&str]| {
        request(json!({"players": Vec::from_iter(names.iter().map(|it| json!({"name": it})))}))
    };
    let game =
        seen(anyone(&service).create_game(named(&["Аня", "аня\u{200b}", "Аня 2", "Аня"])).await);
    let state = seen(viewer(&service, &game, &game["token"]).await.state());
    let names = [0, 1, 2, 3].map(|seat| &state["players"][seat]["name"]);
    assert_eq!(names, ["Аня", "аня\u{200b} 3", "Аня 2", "Аня 4"]);

    for blank in [
        "\u{200b}",
        "\u{3164} \u{2800}",
        "\u{301}",
        "\u{fe0f}\u{ad}",
        "\u{7}",
        "\u{115f}\u{1160}",
        "\u{e0041}",
    ] {
        let refusal = anyone(&service).create_game(named(&["Аня", blank])).await;
        assert_eq!(refusal.err().unwrap().code(), Code::BadSetup, "{blank:?}");
        let list = request(json!({"title": blank, "words": ["кот"]}));
        assert!(keeper(&service).guesser().unwrap().share(list).await.is_err(), "{blank:?}");
    }
    seen(anyone(&service).create_game(named(&["🦊", "?"])).await);
}

#[tokio::test]
async fn a_list_shows_the_board_the_winner_and_whose_turn_it_is_and_can_be_searched() {
    let service = Service::new(TestHome::new(), settings());
    let (_, won) = won_by_the_first(&service, json!([{"name": "Пётр"}, {}])).await;
    won_by_the_first(&service, json!([{"name": "Аня"}, {}])).await;
    let word = won["turns"][0]["words"][0]["word"].as_str().unwrap().to_lowercase();
    let found = seen(
        owner(&service)
            .games(request(json!({"finished": true, "search": format!("петр {word}")})))
            .await,
    );
    assert_eq!(found.as_array().unwrap().len(), 1);
    assert_eq!((&found[0]["board"], &found[0]["players"][0]["place"]), (&won["board"], &json!(1)));

    let game = super::erudit::create(&service, json!({"players": [{}, {}]})).await;
    for (seat, is_due) in [(0, true), (1, false)] {
        let claims =
            json!({"tokens": {game["id"].as_str().unwrap(): game["seats"][seat]["token"]}});
        assert_eq!(seen(anyone(&service).own_games(request(claims)).await)[0]["your_turn"], is_due);
    }
}

#[tokio::test]
async fn banned_rare_and_unknown_words_are_each_refused_as_such() {
    use slovoteka_messages::Describe;

    let service = Service::new(TestHome::new(), settings());
    seen(owner(&service).edit_house_words(request(json!({"ban": ["кот"]}))).await);
    let game = super::erudit::create(
        &service,
        json!({"players": [{}, {}], "house_rules": {"common_words_only": true}}),
    )
    .await;
    let now = service.tables().get(game["id"].as_str().unwrap()).await.unwrap().snapshot();
    let words = ["КОТ", "ЪЪ", "ДОМ", "ЯСЫРЬ"].map(String::from);
    let said = now.words.explain(now.game.rules(), &words).unwrap().describe(Language::English);
    let sentences: Vec<_> = said.split(". ").collect();
    assert!(sentences[0].contains("ЪЪ") && sentences[1].starts_with("КОТ is banned"), "{said}");
    assert!(
        sentences[2].contains("ЯСЫРЬ") && sentences[2].contains("rare") && !said.contains("ДОМ"),
        "{said}"
    );
}
