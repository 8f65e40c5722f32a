//! Where moves start. Each move belongs to exactly one anchor: the first run of old tiles in its
//! word, or, if the word has none, the first of its squares that makes a cross-word.

use slovoteka_erudit::Layout;

use super::Scene;
use super::survey::lanes;
use crate::bits::{ANY_LETTER, LINE, Letters, ones, run_below, run_from, runs, span};
use crate::graph::Node;
use crate::grid::Lane;

/// A range of numbers of tiles.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub(super) least: u8,
    pub(super) most: u8,
}

impl Counts {
    pub(super) const ANY: Self = Self { least: 1, most: u8::MAX };
}

/// The words that grow leftwards from `start`, and then rightwards from `end`.
///
/// Between the two lies the run of old tiles. Without one they are equal, and the square before
/// them is the anchor, which must get a tile.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    pub(super) lane: Lane,
    pub(super) start: u8,
    pub(super) end: u8,
    /// The fewest tiles to the left.
    pub(super) least_left: u8,
    /// The most tiles to the left.
    pub(super) most_left: u8,
    /// The word must end before this place, or at it.
    pub(super) limit: u8,
    /// How many tiles a word may lay.
    pub(super) counts: Counts,
    /// What they may show.
    pub(super) letters: Letters,
    /// The graph after the run, read leftwards.
    pub(super) node: Node,
}

#[inline(always)]
pub(super) fn find(scene: Scene, anchors: &mut Vec<Anchor>) {
    let Scene { engine, graph, grid, survey, hand, .. } = scene;
    anchors.clear();
    if hand.len() == 0 {
        return;
    }
    let size = usize::from(engine.rules.board_size());
    let is_one_word = engine.rules.switches().layout == Layout::OneWord;
    let offered = hand.offers(hand.all) & ANY_LETTER;

    for lane in lanes(engine) {
        let (line, surveyed) = (grid.line(lane), survey.lane(lane));
        let occupied = line.occupied;
        let opens = survey.is_board_empty && usize::from(lane.index) == size / 2;
        let hooks = surveyed.hooks | u32::from(opens) << (size / 2);
        let mut usable = span(0, size) & !occupied;
        for place in ones(surveyed.hooks) {
            usable ^= u32::from(surveyed.spots[place % LINE].accepts & offered == 0) << place;
        }
        let (after_tile, before_tile) = (occupied << 1, occupied >> 1);
        let passable = if is_one_word { line.lone_tiles() } else { occupied };

        for (start, end) in runs(passable) {
            let left_room = run_below(usable & !after_tile, start).min(hand.len());
            let right_room = run_from(usable | passable, end);
            if left_room + right_room == 0 {
                continue;
            }
            let [node, after] = survey.runs.nodes(lane, start);
            let grows_left = left_room > 0
                && node.next & offered & surveyed.spots[(start - 1) % LINE].accepts != 0;
            let grows_right =
                right_room > 0 && after.next & offered & surveyed.spots[end % LINE].accepts != 0;
            if grows_left || grows_right {
                let (start, end, limit) = (start as u8, end as u8, (end + right_room) as u8);
                let most_left = if grows_left { left_room as u8 } else { 0 };
                anchors.push(Anchor {
                    lane,
                    start,
                    end,
                    least_left: (!grows_right).into(),
                    most_left,
                    limit,
                    counts: Counts::ANY,
                    letters: ANY_LETTER,
                    node,
                });
            }
        }

        let apart = usable & !after_tile & !before_tile;
        for place in ones(hooks & apart) {
            let most_left = (1 + run_below(apart & !hooks, place)).min(hand.len()) as u8;
            let (end, limit) = (place as u8 + 1, (place + 1 + run_from(apart, place + 1)) as u8);
            anchors.push(Anchor {
                lane,
                start: end,
                end,
                least_left: 1,
                most_left,
                limit,
                counts: Counts::ANY,
                letters: ANY_LETTER,
                node: graph.roots()[0],
            });
        }
    }
}
