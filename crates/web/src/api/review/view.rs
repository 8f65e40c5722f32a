//! A review as the API sends it.

use serde::Serialize;
use slovoteka_engine::{Remark, Review};
use slovoteka_erudit::{Deed, Entry, RuleSet, Transcript};
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Describe, Messages};
use utoipa::ToSchema;

use crate::view::PlayView;

/// Each turn of a game beside the best that it could have been.
#[derive(Serialize, ToSchema)]
pub(super) struct ReviewView<'a> {
    #[schema(value_type = Object)]
    rules: &'a RuleSet,
    /// Whether the best plays are the best there are, and not just the best found.
    exact: bool,
    players: Vec<ReviewedPlayer>,
    /// The turns, and the other changes of score.
    turns: Vec<ReviewedTurn<'a>>,
    /// The decoded text, if a file was reviewed.
    gcg: Option<&'a str>,
}

#[derive(Serialize, ToSchema)]
struct ReviewedPlayer {
    name: String,
    score: i64,
    /// An index into `turns`.
    best_find: Option<usize>,
    /// An index into `turns`.
    biggest_miss: Option<usize>,
}

#[derive(Serialize, ToSchema)]
struct ReviewedTurn<'a> {
    seat: usize,
    /// `play`, `withdrawn`, `exchange`, `pass`, `timeout`, `challenge_bonus`, `time_penalty` or
    /// `leftovers`.
    kind: &'static str,
    /// What is known of the rack. `?` is a blank.
    rack: String,
    /// How much of the rack was searched: `whole`, `part`, `unknown`, or `skipped` for lack of time.
    sight: &'static str,
    points: i64,
    /// The player's score after it.
    total: i64,
    /// What was laid, whether it stayed or not.
    play: Option<PlayView<'a>>,
    /// How many tiles were swapped.
    swapped: Option<usize>,
    /// The tiles that were swapped or left over, as far as they are known.
    tiles: Option<String>,
    best: Option<PlayView<'a>>,
    /// The best play in well-known words.
    common: Option<PlayView<'a>>,
    /// How many points more the best play scores.
    missed: i64,
    /// Our count of the play, if `points` is another.
    recount: Option<i64>,
    /// The last total plus `points`, if `total` is another.
    retotal: Option<i64>,
    /// A sentence on why these rules would have refused the play.
    fault: Option<String>,
    note: &'a str,
}

impl<'a> ReviewView<'a> {
    pub(super) fn new(
        sheet: &'a Transcript,
        review: &'a Review,
        gcg: Option<&'a str>,
        messages: Messages,
    ) -> Self {
        let players = review.highlights.iter().enumerate().map(|(seat, own)| ReviewedPlayer {
            name: harmless(&sheet.names[seat]),
            score: sheet.score(seat),
            best_find: own.best_find,
            biggest_miss: own.biggest_miss,
        });
        let turns = sheet.entries.iter().zip(&review.remarks);
        Self {
            rules: &sheet.rules,
            exact: review.is_exact,
            players: players.collect(),
            turns: turns
                .map(|(entry, remark)| ReviewedTurn::new(entry, remark, messages))
                .collect(),
            gcg,
        }
    }
}

impl<'a> ReviewedTurn<'a> {
    fn new(entry: &'a Entry, remark: &'a Remark, messages: Messages) -> Self {
        let (swapped, tiles) = match &entry.deed {
            Deed::Exchange { count, tiles } => (Some(*count), Some(tiles)),
            Deed::Leftovers(tiles) => (None, Some(tiles)),
            _ => (None, None),
        };
        Self {
            seat: entry.seat,
            kind: entry.deed.kind(),
            rack: entry.rack.to_string(),
            sight: remark.sight.code(),
            points: entry.points,
            total: entry.total,
            play: entry.deed.laid().map(PlayView::new),
            swapped,
            tiles: tiles.map(ToString::to_string),
            best: remark.best.as_ref().map(PlayView::new),
            common: remark.common.as_ref().map(PlayView::new),
            missed: remark.missed,
            recount: remark.recount,
            retotal: remark.retotal,
            fault: entry.fault.as_ref().map(|fault| fault.describe(messages.language())),
            note: &entry.note,
        }
    }
}
