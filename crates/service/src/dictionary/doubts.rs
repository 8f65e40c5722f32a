//! Likely slips in a position that was copied from a real board.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use slovoteka_erudit::cgp::Position;
use slovoteka_erudit::{Board, Direction, RuleSet, Square, Tile};
use slovoteka_lexicon::WordList;
use slovoteka_messages::{Messages, t};
use utoipa::ToSchema;

use crate::view::schemas;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum DoubtKind {
    Unlisted,
    Surplus,
    Detached,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Doubt {
    kind: DoubtKind,
    message: String,
    /// The tiles on the board that it concerns.
    #[schema(value_type = Vec<schemas::Square>)]
    squares: BTreeSet<Square>,
}

pub(super) fn about(
    position: &Position,
    rules: &RuleSet,
    list: &WordList,
    messages: Messages,
) -> Vec<Doubt> {
    let doubts = [
        unlisted(&position.board, rules, list, messages),
        surplus(position, rules, messages),
        detached(&position.board, messages),
    ];
    doubts.into_iter().flatten().collect()
}

fn unlisted(board: &Board, rules: &RuleSet, list: &WordList, messages: Messages) -> Option<Doubt> {
    let (mut words, mut squares) = (BTreeSet::new(), BTreeSet::new());
    for (_, run) in board.words() {
        let word: String = run.iter().map(|tile| tile.face.letter).collect();
        if list.readings(&word, rules.alphabet()).is_empty() {
            words.insert(word);
            squares.extend(run.iter().map(|tile| tile.square));
        }
    }
    (!words.is_empty()).then(|| Doubt {
        kind: DoubtKind::Unlisted,
        message: t!(messages, "editor-unlisted", words = Vec::from_iter(words).join(", ")),
        squares,
    })
}

fn surplus(position: &Position, rules: &RuleSet, messages: Messages) -> Option<Doubt> {
    let Position { board, rack } = position;
    let mut seen = BTreeMap::<Tile, usize>::new();
    for tile in board.tiles().map(|laid| laid.face.tile()).chain(rack.iter().copied()) {
        *seen.entry(tile).or_default() += 1;
    }
    let set = rules.all_tiles();
    let in_set = |tile| set.iter().filter(|&&own| own == tile).count();
    let is_endless = |tile| rules.switches().endless_bag && in_set(tile) > 0;
    seen.retain(|&tile, count| *count > in_set(tile) && !is_endless(tile));
    let describe = |(&tile, &count): (&Tile, &usize)| {
        let letter = if tile == Tile::Blank { '★' } else { tile.to_char() }.to_string();
        t!(messages, "editor-surplus-tile", letter = letter, count = count, most = in_set(tile))
    };
    let tiles: Vec<_> = seen.iter().map(describe).collect();
    let laid = board.tiles().filter(|laid| seen.contains_key(&laid.face.tile()));
    (!tiles.is_empty()).then(|| Doubt {
        kind: DoubtKind::Surplus,
        message: t!(messages, "editor-surplus", tiles = tiles.join(", ")),
        squares: laid.map(|laid| laid.square).collect(),
    })
}

fn detached(board: &Board, messages: Messages) -> Option<Doubt> {
    let mut squares: BTreeSet<_> = board.tiles().map(|laid| laid.square).collect();
    let mut reached = vec![board.centre()];
    while let Some(square) = reached.pop() {
        if squares.remove(&square) {
            reached.extend(Direction::BOTH.into_iter().flat_map(|way| square.beside(way)));
        }
    }
    (!squares.is_empty()).then(|| Doubt {
        kind: DoubtKind::Detached,
        message: t!(messages, "editor-detached"),
        squares,
    })
}
