//! Where the moves that are found go.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Candidate;

pub(crate) trait Sink {
    /// Whether `candidate`, or the same word with blanks in it, could be of interest.
    fn may_want(&self, candidate: &Candidate) -> bool;
    fn take(&mut self, candidate: Candidate);
}

/// A sink that grows choosy.
pub(crate) trait Contest: Sink {
    /// What keeping each part of the rack adds to a move, if that counts towards the bar.
    #[inline(always)]
    fn promises(&self) -> Option<&[f32]> {
        None
    }

    /// What a move must exceed to be of interest.
    fn bar(&self) -> i64;
}

impl<F: FnMut(Candidate)> Sink for F {
    #[inline(always)]
    fn may_want(&self, _: &Candidate) -> bool {
        true
    }

    #[inline(always)]
    fn take(&mut self, candidate: Candidate) {
        self(candidate);
    }
}

/// The best moves so far.
#[derive(Default)]
pub(super) struct Leaders {
    wanted: usize,
    bar: i64,
    heap: BinaryHeap<Reverse<Candidate>>,
    ranked: Vec<Candidate>,
}

impl Leaders {
    pub(super) fn restart(&mut self, wanted: usize) {
        (self.wanted, self.bar) = (wanted, i64::MIN);
    }

    pub(super) fn ranked(&mut self) -> &[Candidate] {
        self.ranked.clear();
        self.ranked.extend(self.heap.drain().map(|Reverse(candidate)| candidate));
        self.ranked.sort_unstable_by(|a, b| b.cmp(a));
        &self.ranked
    }
}

impl Contest for Leaders {
    #[inline(always)]
    fn bar(&self) -> i64 {
        self.bar
    }
}

impl Sink for Leaders {
    #[inline(always)]
    fn may_want(&self, candidate: &Candidate) -> bool {
        candidate.score > self.bar
    }

    #[inline(always)]
    fn take(&mut self, candidate: Candidate) {
        if candidate.score <= self.bar {
            return;
        }
        self.heap.push(Reverse(candidate));
        if self.heap.len() > self.wanted {
            self.heap.pop();
        }
        if self.heap.len() == self.wanted {
            // Ties pass, so that the order of the search does not pick among them.
            self.bar = self.heap.peek().map_or(self.bar, |Reverse(last)| last.score - 1);
        }
    }
}
