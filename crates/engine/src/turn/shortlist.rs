//! The best words by score and kept tiles together.

use std::cmp::Ordering;

use slovoteka_erudit::RuleSet;

use super::Keeping;
use crate::generator::{Contest, Sink};
use crate::{Candidate, Rack};

/// The length of an array by number of tiles laid.
const COUNTS: usize = RuleSet::MAX_RACK + 1;

#[derive(Default)]
pub(super) struct Shortlist {
    rack: Rack,
    /// What each part of the rack is worth kept.
    pub(super) promises: Vec<f32>,
    /// The most that can be kept, by number of tiles laid.
    top_promise: [f32; COUNTS],
    wanted: usize,
    /// Whether each number of tiles laid has a heat of its own. Else all are in the first.
    by_count: bool,
    heats: [Heat; COUNTS],
}

#[derive(Default)]
struct Heat {
    /// The equity that a word must reach.
    floor: f32,
    entries: Vec<(f32, Candidate)>,
}

/// Ties go by the words, so that the order of the search does not pick among them.
fn better_first(a: &(f32, Candidate), b: &(f32, Candidate)) -> Ordering {
    b.0.total_cmp(&a.0).then_with(|| b.1.cmp(&a.1))
}

impl Heat {
    fn cut_to(&mut self, wanted: usize) {
        if self.entries.len() >= wanted {
            self.floor = self.entries.select_nth_unstable_by(wanted - 1, better_first).1.0;
            self.entries.truncate(wanted);
        }
    }
}

impl Shortlist {
    pub(super) fn restart(
        &mut self,
        rack: &Rack,
        keeping: &impl Keeping,
        wanted: usize,
        by_count: bool,
    ) {
        (self.rack, self.wanted, self.by_count) = (*rack, wanted.max(1), by_count);
        self.top_promise = [f32::NEG_INFINITY; COUNTS];
        self.promises.clear();
        for slots in 0..1 << rack.len() {
            let kept = rack.part(slots);
            let (promise, top) = (keeping(&kept), &mut self.top_promise[rack.len() - kept.len()]);
            *top = top.max(promise);
            self.promises.push(promise);
        }
        for heat in &mut self.heats {
            heat.floor = f32::NEG_INFINITY;
            heat.entries.clear();
        }
    }

    pub(super) fn found(&mut self) -> impl Iterator<Item = Candidate> {
        for heat in &mut self.heats {
            heat.cut_to(self.wanted);
            heat.entries.sort_unstable_by(better_first);
        }
        self.heats.iter().flat_map(|heat| &heat.entries).map(|&(_, word)| word)
    }

    #[inline(always)]
    fn heat(&self, count: usize) -> usize {
        if self.by_count { count } else { 0 }
    }
}

impl Sink for Shortlist {
    #[inline(always)]
    fn may_want(&self, word: &Candidate) -> bool {
        let count = word.tile_count();
        word.score as f32 + self.top_promise[count] >= self.heats[self.heat(count)].floor
    }

    #[inline(always)]
    fn take(&mut self, word: Candidate) {
        if !self.may_want(&word) {
            return;
        }
        let equity =
            word.score as f32 + self.promises[usize::from(self.rack.slots_without(word.spent()))];
        let heat = &mut self.heats[self.heat(word.tile_count())];
        if equity >= heat.floor {
            heat.entries.push((equity, word));
            // Sorting after every entry would cost more than the higher floor saves.
            if heat.entries.len() >= self.wanted.saturating_mul(2) - 1 {
                heat.cut_to(self.wanted);
            }
        }
    }
}

impl Contest for Shortlist {
    #[inline(always)]
    fn promises(&self) -> Option<&[f32]> {
        (!self.by_count).then_some(&self.promises)
    }

    #[inline(always)]
    fn bar(&self) -> i64 {
        let least = if self.by_count {
            let score = |count: usize| self.heats[count].floor - self.top_promise[count];
            // Not upwards, as the difference may have been rounded up.
            (1..=self.rack.len()).map(score).fold(f32::INFINITY, f32::min).round()
        } else {
            self.heats[0].floor.ceil()
        };
        (least as i64).saturating_sub(1)
    }
}
