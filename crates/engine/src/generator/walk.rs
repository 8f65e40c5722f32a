//! Following the word graph from anchors.
//!
//! A recursive walk spends most of its time on mispredicted branches and on waiting for nodes. This
//! one keeps its branches on a stack and advances a batch of them by one letter each, with no
//! conditional jump: every outcome is written down, and counted only if it is real. The branches of
//! a batch do not depend on each other, so their loads overlap.
//!
//! It walks letters, not tiles: a blank is spent only when the letter itself is gone. `scoring`
//! finds the other ways to lay the same word.

use super::anchors::{Anchor, Counts};
use super::hand::Slots;
use super::sink::Sink;
use super::{Scene, scoring};
use crate::bits::{ANY_LETTER, CODE_BITS, Code, END, LINE, Letters, TURN};
use crate::graph::Node;
use crate::grid::Lane;

const BATCH: usize = 128;

/// A square that a word may reach, on one side of an anchor.
#[derive(Clone, Copy, Default)]
struct Step {
    /// What the rack may supply. On the left `TURN`, and on the right `END`, if the word may stop short of it.
    accepts: Letters,
    /// The tile that lies there.
    given: Letters,
    /// On the left: the first step on the right.
    turn: u16,
    /// On the left: how many tiles are laid before it.
    depth: u8,
    lane: Lane,
    place: u8,
    counts: Counts,
}

/// A word begun, and the letters still to try at its next step.
#[derive(Clone, Copy, Default)]
struct Branch {
    untried: Letters,
    /// The new tiles, the rightmost in the lowest bits.
    letters: u64,
    node: Node,
    rack: Slots,
    step: u16,
}

/// A whole word: its new tiles, what they leave, and the step after its end.
#[derive(Clone, Copy, Default)]
struct Found {
    letters: u64,
    rack: Slots,
    step: u16,
}

/// Room for what one batch brings.
struct Tray<T, const N: usize> {
    items: [T; N],
    len: usize,
}

impl<T: Copy + Default, const N: usize> Tray<T, N> {
    #[inline(always)]
    fn offer(&mut self, len: &mut usize, item: T, is_real: bool) {
        self.items[*len % N] = item;
        *len += usize::from(is_real);
    }
}

impl<T: Copy + Default, const N: usize> Default for Tray<T, N> {
    fn default() -> Self {
        Self { items: [T::default(); N], len: 0 }
    }
}

#[derive(Default)]
pub(super) struct Walk {
    steps: Vec<Step>,
    leftward: Vec<Branch>,
    rightward: Vec<Branch>,
    more: Box<Tray<Branch, { 2 * BATCH }>>,
    turned: Box<Tray<Branch, BATCH>>,
    found: Box<Tray<Found, BATCH>>,
    /// For each branch of the batch: the node that it reaches, and the one after a turn there.
    reached: Vec<Node>,
    after_turn: Vec<Node>,
}

impl Walk {
    /// Adds the words of `anchor` to the next run.
    #[inline(always)]
    pub(super) fn start_from(&mut self, scene: Scene, anchor: &Anchor) {
        let Anchor { lane, start, end, least_left, most_left, limit, counts, letters, node } =
            *anchor;
        let (line, spots) = (scene.grid.line(lane), &scene.survey.lane(lane).spots);
        let accepts = |place: u8| spots[usize::from(place) % LINE].accepts & letters;

        let turn = self.steps.len() as u16;
        self.steps.extend((end..limit + 1).map(|place| {
            let (is_taken, is_within) = (line.occupied >> place & 1 != 0, place < limit);
            let empty = if is_within { accepts(place) | END } else { END };
            let given = u64::from(is_taken & is_within) << line.codes[usize::from(place) % LINE];
            Step {
                accepts: if is_taken { 0 } else { empty },
                given,
                turn,
                depth: 0,
                lane,
                place,
                counts,
            }
        }));
        let step = self.steps.len() as u16;
        self.steps.extend((0..most_left + 1).map(|depth| {
            let letters =
                if depth < most_left { accepts(start.wrapping_sub(depth + 1)) } else { 0 };
            Step {
                accepts: letters | Letters::from(depth >= least_left),
                given: 0,
                turn,
                depth,
                lane,
                place: 0,
                counts,
            }
        }));

        let rack = scene.hand.all;
        let open = |node: Node, step: u16| {
            node.next & self.steps[usize::from(step)].accepts & scene.hand.offers(rack)
        };
        if open(node, step) & ANY_LETTER != 0 {
            self.leftward.push(Branch {
                untried: open(node, step) & ANY_LETTER,
                letters: 0,
                node,
                rack,
                step,
            });
        }
        let turned = scene.graph.follow(node, 0);
        let untried = open(turned, turn) & ANY_LETTER;
        if open(node, step) & TURN != 0 && untried != 0 {
            self.rightward.push(Branch { untried, letters: 0, node: turned, rack, step: turn });
        }
    }

    /// Gives `sink` every move of the anchors that were started.
    #[inline(always)]
    pub(super) fn run(&mut self, scene: Scene, sink: &mut impl Sink) {
        // Rightward branches go first once they fill a batch, which bounds the memory.
        while !(self.leftward.is_empty() && self.rightward.is_empty()) {
            if self.leftward.is_empty() || self.rightward.len() >= BATCH {
                self.advance_rightward(scene);
            } else {
                self.advance_leftward(scene);
            }
            for found in &self.found.items[..self.found.len] {
                let Step { lane, place, counts, .. } = self.steps[usize::from(found.step)];
                let count = (scene.hand.all ^ found.rack).count_ones() as u8;
                if (counts.least..=counts.most).contains(&count) {
                    scoring::visit_word(scene, lane, place.into(), found.letters, found.rack, sink);
                }
            }
        }
        self.steps.clear();
    }

    #[inline(always)]
    fn advance_leftward(&mut self, scene: Scene) {
        let (nodes, hand, steps) = (scene.graph.nodes, scene.hand, &self.steps[..]);
        let kept = self.leftward.len().saturating_sub(BATCH);
        let (mut more, mut turned, mut found) = (0, 0, 0);
        reach(nodes, &self.leftward[kept..], &mut self.reached);
        self.after_turn.clear();
        self.after_turn.extend(
            self.reached
                .iter()
                .map(|node| nodes[node.first as usize * (node.next & TURN) as usize]),
        );
        for ((branch, &node), &after_turn) in
            self.leftward[kept..].iter().zip(&self.reached).zip(&self.after_turn)
        {
            let (code, rest) = branch.split_first();
            self.more.offer(&mut more, rest, rest.untried != 0);

            let (step, next) = (branch.step + 1, &steps[usize::from(branch.step) + 1]);
            let letters =
                branch.letters | u64::from(code) << (CODE_BITS * u32::from(next.depth - 1));
            let rack = branch.rack ^ hand.slot(branch.rack, code);
            let open = node.next & next.accepts & hand.offers(rack);
            self.more.offer(
                &mut more,
                Branch { untried: open & !TURN, letters, node, rack, step },
                open & !TURN != 0,
            );

            let (step, node) = (next.turn, after_turn);
            let open = node.next
                & steps[usize::from(step)].accepts
                & hand.offers(rack)
                & (open & TURN).wrapping_neg();
            self.turned.offer(
                &mut turned,
                Branch { untried: open & !END, letters, node, rack, step },
                open & !END != 0,
            );
            self.found.offer(&mut found, Found { letters, rack, step }, open & END != 0);
        }
        self.leftward.truncate(kept);
        self.leftward.extend_from_slice(&self.more.items[..more]);
        self.rightward.extend_from_slice(&self.turned.items[..turned]);
        self.found.len = found;
    }

    #[inline(always)]
    fn advance_rightward(&mut self, scene: Scene) {
        let (nodes, hand, steps) = (scene.graph.nodes, scene.hand, &self.steps[..]);
        let kept = self.rightward.len().saturating_sub(BATCH);
        let (mut more, mut found) = (0, 0);
        reach(nodes, &self.rightward[kept..], &mut self.reached);
        for (branch, &node) in self.rightward[kept..].iter().zip(&self.reached) {
            let (code, rest) = branch.split_first();
            self.more.offer(&mut more, rest, rest.untried != 0);

            let (step, next) = (branch.step + 1, &steps[usize::from(branch.step) + 1]);
            let is_new = steps[usize::from(branch.step)].given == 0;
            let letters = std::hint::select_unpredictable(
                is_new,
                branch.letters << CODE_BITS | u64::from(code),
                branch.letters,
            );
            let rack = branch.rack
                ^ std::hint::select_unpredictable(is_new, hand.slot(branch.rack, code), 0);
            let open = node.next & (next.accepts & hand.offers(rack) | next.given);
            self.more.offer(
                &mut more,
                Branch { untried: open & !END, letters, node, rack, step },
                open & !END != 0,
            );
            self.found.offer(&mut found, Found { letters, rack, step }, open & END != 0);
        }
        self.rightward.truncate(kept);
        self.rightward.extend_from_slice(&self.more.items[..more]);
        self.found.len = found;
    }
}

/// Loads the node of each branch's first untried letter. The shorter this loop, the more of its
/// loads wait for memory together.
#[inline(always)]
fn reach(nodes: &[Node], branches: &[Branch], reached: &mut Vec<Node>) {
    reached.clear();
    reached.extend(branches.iter().map(|&Branch { node, untried, .. }| {
        let earlier = node.next & !untried & untried.wrapping_sub(1);
        nodes[node.first as usize + earlier.count_ones() as usize]
    }));
}

impl Branch {
    /// The first untried letter, and this branch without it.
    #[inline(always)]
    fn split_first(&self) -> (Code, Self) {
        let rest = Self { untried: self.untried & self.untried.wrapping_sub(1), ..*self };
        (self.untried.trailing_zeros() as Code, rest)
    }
}
