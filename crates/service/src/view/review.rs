//! A review, for the pages and for scripts.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};
use slovoteka_engine::{Grade, Judgement, Remark, Review, Sight, Vocabulary};
use slovoteka_erudit::{Entry, EntryKind, Play, Seat, Transcript};
use slovoteka_lexicon::Language;
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Describe, Messages, PLAY};
use utoipa::ToSchema;

use super::judgement::JudgementView;
use super::{Comment, Judged, PlayView, RulesView, schemas, seat_at};

const KEY_TURNS: usize = 3;

/// A game, and what the coach says of it.
#[derive(Clone)]
pub struct Reviewed {
    pub(crate) transcript: Arc<Transcript>,
    pub(crate) review: Arc<Review>,
    /// The words that each seat is held to.
    pub(crate) vocabularies: Vec<Vocabulary>,
    /// The seats of bots, whose slips matter less.
    pub(crate) bots: Vec<usize>,
    /// One for each entry that has been come to.
    pub(crate) judged: Vec<Option<Judged>>,
}

/// Each turn of a game beside the best that it could have been.
#[derive(Serialize, ToSchema)]
pub struct ReviewView {
    rules: RulesView,
    /// Whether the best plays are the best there are, and not just the best found.
    exact: bool,
    /// Whether the game came to an end. Otherwise the scores and `places` are no result.
    finished: bool,
    /// How many of `turns`, from the first, have been judged. Accuracies and key turns go by those.
    judged: usize,
    /// Up to three indexes into `turns`: those that lost the most, people's before bots'.
    key_turns: Vec<usize>,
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
    /// The points that they began with.
    head_start: i64,
    /// From 0 to 100. Null if no turn of theirs could be judged.
    accuracy: Option<u8>,
    /// The words that their turns are compared with.
    #[schema(value_type = schemas::Vocabulary)]
    words: Vocabulary,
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
    /// Null until it is judged, and if its rack is not wholly known.
    #[schema(value_type = Option<schemas::Grade>)]
    verdict: Option<Grade>,
    judgement: Option<JudgementView>,
    /// The highest-scoring play.
    best: Option<PlayView>,
    /// The same in well-known words.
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

    /// What is said of the entry at `index`, if it was judged.
    pub fn comment(&self, index: usize, messages: Messages) -> Option<Comment<'_>> {
        Some(self.judged.get(index)?.as_ref()?.comment(messages))
    }

    /// From 0 to 100, unless no turn of `seat` was judged.
    pub fn accuracy(&self, seat: usize) -> Option<u8> {
        let own =
            self.judgements().filter(|&(index, _)| self.transcript.entries[index].seat == seat);
        Judgement::accuracy(own.map(|(_, judgement)| judgement))
    }

    /// The entries that mattered most, in the order of the game.
    pub fn key_turns(&self) -> Vec<usize> {
        let mut slips =
            Vec::from_iter(self.judgements().filter(|(_, it)| it.grade() > Grade::Good));
        let is_bots = |index: usize| self.bots.contains(&self.transcript.entries[index].seat);
        // Points that were lost in a decided game mattered less than any chance.
        let is_idle = |it: &Judgement| {
            it.better.as_ref().is_none_or(|(turn, _)| turn.chance <= it.made.chance)
        };
        slips.sort_unstable_by_key(|&(index, it)| {
            (is_bots(index), is_idle(it), Reverse(it.loss.to_bits()), index)
        });
        let mut turns = Vec::from_iter(slips.iter().take(KEY_TURNS).map(|&(index, _)| index));
        turns.sort_unstable();
        turns
    }

    fn judgements(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        let judged = self.judged.iter().enumerate();
        judged.filter_map(|(index, judged)| Some((index, &judged.as_ref()?.judgement)))
    }

    /// The view for scripts: it names the rules, the squares and the faults, and has no sentences.
    pub fn brief(&self) -> Value {
        let Self { transcript, review, .. } = self;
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
            if let Some(Some(judged)) = self.judged.get(index) {
                turn["judgement"].as_object_mut().map(|fields| fields.remove("why"));
                if let Some(play) = &judged.better_play {
                    turn["judgement"]["better"]["play"] = brief_play(play);
                }
            }
        }
        brief
    }

    pub(crate) fn view(&self, gcg: Option<String>, language: Language) -> ReviewView {
        let Self { transcript: sheet, review, .. } = self;
        let players = review.highlights.iter().enumerate().map(|(seat, own)| ReviewedPlayer {
            name: harmless(&sheet.names[seat]),
            score: sheet.score(seat),
            head_start: sheet.head_start(seat),
            accuracy: self.accuracy(seat),
            words: self.vocabularies[seat],
            best_find: own.best_find,
            biggest_miss: own.biggest_miss,
        });
        let judged = self.judged.iter().map(Option::as_ref).chain(std::iter::repeat(None));
        let turns = sheet.entries.iter().zip(&review.remarks).zip(judged);
        ReviewView {
            rules: RulesView(sheet.rules.clone()),
            exact: review.is_exact,
            finished: sheet.is_finished,
            judged: self.judged.len(),
            key_turns: self.key_turns(),
            players: players.collect(),
            places: (0..sheet.names.len()).map(|seat| sheet.place(seat)).collect(),
            turns: turns
                .map(|((entry, remark), judged)| ReviewedTurn::new(entry, remark, judged, language))
                .collect(),
            position: sheet.last_situation().map(|it| it.to_string()),
            gcg,
        }
    }
}

impl ReviewedTurn {
    fn new(entry: &Entry, remark: &Remark, judged: Option<&Judged>, language: Language) -> Self {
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
            verdict: judged.map(|it| it.judgement.grade()),
            judgement: judged.map(|it| JudgementView::new(it, PLAY.speak(language))),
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
