//! Upper bounds on what each anchor can score, so that most are never walked.
//!
//! A stretch is one choice of a word's first and last square. Its first bound puts the dearest tiles
//! on its best squares. Its second asks the anagram filter which parts of the rack make a word with
//! the stretch's old tiles at all, and counts only those.

use slovoteka_erudit::RuleSet;

use super::Scene;
use super::anchors::Anchor;
use super::hand::{PARTS, Slots};
use super::survey::Spot;
use super::tally::Tally;
use crate::bits::{LINE, ones, run_from, span};
use crate::graph::{BLANK_HASH, LETTER_HASHES};
use crate::rack::BLANK;

/// The length of an array by number of tiles.
const COUNTS: usize = RuleSet::MAX_RACK + 1;
const MEMO: usize = 512;
/// The worth of tiles that make no word.
const NO_WORD: i32 = -1;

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
    /// The letters of the rack's tiles and their values, the dearest first.
    dearest: Vec<(i64, u64)>,
    /// The most that so many tiles are worth.
    top_worth: [i64; COUNTS],
    /// The hash and the worth of each part of the rack.
    parts: Box<[(u64, i32); PARTS]>,
    /// The parts by their size, in rising order.
    parts_by_size: [Vec<Slots>; COUNTS],
    /// Answers of `worth`, by its arguments. Stale ones do not match, as the key has the rack's hash.
    memo: Box<[(u64, i32); MEMO]>,
}

impl Bounds {
    pub(super) fn new() -> Self {
        let of_size =
            |size| (0..PARTS as Slots).filter(|part| part.count_ones() as usize == size).collect();
        Self {
            queue: Vec::new(),
            sides: Vec::new(),
            dearest: Vec::new(),
            top_worth: [0; COUNTS],
            parts: Box::new([(0, 0); PARTS]),
            parts_by_size: std::array::from_fn(of_size),
            memo: Box::new([(0, i32::MAX); MEMO]),
        }
    }

    /// Orders `anchors` by their first bounds.
    #[inline(always)]
    pub(super) fn rank(&mut self, scene: Scene, anchors: &[Anchor]) {
        self.weigh_rack(scene);
        let side = Side { tally: Tally::ZERO, old_tiles: 0, end: 0 };
        if self.sides.len() < anchors.len() {
            self.sides.resize_with(anchors.len(), || Sides {
                left: [side; COUNTS],
                right: [side; COUNTS],
                most_right: 0,
            });
        }
        self.queue.clear();
        for (index, anchor) in anchors.iter().enumerate() {
            self.measure(scene, anchor, index);
            let (sides, mut bound) = (&self.sides[index], i64::MIN);
            for left in anchor.least_left.into()..=usize::from(anchor.most_left) {
                // Longer is never worse, but a full rack seldom makes a word, so that is asked at once.
                let mut right = sides.most_right.min(scene.hand.len() - left);
                if left + right == scene.hand.len()
                    && !self.makes_word(scene, sides.right[right].old_tiles, scene.hand.all)
                {
                    let Some(shorter) = right.checked_sub(1) else { continue };
                    right = shorter;
                }
                bound = bound.max(stretch_bound(
                    scene,
                    sides,
                    left,
                    right,
                    self.top_worth[left + right],
                ));
            }
            self.queue.push((bound, index as u16));
        }
        self.queue.sort_unstable_by_key(|&(bound, _)| bound);
    }

    /// The next anchor that may score above `bar`, cut down to the stretches that may.
    #[inline(always)]
    pub(super) fn next_above(
        &mut self,
        scene: Scene,
        anchors: &[Anchor],
        bar: i64,
    ) -> Option<Anchor> {
        loop {
            let index = usize::from(self.queue.pop().filter(|&(bound, _)| bound > bar)?.1);
            let anchor = &anchors[index];
            let mut cut = Anchor { least_left: u8::MAX, most_left: 0, limit: 0, ..*anchor };
            for left in anchor.least_left.into()..=usize::from(anchor.most_left) {
                let most_right = self.sides[index].most_right.min(scene.hand.len() - left);
                for right in (usize::from(left == 0)..=most_right).rev() {
                    let (sides, count) = (&self.sides[index], left + right);
                    if stretch_bound(scene, sides, left, right, self.top_worth[count]) <= bar {
                        break;
                    }
                    let Side { old_tiles, end, .. } = sides.right[right];
                    let worth = self.worth(scene, old_tiles, count);
                    if worth != NO_WORD
                        && stretch_bound(scene, &self.sides[index], left, right, worth.into()) > bar
                    {
                        (cut.least_left, cut.most_left) =
                            (cut.least_left.min(left as u8), left as u8);
                        cut.limit = cut.limit.max(end);
                        break;
                    }
                }
            }
            if cut.least_left != u8::MAX {
                return Some(cut);
            }
        }
    }

    #[inline(always)]
    fn weigh_rack(&mut self, Scene { engine, hand, .. }: Scene) {
        let blank_value = ones(if hand.blanks == 0 { 0 } else { engine.blank_letters })
            .map(|code| engine.value(code as u8, true))
            .max();
        self.dearest.clear();
        for (slot, &code) in hand.rack.codes().iter().enumerate() {
            let (hash, value) = match code {
                BLANK => (BLANK_HASH, blank_value.unwrap_or(0)),
                _ => (LETTER_HASHES[usize::from(code)], engine.value(code, false)),
            };
            self.dearest.push((value, hand.offers(1 << slot)));
            let (without, with) = self.parts.split_at_mut(1 << slot);
            for (with, without) in with.iter_mut().zip(without) {
                *with = (without.0.wrapping_add(hash), without.1 + value as i32);
            }
        }
        self.dearest.sort_unstable_by_key(|&(value, _)| -value);
        for (count, (value, _)) in self.dearest.iter().enumerate() {
            self.top_worth[count + 1] = self.top_worth[count] + value;
        }
    }

    #[inline(always)]
    fn measure(&mut self, scene: Scene, anchor: &Anchor, index: usize) {
        let Scene { engine, grid, survey, hand, .. } = scene;
        let (line, surveyed) = (grid.line(anchor.lane), survey.lane(anchor.lane));
        let (sides, dearest, top) = (&mut self.sides[index], &self.dearest, self.top_worth[1]);
        let at_most = |place: usize| {
            let spot: &Spot = &surveyed.spots[place % LINE];
            let fitting = |best, &(value, letters): &(i64, u64)| {
                if letters & spot.accepts != 0 { value.max(best) } else { best }
            };
            let value = if surveyed.hooks >> place & 1 == 0 {
                top
            } else {
                dearest.iter().fold(0, fitting)
            };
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
    fn worth(&mut self, scene: Scene, old_tiles: u64, count: usize) -> i32 {
        let rack = self.parts[usize::from(scene.hand.all) % PARTS].0;
        let key = old_tiles
            .wrapping_add(rack.rotate_left(23))
            .wrapping_add(LETTER_HASHES[count].rotate_left(41));
        let (known, worth) = self.memo[key as usize % MEMO];
        if known == key {
            return worth;
        }
        let mut best = NO_WORD;
        for &part in self.parts_by_size[count].iter().take_while(|&&part| part <= scene.hand.all) {
            let worth = self.parts[usize::from(part) % PARTS].1;
            best = best.max(std::hint::select_unpredictable(
                self.makes_word(scene, old_tiles, part),
                worth,
                NO_WORD,
            ));
        }
        self.memo[key as usize % MEMO] = (key, best);
        best
    }

    #[inline(always)]
    fn makes_word(&self, Scene { graph, hand, .. }: Scene, old_tiles: u64, part: Slots) -> bool {
        let sum = old_tiles.wrapping_add(self.parts[usize::from(part) % PARTS].0);
        match (part & hand.blanks).count_ones() {
            0 => graph.anagrams.whole.may_hold(sum),
            1 => graph.anagrams.with_blank.may_hold(sum),
            _ => true,
        }
    }
}

/// The most that a stretch scores with new tiles whose values add up to `worth`.
#[inline(always)]
fn stretch_bound(
    Scene { engine, .. }: Scene,
    sides: &Sides,
    left: usize,
    right: usize,
    worth: i64,
) -> i64 {
    let tally = sides.left[left].tally + sides.right[right].tally;
    let bonus = if left + right == engine.rules.rack_size() {
        engine.rules.switches().full_rack_bonus
    } else {
        0
    };
    Tally { main: tally.main + worth, ..tally }.total(engine) + i64::from(bonus)
}
