//! The best words by score and kept tiles together.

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
    promises: Vec<f32>,
    /// The most that can be kept, by number of tiles laid.
    top_promise: [f32; COUNTS],
    wanted: usize,
    /// Whether each number of tiles laid has a heat of its own. Else all are in the first.
    by_count: bool,
    heats: [Heat; COUNTS],
}

#[derive(Default)]
struct Heat {
    /// The equity that a word must exceed.
    floor: f32,
    entries: Vec<(f32, Candidate)>,
}

impl Heat {
    fn cut_to(&mut self, wanted: usize) {
        if self.entries.len() >= wanted {
            let better_first = |a: &(f32, _), b: &(f32, _)| b.0.total_cmp(&a.0);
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
        self.heats.iter_mut().for_each(|heat| heat.cut_to(self.wanted));
        self.heats.iter().flat_map(|heat| &heat.entries).map(|&(_, word)| word)
    }

    #[inline(always)]
    fn heat(&self, count: usize) -> usize {
        if self.by_count { count } else { 0 }
    }

    /// The score that a word of `count` tiles must exceed.
    #[inline(always)]
    fn least_score(&self, count: usize) -> f32 {
        self.heats[self.heat(count)].floor - self.top_promise[count]
    }
}

impl Sink for Shortlist {
    #[inline(always)]
    fn may_want(&self, word: &Candidate) -> bool {
        word.score as f32 > self.least_score(word.tile_count())
    }

    #[inline(always)]
    fn take(&mut self, word: Candidate) {
        if !self.may_want(&word) {
            return;
        }
        let equity =
            word.score as f32 + self.promises[usize::from(self.rack.slots_without(word.spent()))];
        let heat = &mut self.heats[self.heat(word.tile_count())];
        if equity > heat.floor {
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
    fn bar(&self) -> i64 {
        let scores = (1..=self.rack.len()).map(|count| self.least_score(count));
        scores.fold(f32::INFINITY, f32::min).floor() as i64
    }
}
