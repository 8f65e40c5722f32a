//! A review, for the pages and for scripts.

use serde::Serialize;
use serde_json::{Value, json};
use slovoteka_engine::{Remark, Review, Sight};
use slovoteka_erudit::{Entry, EntryKind, Play, Seat, Transcript};
use slovoteka_lexicon::Language;
use slovoteka_messages::Describe;
use slovoteka_messages::words::harmless;
use utoipa::ToSchema;

use super::{PlayView, RulesView, schemas, seat_at};

/// A game, and what the coach says of it.
pub struct Reviewed {
    pub(crate) transcript: Transcript,
    pub(crate) review: Review,
}

/// Each turn of a game beside the best that it could have been.
#[derive(Serialize, ToSchema)]
pub struct ReviewView {
    rules: RulesView,
    /// Whether the best plays are the best there are, and not just the best found.
    exact: bool,
    players: Vec<ReviewedPlayer>,
    /// By seat, from 1. Equal scores share a place, and those who resigned come last.
    places: Vec<usize>,
    /// The turns, and the other changes of score.
    turns: Vec<ReviewedTurn>,
    /// The position that a file breaks off in, as a line of CGP, if it gives the rack.
    position: Option<String>,
    /// The decoded text, if a file was reviewed.
    gcg: Option<String>,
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
struct ReviewedTurn {
    #[schema(value_type = usize)]
    seat: Seat,
    kind: LineKind,
    /// What is known of the rack. `?` is a blank.
    rack: String,
    #[schema(value_type = schemas::Sight)]
    sight: Sight,
    points: i64,
    /// The player's score after it.
    total: i64,
    /// What was laid, whether it stayed or not.
    play: Option<PlayView>,
    /// How many tiles were swapped.
    swapped: Option<usize>,
    /// The tiles that were swapped or left over, as far as they are known.
    tiles: Option<String>,
    best: Option<PlayView>,
    /// The best play in well-known words.
    common: Option<PlayView>,
    /// How many points more the best play scores.
    missed: i64,
    /// Our count of the play or of the left-over tiles, if `points` is another.
    recount: Option<i64>,
    /// The last total plus `points`, if `total` is another.
    retotal: Option<i64>,
    /// A sentence on why these rules would have refused the play.
    fault: Option<String>,
    note: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = EntryKind)]
enum LineKind {
    Play,
    Withdrawn,
    Exchange,
    Pass,
    Timeout,
    ChallengeBonus,
    TimePenalty,
    Leftovers,
}

impl Reviewed {
    /// The score sheet.
    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// The remarks on it.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The view for scripts: it names the rules, the squares and the faults, and has no sentences.
    pub fn brief(&self) -> Value {
        let Self { transcript, review } = self;
        let mut brief = json!(self.view(None, Language::default()));
        brief.as_object_mut().map(|fields| fields.remove("gcg"));
        brief["rules"] = transcript.rules.name().into();
        for (seat, name) in transcript.names.iter().enumerate() {
            brief["players"][seat]["name"] = json!(name);
        }
        for (index, (entry, remark)) in transcript.entries.iter().zip(&review.remarks).enumerate() {
            let turn = &mut brief["turns"][index];
            turn["play"] = entry.deed.laid().map(brief_play).into();
            turn["best"] = remark.best.as_ref().map(brief_play).into();
            turn["common"] = remark.common.as_ref().map(brief_play).into();
            turn["fault"] = entry.fault.as_ref().map(ToString::to_string).into();
        }
        brief
    }

    pub(crate) fn view(&self, gcg: Option<String>, language: Language) -> ReviewView {
        let Self { transcript: sheet, review } = self;
        let players = review.highlights.iter().enumerate().map(|(seat, own)| ReviewedPlayer {
            name: harmless(&sheet.names[seat]),
            score: sheet.score(seat),
            best_find: own.best_find,
            biggest_miss: own.biggest_miss,
        });
        let turns = sheet.entries.iter().zip(&review.remarks);
        ReviewView {
            rules: RulesView(sheet.rules.clone()),
            exact: review.is_exact,
            players: players.collect(),
            places: (0..sheet.names.len()).map(|seat| sheet.place(seat)).collect(),
            turns: turns
                .map(|(entry, remark)| ReviewedTurn::new(entry, remark, language))
                .collect(),
            position: sheet.last_situation().map(|it| it.to_string()),
            gcg,
        }
    }
}

impl ReviewedTurn {
    fn new(entry: &Entry, remark: &Remark, language: Language) -> Self {
        let (kind, swapped, tiles) = match &entry.deed {
            EntryKind::Play(_) => (LineKind::Play, None, None),
            EntryKind::Withdrawn(_) => (LineKind::Withdrawn, None, None),
            EntryKind::Exchange { count, tiles } => (LineKind::Exchange, Some(*count), Some(tiles)),
            EntryKind::Timeout => (LineKind::Timeout, None, None),
            EntryKind::ChallengeBonus => (LineKind::ChallengeBonus, None, None),
            EntryKind::TimePenalty => (LineKind::TimePenalty, None, None),
            EntryKind::Leftovers(tiles) => (LineKind::Leftovers, None, Some(tiles)),
            _ => (LineKind::Pass, None, None),
        };
        Self {
            seat: seat_at(entry.seat),
            kind,
            rack: entry.rack.to_string(),
            sight: remark.sight,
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
            fault: entry.fault.as_ref().map(|fault| fault.describe(language)),
            note: entry.note.clone(),
        }
    }
}

fn brief_play(play: &Play) -> Value {
    json!({
        "square": play.words.first().map(|word| word.start.notation(word.direction)),
        "words": Vec::from_iter(play.words.iter().map(|word| &word.word)),
        "tiles": play.tiles,
        "points": play.points,
        "unlisted": play.unlisted,
    })
}
