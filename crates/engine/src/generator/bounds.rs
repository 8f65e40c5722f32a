//! Upper bounds on what each anchor can score, so that most are never walked.
//!
//! A stretch is one choice of a word's first and last square. Its first bound puts the dearest tiles
//! on its best squares. Its second asks the anagram filter which parts of the rack make a word with
//! the stretch's old tiles at all, and counts only those. Where kept tiles count too, both
//! bounds add the most that those parts can leave.

use std::ops::Range;

use slovoteka_erudit::RuleSet;

use super::Scene;
use super::anchors::{Anchor, Counts};
use super::hand::{PARTS, Slots};
use super::sink::Contest;
use super::survey::Spot;
use super::tally::Tally;
use crate::bits::{ANY_LETTER, LINE, Letters, ones, run_from, span};
use crate::graph::{BLANK_HASH, LETTER_HASHES};
use crate::rack::BLANK;

/// The length of an array by number of tiles.
const COUNTS: usize = RuleSet::MAX_RACK + 1;
const MEMO: usize = 512;

/// What some tiles of the rack are worth, or the most that any of several choices are.
#[derive(Clone, Copy, Default)]
struct Worth {
    /// Their face values.
    laid: i32,
    /// The same, and the promise of the tiles that they leave.
    with_kept: i32,
}

impl Worth {
    const NO_WORD: Self = Self { laid: -1, with_kept: i32::MIN };

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self { laid: self.laid.max(other.laid), with_kept: self.with_kept.max(other.with_kept) }
    }
}

/// Some tiles of the rack.
struct Part {
    hash: u64,
    worth: Worth,
    blanks: u32,
}

/// The squares on one side of a stretch.
#[derive(Clone, Copy)]
struct Side {
    /// At most what they bring, besides the face values of their new tiles in the main word.
    tally: Tally,
    /// On the right: the hash of the stretch's old tiles, and where it ends.
    old_tiles: u64,
    end: u8,
}

/// An anchor's sides, by how many new tiles they take.
struct Sides {
    left: [Side; COUNTS],
    right: [Side; COUNTS],
    most_right: usize,
}

pub(super) struct Bounds {
    /// Bound and index of each anchor not yet given out, the highest last.
    queue: Vec<(i64, u16)>,
    sides: Vec<Sides>,
    /// The values of the rack's tiles, and their letters.
    tiles: Vec<(i64, u64)>,
    /// The most that so many tiles are worth.
    top_worth: [Worth; COUNTS],
    /// The hash and the face value of each part of the rack.
    sums: Box<[(u64, i32); PARTS]>,
    /// The hash of all its tiles.
    whole_rack: u64,
    /// The parts that differ, by their size.
    parts: [Vec<Part>; COUNTS],
    /// Answers of `worth`, by its arguments. Stale ones do not match, as the key has `salt`.
    memo: Box<[(u64, Worth); MEMO]>,
    /// A hash of the rack and its promises.
    salt: u64,
}

impl Bounds {
    pub(super) fn new() -> Self {
        Self {
            queue: Vec::new(),
            sides: Vec::new(),
            tiles: Vec::new(),
            top_worth: [Worth::default(); COUNTS],
            sums: Box::new([(0, 0); PARTS]),
            whole_rack: 0,
            parts: Default::default(),
            memo: Box::new([(0, Worth { laid: i32::MAX, with_kept: i32::MAX }); MEMO]),
            salt: 0,
        }
    }

    /// Takes in the rack, with the `promises` of its parts if those count, and the anchors' squares.
    #[inline(always)]
    pub(super) fn prepare(&mut self, scene: Scene, anchors: &[Anchor], promises: Option<&[f32]>) {
        self.weigh_rack(scene, promises);
        let side = Side { tally: Tally::ZERO, old_tiles: 0, end: 0 };
        if self.sides.len() < anchors.len() {
            self.sides.resize_with(anchors.len(), || Sides {
                left: [side; COUNTS],
                right: [side; COUNTS],
                most_right: 0,
            });
        }
        for (index, anchor) in anchors.iter().enumerate() {
            self.measure(scene, anchor, index);
        }
    }

    /// Orders `anchors` by the first bounds of their stretches that take `counts` tiles.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        scene: Scene,
        anchors: &[Anchor],
        counts: Counts,
        shorter_may_win: bool,
    ) {
        self.queue.clear();
        for (index, (anchor, sides)) in anchors.iter().zip(&self.sides).enumerate() {
            let mut bound = i64::MIN;
            for left in lefts(anchor, counts) {
                for right in rights(sides, left, counts).rev() {
                    // A full rack seldom makes a word, so that is asked at once.
                    if left + right == scene.hand.len() {
                        let sum = sides.right[right].old_tiles.wrapping_add(self.whole_rack);
                        if !makes_word(scene, sum, scene.hand.blanks.count_ones()) {
                            continue;
                        }
                    }
                    let worth = self.top_worth[left + right];
                    bound = bound.max(stretch_bound(scene, sides, left, right, worth));
                    if !shorter_may_win {
                        break;
                    }
                }
            }
            self.queue.push((bound, index as u16));
        }
        self.queue.sort_unstable_by_key(|&(bound, _)| bound);
    }

    /// The next anchor that may pass the bar of `contest`, cut down to the stretches that may.
    #[inline(always)]
    pub(super) fn next_above(
        &mut self,
        scene: Scene,
        anchors: &[Anchor],
        counts: Counts,
        contest: &impl Contest,
    ) -> Option<Anchor> {
        let (bar, shorter_may_win) = (contest.bar(), contest.promises().is_some());
        loop {
            let index = usize::from(self.queue.pop().filter(|&(bound, _)| bound > bar)?.1);
            let anchor = &anchors[index];
            let mut cut =
                Anchor { least_left: u8::MAX, most_left: 0, limit: 0, letters: 0, ..*anchor };
            cut.counts = Counts { least: counts.most, ..counts };
            for left in lefts(anchor, counts) {
                let mut is_kept = false;
                for right in rights(&self.sides[index], left, counts).rev() {
                    let (sides, count) = (&self.sides[index], left + right);
                    if stretch_bound(scene, sides, left, right, self.top_worth[count]) <= bar {
                        if shorter_may_win {
                            continue;
                        }
                        break;
                    }
                    if !is_kept {
                        let Side { old_tiles, end, .. } = sides.right[right];
                        let worth = self.worth(scene, old_tiles, count);
                        if worth.laid == Worth::NO_WORD.laid
                            || stretch_bound(scene, &self.sides[index], left, right, worth) <= bar
                        {
                            continue;
                        }
                        is_kept = true;
                        (cut.least_left, cut.most_left) =
                            (cut.least_left.min(left as u8), left as u8);
                        cut.limit = cut.limit.max(end);
                        cut.letters |= if usize::from(counts.least) == scene.hand.len() {
                            self.letters_of_whole_rack(scene, old_tiles)
                        } else {
                            ANY_LETTER
                        };
                    }
                    cut.counts.least = cut.counts.least.min(count as u8);
                }
            }
            if cut.letters != 0 {
                return Some(cut);
            }
        }
    }

    #[inline(always)]
    fn weigh_rack(&mut self, Scene { engine, hand, .. }: Scene, promises: Option<&[f32]>) {
        let blank_value = ones(if hand.blanks == 0 { 0 } else { engine.blank_letters })
            .map(|code| engine.value(code as u8, true))
            .max();
        self.tiles.clear();
        let (codes, mut twins) = (hand.rack.codes(), 0);
        for (slot, &code) in codes.iter().enumerate() {
            let (hash, value) = match code {
                BLANK => (BLANK_HASH, blank_value.unwrap_or(0)),
                _ => (LETTER_HASHES[usize::from(code)], engine.value(code, false)),
            };
            self.tiles.push((value, hand.offers(1 << slot)));
            twins |= Slots::from(codes[..slot].last() == Some(&code)) << slot;
            let (without, with) = self.sums.split_at_mut(1 << slot);
            for (with, without) in with.iter_mut().zip(without) {
                *with = (without.0.wrapping_add(hash), without.1 + value as i32);
            }
        }
        self.whole_rack = self.sums[usize::from(hand.all) % PARTS].0;
        (self.salt, self.top_worth) = (self.whole_rack.rotate_left(23), [Worth::NO_WORD; COUNTS]);
        self.parts.iter_mut().for_each(Vec::clear);
        // Of equal tiles, a part takes the first.
        for slots in (0..hand.all + 1).filter(|slots| slots & twins & !(slots << 1) == 0) {
            let (hash, laid) = self.sums[usize::from(slots) % PARTS];
            let mut worth = Worth { laid, with_kept: laid };
            if let Some(promises) = promises {
                let promise = promises[usize::from(hand.all ^ slots)].ceil() as i32;
                worth.with_kept = laid.saturating_add(promise);
                self.salt =
                    (self.salt.rotate_left(29) ^ promise as u64).wrapping_mul(BLANK_HASH | 1);
            }
            let count = slots.count_ones() as usize;
            self.top_worth[count] = self.top_worth[count].max(worth);
            self.parts[count].push(Part {
                hash,
                worth,
                blanks: (slots & hand.blanks).count_ones(),
            });
        }
    }

    #[inline(always)]
    fn measure(&mut self, scene: Scene, anchor: &Anchor, index: usize) {
        let Scene { engine, grid, survey, hand, .. } = scene;
        let (line, surveyed) = (grid.line(anchor.lane), survey.lane(anchor.lane));
        let (sides, tiles, top) =
            (&mut self.sides[index], &self.tiles, i64::from(self.top_worth[1].laid));
        let at_most = |place: usize| {
            let spot: &Spot = &surveyed.spots[place % LINE];
            let fitting = |best, &(value, letters): &(i64, u64)| {
                if letters & spot.accepts != 0 { value.max(best) } else { best }
            };
            let value =
                if surveyed.hooks >> place & 1 == 0 { top } else { tiles.iter().fold(0, fitting) };
            let tally = spot.tally(value);
            Tally { main: tally.main - value, ..tally }
        };
        for count in 1..=usize::from(anchor.most_left) {
            sides.left[count].tally =
                sides.left[count - 1].tally + at_most(usize::from(anchor.start) - count);
        }

        let (mut side, mut place) =
            (Side { tally: Tally::ZERO, old_tiles: 0, end: 0 }, usize::from(anchor.start));
        let mut end = usize::from(anchor.end);
        for count in 0..=hand.len() - usize::from(anchor.least_left) {
            if end > place {
                side.tally =
                    side.tally + survey.old_tiles(engine, grid, anchor.lane, span(place, end));
                let hashes = line.codes[place..end]
                    .iter()
                    .map(|&code| LETTER_HASHES[usize::from(code) % LETTER_HASHES.len()]);
                side.old_tiles = hashes.fold(side.old_tiles, u64::wrapping_add);
            }
            (sides.right[count], sides.most_right) = (Side { end: end as u8, ..side }, count);
            place = end + 1;
            let next_end = place + run_from(line.occupied, place);
            if next_end > anchor.limit.into() {
                break;
            }
            (side.tally, end) = (side.tally + at_most(end), next_end);
        }
    }

    /// The most that `count` tiles are worth which may make a word with `old_tiles`.
    #[inline(always)]
    fn worth(&mut self, scene: Scene, old_tiles: u64, count: usize) -> Worth {
        let key =
            old_tiles.wrapping_add(self.salt).wrapping_add(LETTER_HASHES[count].rotate_left(41));
        let (known, worth) = self.memo[key as usize % MEMO];
        if known == key {
            return worth;
        }
        let mut best = Worth::NO_WORD;
        for part in &self.parts[count] {
            let is_word = makes_word(scene, old_tiles.wrapping_add(part.hash), part.blanks);
            best = best.max(std::hint::select_unpredictable(is_word, part.worth, Worth::NO_WORD));
        }
        self.memo[key as usize % MEMO] = (key, best);
        best
    }

    /// The letters that the whole rack may show in a word with `old_tiles`.
    #[inline(always)]
    fn letters_of_whole_rack(&self, scene: Scene, old_tiles: u64) -> Letters {
        let Scene { engine, hand, .. } = scene;
        let mut letters = hand.offers(hand.all ^ hand.blanks) & ANY_LETTER;
        if let Some(others) = hand.blanks.count_ones().checked_sub(1) {
            let rest = old_tiles.wrapping_add(self.whole_rack).wrapping_sub(BLANK_HASH);
            for code in ones(engine.blank_letters) {
                let sum = rest.wrapping_add(LETTER_HASHES[code % LETTER_HASHES.len()]);
                letters |= Letters::from(makes_word(scene, sum, others)) << code;
            }
        }
        letters
    }
}

/// Whether tiles whose hashes come to `sum`, with so many `blanks` among them, may make a word.
#[inline(always)]
fn makes_word(Scene { graph, .. }: Scene, sum: u64, blanks: u32) -> bool {
    match blanks {
        0 => graph.anagrams.whole.may_hold(sum),
        1 => graph.anagrams.with_blank.may_hold(sum),
        _ => true,
    }
}

/// How many tiles may go to the left of `anchor`.
#[inline(always)]
fn lefts(anchor: &Anchor, counts: Counts) -> Range<usize> {
    anchor.least_left.into()..usize::from(anchor.most_left.min(counts.most)) + 1
}

/// How many may then go to its right.
#[inline(always)]
fn rights(sides: &Sides, left: usize, counts: Counts) -> Range<usize> {
    let most = sides.most_right.min(usize::from(counts.most) - left);
    usize::from(counts.least).saturating_sub(left)..most + 1
}

/// The most that a stretch brings with new tiles of `worth`.
#[inline(always)]
fn stretch_bound(
    Scene { engine, .. }: Scene,
    sides: &Sides,
    left: usize,
    right: usize,
    worth: Worth,
) -> i64 {
    let tally = sides.left[left].tally + sides.right[right].tally;
    let bonus = if left + right == engine.rules.rack_size() {
        engine.rules.switches().full_rack_bonus
    } else {
        0
    };
    let (laid, with_kept) = (i64::from(worth.laid), i64::from(worth.with_kept));
    // Face values count once with the kept tiles, and again for what word premiums add.
    Tally { main: tally.main + laid, ..tally }.total(engine) - laid + with_kept + i64::from(bonus)
}
