//! Breaks, leavers, clocks and rematches.

use std::time::Duration;

use serde_json::{Value, json};
use slovoteka_erudit::Game;
use slovoteka_store::Append;

use super::erudit::{create, viewer};
use super::*;
use crate::Code;
use crate::games::Viewer;
use crate::tables::MAX_EVENTS;
use crate::view::Origins;

async fn wait(seconds: u64) {
    tokio::time::sleep(Duration::from_secs(seconds)).await;
}

pub(super) async fn pass(player: &Viewer) -> Result<Value, Code> {
    let pass = json!({"version": seen(player.state())["version"], "exchange": ""});
    player.take_turn(request(pass)).await.map(|state| json!(state)).map_err(|error| error.code())
}

/// A started game on own devices, and its seats' tokens.
async fn on_devices(service: &Service, people: usize, mut setup: Value) -> (Value, Vec<Value>) {
    (setup["devices"], setup["players"]) = (json!(true), json!(vec![json!({}); people]));
    let game = create(service, setup).await;
    let (host, mut tokens) = (viewer(service, &game, &game["token"]).await, Vec::new());
    for _ in 0..people {
        tokens.push(seen(host.sit_down(request(json!({}))).await)["token"].clone());
    }
    seen(host.start().await);
    (game, tokens)
}

fn left_ms(viewer: &Viewer) -> Value {
    seen(viewer.state())["clock"]["left_ms"].clone()
}

#[tokio::test(start_paused = true)]
async fn one_player_keeps_the_clock_running_and_a_spectator_does_not() {
    let service = Service::new(TestHome::new(), settings());
    let setup = json!({"turn_seconds": 60, "pause_when_away": true});
    let (game, tokens) = on_devices(&service, 2, setup).await;
    let host = viewer(&service, &game, &game["token"]).await;
    let _watching = viewer(&service, &game, &game["token"]).await.follow();
    wait(200).await;
    assert_eq!((left_ms(&host), &seen(host.state())["waiting"]), (json!(60_000), &json!("away")));

    let staying = viewer(&service, &game, &tokens[1]).await.follow();
    wait(20).await;
    seen(host.pause(request(json!({"paused": true}))).await);
    wait(200).await;
    assert_eq!(pass(&viewer(&service, &game, &tokens[0]).await).await, Err(Code::Paused));
    seen(host.pause(request(json!({"paused": false}))).await);
    wait(5).await;
    drop(staying);
    wait(200).await;
    assert_eq!(left_ms(&host), 35_000);
}

#[tokio::test(start_paused = true)]
async fn a_bot_waits_for_its_player_to_come_back() {
    let service = Service::new(TestHome::new(), settings());
    let game =
        create(&service, json!({"players": [{"bot": 1}, {}], "pause_when_away": true})).await;
    let host = viewer(&service, &game, &game["token"]).await;
    wait(10).await;
    assert_eq!(seen(host.state())["to_move"], 0);
    let _back = viewer(&service, &game, &game["token"]).await.follow();
    wait(1).await;
    assert_eq!(seen(host.state())["to_move"], 1);
}

#[tokio::test(start_paused = true)]
async fn a_restart_neither_refills_nor_drains_a_clock() {
    let home = TestHome::new();
    let service = Service::new(home.clone(), settings());
    let game = create(&service, json!({"players": [{}, {}], "turn_seconds": 60})).await;
    tokio::time::sleep(Duration::from_millis(25_001)).await;
    drop(service);
    wait(1000).await;
    let service = Service::new(home, settings());
    assert_eq!(left_ms(&viewer(&service, &game, &game["token"]).await), 35_000);
}

#[tokio::test(start_paused = true)]
async fn each_started_minute_over_the_total_costs_ten_points() {
    let service = Service::new(TestHome::new(), settings());
    let game = create(&service, json!({"players": [{}, {}, {}], "total_seconds": 60})).await;
    let host = viewer(&service, &game, &game["token"]).await;
    let _there = viewer(&service, &game, &game["token"]).await.follow();
    for seconds in [100, 60, 120, 21] {
        wait(seconds).await;
        pass(&host).await.unwrap();
    }
    let end = seen(host.finish(request(json!({"version": 5}))).await);
    assert_eq!(end["total_clock"]["left_ms"], json!([-61_000, 0, -60_000]));
    let standing =
        |seat: usize| ["score", "penalty", "place"].map(|it| end["players"][seat][it].clone());
    assert_eq!(json!([0, 1, 2].map(standing)), json!([[-20, 20, 3], [0, 0, 1], [-10, 10, 2]]));
    assert_eq!(seen(host.review(Default::default()).await)["players"][0]["score"], -20);

    let (file, _) = host.save_file().await.unwrap();
    let opened = seen(anyone(&service).open_file(file.into()).await);
    let again = seen(viewer(&service, &opened, &opened["token"]).await.state());
    assert_eq!((&again["players"], &again["total_clock"]), (&end["players"], &end["total_clock"]));
}

#[tokio::test(start_paused = true)]
async fn a_timed_rematch_starts_when_everyone_has_come() {
    let service = Service::new(TestHome::new(), settings());
    let (game, tokens) = on_devices(&service, 2, json!({"turn_seconds": 10})).await;
    let host = viewer(&service, &game, &game["token"]).await;
    seen(host.finish(request(json!({"version": 3}))).await);
    let next = seen(host.rematch(request(json!({"pause_when_away": true}))).await);
    let host = viewer(&service, &next, &game["token"]).await;
    let _first = viewer(&service, &next, &tokens[0]).await.follow();
    wait(100).await;
    let state = seen(host.state());
    assert_eq!(
        (&state["waiting"], &state["players"][0]["away"]),
        (&json!("gathering"), &json!(true))
    );

    let second = viewer(&service, &next, &tokens[1]).await.follow();
    wait(3).await;
    drop(second);
    wait(3).await;
    assert_eq!(left_ms(&host), 4_000);
}

#[tokio::test]
async fn new_links_follow_a_rematch_and_the_lost_ones_are_void_there() {
    let service = Service::new(TestHome::new(), settings());
    let (game, tokens) = on_devices(&service, 3, json!({})).await;
    let host = viewer(&service, &game, &game["token"]).await;
    seen(host.finish(request(json!({"version": 4}))).await);
    let next = seen(host.rematch(request(json!({}))).await);
    let id = next["id"].as_str().unwrap();

    let link = seen(host.relink(Some(request(json!({"seat": 0}))), Origins::default()).await);
    assert_eq!(
        seen(viewer(&service, &next, &link["token"]).await.state())["own_seats"],
        json!([2])
    );
    assert!(bearing(&service, &tokens[0]).viewer(id).await.is_err());
    let invitation = seen(host.invite(request(json!({})), Origins::default()).await);
    assert_eq!(seen(anyone(&service).join(request(invitation)).await)["id"], id);

    // A host who has been replaced in the rematch gets no way back in through the old game.
    seen(viewer(&service, &next, &game["token"]).await.relink(None, Origins::default()).await);
    let link = seen(host.relink(Some(request(json!({"seat": 1}))), Origins::default()).await);
    assert!(bearing(&service, &link["token"]).viewer(id).await.is_err());
}

#[tokio::test(start_paused = true)]
async fn a_guest_can_show_the_invitation_but_not_renew_it() {
    let service = Service::new(TestHome::new(), settings());
    let (game, tokens) = on_devices(&service, 2, json!({})).await;
    let origins = || Origins::new(vec!["http://table.local".into()], true);
    let renewal = || request(json!({"renew": true}));
    let host = viewer(&service, &game, &game["token"]).await;
    let invitation = seen(host.invite(request(json!({})), origins()).await);
    let guest = viewer(&service, &game, &invitation["code"]).await;
    assert_eq!(seen(guest.own_invitation(origins())), invitation);
    assert!(guest.invite(renewal(), origins()).await.is_err());
    // Any other token would end up on a screen, in a QR code.
    assert!(host.own_invitation(origins()).is_err());
    assert!(viewer(&service, &game, &tokens[0]).await.own_invitation(origins()).is_err());

    seen(host.invite(renewal(), origins()).await);
    assert!(guest.own_invitation(origins()).is_err());
}

#[tokio::test(start_paused = true)]
async fn a_free_seat_never_agrees_and_can_be_skipped_or_handed_to_a_bot() {
    let service = Service::new(TestHome::new(), settings());
    let (game, tokens) = on_devices(&service, 2, json!({})).await;
    let host = viewer(&service, &game, &game["token"]).await;
    let (anya, seat) = (viewer(&service, &game, &tokens[0]).await, || request(json!({"seat": 1})));
    seen(host.free_seat(seat()).await);
    let finish =
        || anya.ask(request(json!({"version": seen(anya.state())["version"], "ask": "finish"})));
    assert_eq!(finish().await.err().unwrap().code(), Code::NobodyToAsk);

    assert_eq!(pass(&anya).await.unwrap()["to_move"], 1);
    let removal = anya.settle_seat(seat(), request(json!({"do": "remove"}))).await;
    assert_eq!(removal.err().unwrap().code(), Code::Forbidden);
    seen(anya.settle_seat(seat(), request(json!({"do": "skip"}))).await);
    assert_eq!(pass(&anya).await.unwrap()["to_move"], 0);

    seen(host.settle_seat(seat(), request(json!({"do": "bot", "level": 2}))).await);
    pass(&anya).await.unwrap();
    wait(1).await;
    assert_eq!(seen(anya.state())["turns"][3]["seat"], 1);
    assert_eq!(seen(finish().await)["ending"], "early");
}

#[tokio::test]
async fn a_rematch_starts_without_a_seat_that_was_skipped() {
    let service = Service::new(TestHome::new(), settings());
    let (game, tokens) = on_devices(&service, 3, json!({})).await;
    let host = viewer(&service, &game, &game["token"]).await;
    seen(host.free_seat(request(json!({"seat": 1}))).await);
    let state =
        seen(host.settle_seat(request(json!({"seat": 1})), request(json!({"do": "skip"}))).await);
    seen(host.finish(request(json!({"version": state["version"]}))).await);
    let next = seen(host.rematch(request(json!({}))).await);
    let state = seen(viewer(&service, &next, &tokens[0]).await.state());
    assert_eq!((&state["started"], &state["own_seats"]), (&json!(true), &json!([1])));
}

#[tokio::test]
async fn the_pass_that_would_end_a_game_is_announced() {
    let service = Service::new(TestHome::new(), settings());
    let game = create(&service, json!({"rules": "erudit", "players": [{}, {}]})).await;
    let host = viewer(&service, &game, &game["token"]).await;
    for (left, ends) in [(3, false), (2, false), (1, true)] {
        let state = pass(&host).await.unwrap();
        assert_eq!(
            (&state["scoreless_left"], &state["ends_on_pass"]),
            (&json!(left), &json!(ends))
        );
    }
    assert_eq!(pass(&host).await.unwrap()["ending"], "stalled");
}

#[tokio::test(start_paused = true)]
async fn a_full_game_stops_its_clock_leaves_memory_and_can_be_left() {
    let home = TestHome::new();
    let service = Service::new(home.clone(), settings());
    let (game, tokens) = on_devices(&service, 3, json!({"turn_seconds": 5})).await;
    let (id, store) = (game["id"].as_str().unwrap(), service.store().unwrap());
    let saved = store.load_game(id).await.unwrap().unwrap().game;
    let both =
        json!([{"act": {"asked": {"seat": 0, "question": "finish"}}}, {"act": {"declined": 0}}]);
    let events: Vec<_> = request::<Vec<_>>(both)
        .into_iter()
        .cycle()
        .take((MAX_EVENTS - saved.version()) as usize)
        .collect();
    let full = events.iter().try_fold(saved, Game::apply).unwrap();
    store.append(id, Append::new(&events, &full, Duration::ZERO)).await.unwrap();

    let service = Service::new(home, settings());
    let table = std::sync::Arc::downgrade(&service.tables().get(id).await.unwrap());
    let _ = tokio::time::timeout(Duration::from_secs(60), service.tend()).await;
    assert!(table.upgrade().is_none());
    let anya = viewer(&service, &game, &tokens[0]).await;
    let state = seen(anya.resign(request(json!({"seat": 0}))).await);
    assert_eq!((&state["waiting"], &state["clock"]["running"]), (&json!("full"), &json!(false)));
}
