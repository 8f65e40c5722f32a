//! What must hold after every step, judged by views alone.

use serde_json::{Value, json};

/// What a step came to, as far as the checks care.
#[derive(Debug, PartialEq)]
pub(super) enum Done {
    /// The mover's turn was answered.
    Turn,
    /// These seats asked for something, or said yes to it.
    Agreed {
        seats: Value,
        ask: Value,
    },
    /// The host ended the game.
    Finished,
    /// A seat resigned or was removed.
    Left,
    Waited,
    Restarted,
    Other,
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn player<'a>(state: &'a Value, seat: &Value) -> &'a Value {
    &state["players"][seat.as_u64().unwrap() as usize]
}

pub(super) fn privacy(view: &Value, has_open_racks: bool) {
    let own = items(&view["own_seats"]);
    let may_see = |seat: &Value| {
        let is_own = own.contains(seat) && (own.len() == 1 || *seat == view["to_move"]);
        is_own || has_open_racks || view["finished"] == true
    };
    for (seat, player) in items(&view["players"]).iter().enumerate() {
        assert_eq!(player["rack"].is_string(), may_see(&json!(seat)), "{view}");
    }
    for swap in items(&view["swaps"]) {
        assert!(may_see(&view["turns"][swap["turn"].as_u64().unwrap() as usize]["seat"]), "{view}");
    }
    assert!(view["hint"].is_null() || own.contains(&view["to_move"]), "{view}");
}

/// The turns that the step added, having checked that the others stand as they did.
fn new_turns<'a>(before: &Value, after: &'a Value) -> &'a [Value] {
    let undone = |state: &Value| {
        items(&state["asides"]).iter().filter(|it| it["kind"] == "taken_back").count()
    };
    let standing = items(&before["turns"]).len() - (undone(after) - undone(before));
    let (old, new) = items(&after["turns"]).split_at(standing);
    for (now, then) in old.iter().zip(items(&before["turns"])) {
        assert!(["seat", "kind", "tiles", "points"].iter().all(|it| now[it] == then[it]));
    }
    new
}

/// Everyone in the game has agreed, and no free seat stood in for an opponent.
fn is_consented(before: &Value, done: &Done, asks: &[&str]) -> bool {
    let Done::Agreed { seats, ask } = done else { return false };
    let poll =
        Some(&before["poll"]).filter(|poll| poll.is_object() && poll["declined_by"].is_null());
    let earlier =
        poll.into_iter().flat_map(|poll| items(&poll["agreed"]).iter().chain([&poll["asker"]]));
    let agreed: Vec<_> = earlier.chain(items(seats)).collect();
    let playing = items(&before["players"]).iter().enumerate();
    let playing = playing.filter(|(_, it)| it["resigned"] == false && it["bot"].is_null());
    let (free, people): (Vec<_>, Vec<_>) = playing.partition(|(_, it)| it["free"] == true);
    asks.iter().any(|it| ask == it)
        && people.iter().all(|(seat, _)| agreed.contains(&&json!(seat)))
        && (free.is_empty() || people.len() > 1)
}

pub(super) fn turns(before: &Value, done: &Done, after: &Value) {
    let new = new_turns(before, after);
    let is_by_hand =
        |turn: &&Value| turn["kind"] != "timeout" && player(after, &turn["seat"])["bot"].is_null();
    let by_hand: Vec<_> = new.iter().filter(is_by_hand).collect();
    match done {
        Done::Turn => assert!(by_hand.len() == 1 && by_hand[0]["seat"] == before["to_move"]),
        Done::Agreed { ask, .. } if ask == "words" || ask == "appeal" => {
            assert!(by_hand.len() <= 1)
        }
        _ => assert!(by_hand.is_empty(), "{done:?} {after}"),
    }
    let is_allowed = |turn: &&Value| turn["kind"] == "play" && !items(&turn["unlisted"]).is_empty();
    if by_hand.iter().any(is_allowed) {
        assert!(is_consented(before, done, &["words", "appeal"]), "{done:?} {before}");
    }
    if items(&after["turns"]).len() - new.len() < items(&before["turns"]).len() {
        assert!(is_consented(before, done, &["take_back", "appeal"]), "{done:?} {before}");
    }
    if *done == Done::Waited && before["waiting"].is_string() {
        assert_eq!(before, &with_time_played_of(before, after));
    }
    if *done == Done::Restarted && before["version"] == after["version"] {
        let left = |state: &Value| -> Vec<i64> {
            let totals = items(&state["total_clock"]["left_ms"]).iter();
            totals.chain([&state["clock"]["left_ms"]]).filter_map(Value::as_i64).collect()
        };
        assert!(
            left(before)
                .iter()
                .zip(left(after))
                .all(|(then, now)| (-1..=1000).contains(&(now - then)))
        );
        assert_eq!((&before["board"], &before["poll"]), (&after["board"], &after["poll"]));
    }
}

fn with_time_played_of(model: &Value, state: &Value) -> Value {
    let mut state = state.clone();
    state["played_ms"] = model["played_ms"].clone();
    state
}

pub(super) fn ending(before: &Value, done: &Done, after: &Value) {
    if before["finished"] == true {
        return assert_eq!(before["version"], after["version"]);
    }
    let (new, players) = (new_turns(before, after), items(&after["players"]));
    let has_cause = match after["ending"].as_str() {
        None => true,
        Some("early") => *done == Done::Finished || is_consented(before, done, &["finish"]),
        Some("resigned") => *done == Done::Left,
        Some("out") => after["bag"] == 0 && players.iter().any(|it| it["tile_count"] == 0),
        Some("limit") => players.iter().any(|it| {
            let earned = it["score"].as_i64().unwrap() + it["penalty"].as_i64().unwrap();
            Some(earned) >= after["points_limit"].as_i64()
        }),
        // A turn that ends it was announced, and so was how many others could.
        Some("stalled") if *done == Done::Turn && new.len() == 1 => before["ends_on_pass"] == true,
        Some("stalled") if *done == Done::Waited => {
            Some(new.len() as u64) >= before["scoreless_left"].as_u64()
        }
        Some("stalled") => new.last().is_some_and(|turn| turn["points"] == 0),
        Some(_) => false,
    };
    assert!(has_cause, "{done:?}\n{before}\n{after}");
}
