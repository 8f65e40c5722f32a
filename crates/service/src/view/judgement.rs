//! What the coach says of one turn.

use serde::Serialize;
use slovoteka_engine::{Basis, Judgement, Ranked, Reason};
use slovoteka_erudit::{Move, Play, Tiles};
use slovoteka_messages::{Messages, t};
use utoipa::ToSchema;

use super::{PlayView, schemas};

pub(crate) fn percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}

#[derive(Clone)]
pub(crate) struct Judged {
    pub(crate) judgement: Judgement,
    /// The better turn with its words, if it is a play.
    pub(crate) better_play: Option<Play>,
}

/// A judgement, ready to be told.
#[non_exhaustive]
pub struct Comment<'a> {
    /// The turn beside the best one.
    pub judgement: &'a Judgement,
    /// A sentence on why another was better.
    pub why: Option<String>,
    /// That other turn, if it is a play.
    pub better_play: Option<&'a Play>,
}

impl Judged {
    pub(crate) fn comment(&self, messages: Messages) -> Comment<'_> {
        let why = self.judgement.better.as_ref().map(|(_, reason)| sentence(reason, messages));
        Comment { judgement: &self.judgement, why, better_play: self.better_play.as_ref() }
    }
}

fn sentence(reason: &Reason, messages: Messages) -> String {
    let key = format!("reason-{}", reason.code());
    match reason {
        Reason::Keeps { tiles, points } | Reason::Spends { tiles, points } => {
            let mut names =
                Vec::from_iter(tiles.to_string().replace('?', "★").chars().map(String::from));
            let last = names.pop().unwrap_or_default();
            let named = match names.is_empty() {
                true => last,
                false => t!(messages, "reason-tiles", first = names.join(", "), last = last),
            };
            t!(messages, &key, tiles = named, count = tiles.len(), points = points)
        }
        Reason::Opens { factor, points } => t!(messages, &key, factor = factor, points = points),
        Reason::Points { points }
        | Reason::Play { points }
        | Reason::OtherGoesOut { points }
        | Reason::Ending { points } => {
            t!(messages, &key, points = points)
        }
        _ => t!(messages, &key),
    }
}

/// A turn, and what it is worth.
#[derive(Serialize, ToSchema)]
pub(crate) struct WeighedTurn {
    play: Option<PlayView>,
    /// The tiles to swap, if it is no play. With none it is the pass.
    #[schema(value_type = Option<String>)]
    swap: Option<Tiles>,
    /// What it leaves on the rack.
    #[schema(value_type = String)]
    kept: Tiles,
    /// Its points, and what the kept tiles are worth.
    equity: f64,
    /// The chance of winning after it, in percent. A draw counts as a half.
    chance: Option<u8>,
    /// What the mover gains on the opponent from here to the end, if that is proved.
    spread: Option<i64>,
}

impl WeighedTurn {
    pub(crate) fn new(turn: &Ranked, play: Option<&Play>) -> Self {
        Self {
            play: play.map(PlayView::new),
            swap: if let Move::Exchange(tiles) = &turn.attempt {
                Some(tiles.clone())
            } else {
                None
            },
            kept: turn.kept.clone(),
            equity: (f64::from(turn.equity) * 10.0).round() / 10.0,
            chance: turn.chance.map(percent),
            spread: turn.spread,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct JudgementView {
    #[schema(value_type = schemas::Basis)]
    basis: Basis,
    /// What the turn left on the rack.
    #[schema(value_type = String)]
    kept: Tiles,
    /// The mover's chance of winning after it, in percent. Null where the basis is `equity`.
    chance: Option<u8>,
    /// Null if the turn was the best.
    better: Option<WeighedTurn>,
    /// The largest difference between the two: `points`, `keeps`, `spends`, `opens`, `swap`, `play`,
    /// `other_goes_out`, `ending` or `prospects`.
    reason: Option<&'static str>,
    /// The same in a sentence.
    why: Option<String>,
}

impl JudgementView {
    pub(super) fn new(judged: &Judged, messages: Messages) -> Self {
        let Comment { judgement, why, better_play } = judged.comment(messages);
        Self {
            basis: judgement.basis,
            kept: judgement.made.kept.clone(),
            chance: judgement.made.chance.map(percent),
            better: judgement.better.as_ref().map(|(turn, _)| WeighedTurn::new(turn, better_play)),
            reason: judgement.better.as_ref().map(|(_, reason)| reason.code()),
            why,
        }
    }
}
