//! A review for scripts.

use serde_json::{Value, json};
use slovoteka_engine::{Remark, Review};
use slovoteka_erudit::{Deed, Entry, Play, Transcript};

pub(crate) fn as_json(sheet: &Transcript, review: &Review) -> Value {
    let players = review.highlights.iter().enumerate().map(|(seat, highlights)| {
        json!({
            "name": sheet.names[seat],
            "score": sheet.score(seat),
            "best_find": highlights.best_find,
            "biggest_miss": highlights.biggest_miss,
        })
    });
    json!({
        "rules": sheet.rules.name(),
        "exact": review.is_exact,
        "players": Vec::from_iter(players),
        "turns": Vec::from_iter(sheet.entries.iter().zip(&review.remarks).map(turn)),
    })
}

fn turn((entry, remark): (&Entry, &Remark)) -> Value {
    let (swapped, tiles) = match &entry.deed {
        Deed::Exchange { count, tiles } => (Some(count), Some(tiles)),
        Deed::Leftovers(tiles) => (None, Some(tiles)),
        _ => (None, None),
    };
    json!({
        "seat": entry.seat,
        "kind": entry.deed.kind(),
        "rack": entry.rack,
        "sight": remark.sight.code(),
        "points": entry.points,
        "total": entry.total,
        "play": entry.deed.laid().map(play),
        "swapped": swapped,
        "tiles": tiles,
        "best": remark.best.as_ref().map(play),
        "common": remark.common.as_ref().map(play),
        "missed": remark.missed,
        "recount": remark.recount,
        "retotal": remark.retotal,
        "fault": entry.fault.as_ref().map(ToString::to_string),
        "note": entry.note,
    })
}

fn play(play: &Play) -> Value {
    json!({
        "square": play.words.first().map(|word| word.start.notation(word.direction)),
        "words": Vec::from_iter(play.words.iter().map(|word| &word.word)),
        "tiles": play.tiles,
        "points": play.points,
        "unlisted": play.unlisted,
    })
}
