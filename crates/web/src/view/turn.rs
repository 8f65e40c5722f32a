//! Turns, and what happened between them.

use serde::Serialize;
use slovoteka_erudit::{Action, Aside, Direction, Placement, Play, ScoredWord, Turn};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub(super) struct TurnView<'a> {
    seat: usize,
    /// `play`, `exchange`, `pass`, `misplay` or `timeout`.
    kind: &'static str,
    #[serde(flatten)]
    play: PlayView<'a>,
    /// How many tiles were swapped.
    #[serde(skip_serializing_if = "Option::is_none")]
    swapped: Option<usize>,
    /// The non-words that cost the turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<&'a [String]>,
    /// How many steps of a hint were taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<u8>,
}

/// Tiles and what they score.
#[derive(Default, Serialize, ToSchema)]
pub(crate) struct PlayView<'a> {
    #[schema(value_type = Vec<crate::api::LaidTile>)]
    tiles: &'a [Placement],
    words: Vec<WordView<'a>>,
    /// What using the whole rack added.
    bonus: i64,
    points: i64,
    /// Those of the words that the list did not allow.
    unlisted: &'a [String],
}

#[derive(Serialize, ToSchema)]
pub(super) struct WordView<'a> {
    word: &'a str,
    row: u8,
    col: u8,
    /// `across` or `down`.
    #[schema(value_type = String)]
    direction: Direction,
    points: i64,
    /// The sum written out.
    arithmetic: String,
}

/// What happened between turns.
#[derive(Serialize, ToSchema)]
pub(super) struct AsideView<'a> {
    /// `taken_back` or `resigned`.
    kind: &'static str,
    seat: usize,
    /// How many of the standing turns came before it.
    after: usize,
    /// The turn that was taken back.
    turn: Option<TurnView<'a>>,
}

impl<'a> AsideView<'a> {
    pub(super) fn new((after, aside): &'a (usize, Aside)) -> Option<Self> {
        let (kind, seat, turn) = match aside {
            Aside::TakenBack(turn) => ("taken_back", turn.seat, Some(TurnView::new(turn))),
            Aside::Resigned(seat) => ("resigned", *seat, None),
            _ => return None,
        };
        Some(Self { kind, seat, after: *after, turn })
    }
}

impl<'a> TurnView<'a> {
    pub(super) fn new(turn: &'a Turn) -> Self {
        let plain = |kind| Self {
            seat: turn.seat,
            kind,
            play: PlayView::default(),
            swapped: None,
            refused: None,
            hint: turn.hint.as_ref().map(|hint| hint.step as u8),
        };
        match &turn.action {
            Action::Play(play) => Self { play: PlayView::new(play), ..plain("play") },
            Action::Exchange(tiles) => Self { swapped: Some(tiles.len()), ..plain("exchange") },
            Action::Misplay(play) => Self { refused: Some(&play.unlisted), ..plain("misplay") },
            Action::Timeout => plain("timeout"),
            _ => plain("pass"),
        }
    }
}

impl<'a> PlayView<'a> {
    pub(crate) fn new(play: &'a Play) -> Self {
        Self {
            tiles: &play.tiles,
            words: play.words.iter().map(WordView::new).collect(),
            bonus: play.bonus,
            points: play.points,
            unlisted: &play.unlisted,
        }
    }
}

impl<'a> WordView<'a> {
    pub(super) fn new(word: &'a ScoredWord) -> Self {
        Self {
            word: &word.word,
            row: word.start.row,
            col: word.start.col,
            direction: word.direction,
            points: word.points,
            arithmetic: word.arithmetic(),
        }
    }
}
