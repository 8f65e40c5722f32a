//! Turns, and what happened between them.

use serde::{Deserialize, Serialize};
use slovoteka_erudit::{
    Action, Aside, Direction, Face, Placement, Play, Refusal, ScoredWord, Seat, Square, Tiles, Turn,
};
use slovoteka_lexicon::Language;
use utoipa::ToSchema;

use super::schemas;
use crate::error::{Error, Explanation};
use crate::tables::Snapshot;

/// The seat at an `index` that a game or a score sheet gave.
pub(crate) fn seat_at(index: usize) -> Seat {
    Seat::new(index).expect("a game has only real seats")
}

/// A tile on the board. Rows and columns count from 0, and a lower-case letter is a blank.
#[derive(Deserialize, ToSchema)]
pub(crate) struct LaidTile {
    row: i64,
    col: i64,
    #[schema(value_type = String)]
    letter: Face,
}

pub(crate) fn placements(tiles: &[LaidTile]) -> Result<Vec<Placement>, Refusal> {
    let place = |tile: &LaidTile| {
        let square = Square::new(tile.row.try_into().ok()?, tile.col.try_into().ok()?);
        Some(Placement { square, face: tile.letter })
    };
    tiles.iter().map(place).collect::<Option<_>>().ok_or(Refusal::OffBoard)
}

/// What laying some tiles would come to.
#[derive(Serialize, ToSchema)]
pub struct Verdict {
    /// The score, if the tiles would be accepted.
    play: Option<PlayView>,
    /// The reason, if they would not.
    refusal: Option<Explanation>,
}

impl Verdict {
    pub(crate) fn new(judged: Result<Play, Error>, language: Language) -> Self {
        Self {
            play: judged.as_ref().ok().map(PlayView::new),
            refusal: judged.err().map(|refusal| refusal.explain(language)),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TurnKind {
    Play,
    Exchange,
    Pass,
    Misplay,
    Timeout,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum AsideKind {
    TakenBack,
    Resigned,
}

#[derive(Serialize, ToSchema)]
pub(super) struct TurnView {
    #[schema(value_type = usize)]
    seat: Seat,
    kind: TurnKind,
    #[serde(flatten)]
    play: PlayView,
    /// How many tiles were swapped.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    swapped: Option<usize>,
    /// The non-words that cost the turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    refused: Option<Vec<String>>,
    /// What the list now has against the `refused` words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    refusal: Option<Explanation>,
    /// How many steps of a hint were taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    hint: Option<u8>,
}

/// The tiles of an exchange, which are as private as the rack.
#[derive(Serialize, ToSchema)]
pub(super) struct SwapView {
    /// An index into `turns`.
    turn: usize,
    #[schema(value_type = String)]
    tiles: Tiles,
}

impl SwapView {
    pub(super) fn new((index, turn): (usize, &Turn)) -> Option<Self> {
        let Action::Exchange(tiles) = &turn.action else { return None };
        Some(Self { turn: index, tiles: tiles.clone() })
    }
}

/// Tiles and what they score.
#[derive(Default, Serialize, ToSchema)]
pub(crate) struct PlayView {
    #[schema(value_type = Vec<LaidTile>)]
    tiles: Vec<Placement>,
    words: Vec<WordView>,
    /// What using the whole rack added.
    bonus: i64,
    points: i64,
    /// Those of the words that the list did not allow.
    unlisted: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct WordView {
    word: String,
    row: u8,
    col: u8,
    #[schema(value_type = schemas::Direction)]
    direction: Direction,
    points: i64,
    /// The sum written out.
    arithmetic: String,
}

/// What happened between turns.
#[derive(Serialize, ToSchema)]
pub(super) struct AsideView {
    kind: AsideKind,
    #[schema(value_type = usize)]
    seat: Seat,
    /// How many of the standing turns came before it.
    after: usize,
    /// The turn that was taken back.
    turn: Option<TurnView>,
}

impl AsideView {
    pub(super) fn new((after, aside): &(usize, Aside)) -> Option<Self> {
        let (kind, seat, turn) = match aside {
            Aside::TakenBack(turn) => (AsideKind::TakenBack, turn.seat, Some(TurnView::new(turn))),
            Aside::Resigned(seat) => (AsideKind::Resigned, *seat, None),
            _ => return None,
        };
        Some(Self { kind, seat: seat_at(seat), after: *after, turn })
    }
}

impl TurnView {
    /// A standing turn, whose refused words are told against the list as it is now.
    pub(super) fn in_game(turn: &Turn, now: &Snapshot, language: Language) -> Self {
        let mut view = Self::new(turn);
        if let Action::Misplay(play) = &turn.action {
            let refusal = now.words.explain(now.game.rules(), &play.unlisted);
            view.refusal = refusal.map(|refusal| refusal.explain(language));
        }
        view
    }

    fn new(turn: &Turn) -> Self {
        let plain = |kind| Self {
            seat: seat_at(turn.seat),
            kind,
            play: PlayView::default(),
            swapped: None,
            refused: None,
            refusal: None,
            hint: turn.hint.as_ref().map(|hint| hint.step as u8),
        };
        match &turn.action {
            Action::Play(play) => Self { play: PlayView::new(play), ..plain(TurnKind::Play) },
            Action::Exchange(tiles) => {
                Self { swapped: Some(tiles.len()), ..plain(TurnKind::Exchange) }
            }
            Action::Misplay(play) => {
                Self { refused: Some(play.unlisted.clone()), ..plain(TurnKind::Misplay) }
            }
            Action::Timeout => plain(TurnKind::Timeout),
            _ => plain(TurnKind::Pass),
        }
    }
}

impl PlayView {
    pub(crate) fn new(play: &Play) -> Self {
        Self {
            tiles: play.tiles.clone(),
            words: play.words.iter().map(WordView::new).collect(),
            bonus: play.bonus,
            points: play.points,
            unlisted: play.unlisted.clone(),
        }
    }
}

impl WordView {
    pub(super) fn new(word: &ScoredWord) -> Self {
        Self {
            word: word.word.clone(),
            row: word.start.row,
            col: word.start.col,
            direction: word.direction,
            points: word.points,
            arithmetic: word.arithmetic(),
        }
    }
}
