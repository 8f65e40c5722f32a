//! Whole turns, ranked by their score and by what they keep.
//!
//! Where a turn is one word, the ranking is exact. Where it may be several, `several` finds good ones.

mod plan;
mod several;
mod shortlist;

pub(crate) use self::plan::Plan;
use self::shortlist::Shortlist;
use crate::{Engine, Generator, Grid, Rack};

/// What keeping some tiles is worth, in points.
pub(crate) trait Keeping: Fn(&Rack) -> f32 {}

impl<F: Fn(&Rack) -> f32> Keeping for F {}

/// How hard to look.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// How many turns are wanted.
    pub(crate) count: usize,
    /// How many unfinished turns of each length are tried further, where several words may be laid.
    pub(crate) width: usize,
}

impl Reach {
    /// The one best turn, quickly.
    pub(crate) const GLANCE: Self = Self { count: 1, width: 1 };

    pub(crate) fn thorough(count: usize) -> Self {
        Self { count, width: 10 }
    }
}

/// Working memory for one thread.
pub(crate) struct Planner<'e> {
    pub(crate) engine: &'e Engine,
    generator: Generator<'e>,
    shortlist: Shortlist,
    /// How many times the generator has run.
    pub(crate) work: u64,
}

impl<'e> Planner<'e> {
    pub(crate) fn new(engine: &'e Engine) -> Self {
        Self { engine, generator: engine.generator(), shortlist: Shortlist::default(), work: 0 }
    }

    /// Every turn of one word. Those of several are too many, so there it is the best few.
    pub(crate) fn every_turn(&self) -> Reach {
        let count = if self.engine.lays_several_words() { 20 } else { usize::MAX };
        Reach { count, width: 2 }
    }

    /// The turns that lay tiles, best first.
    pub(crate) fn plays(
        &mut self,
        grid: &Grid,
        rack: &Rack,
        keeping: &impl Keeping,
        reach: Reach,
    ) -> Vec<Plan> {
        let mut plans = if self.engine.lays_several_words() {
            self.several_words(grid, rack, keeping, reach)
        } else {
            self.shortlist.restart(rack, keeping, reach.count, false);
            self.fill_shortlist(grid, rack);
            let plan = |found| Plan::keeping(*rack).and(found).valued(keeping);
            self.shortlist.found().map(plan).collect()
        };
        plans.sort_by(Plan::better_first);
        plans.truncate(reach.count);
        plans
    }

    /// The parts of `rack` that are worth more than `floor` kept, after [`plays`](Self::plays) with
    /// the same rack and `keeping`.
    pub(crate) fn parts_above(
        &mut self,
        rack: &Rack,
        keeping: &impl Keeping,
        floor: Option<f32>,
    ) -> Vec<Rack> {
        if self.engine.lays_several_words() {
            self.shortlist.restart(rack, keeping, 1, false);
        }
        let parts = (0..).zip(&self.shortlist.promises);
        let above = parts.filter(|&(_, &promise)| floor.is_none_or(|floor| promise > floor));
        above.map(|(slots, _)| rack.part(slots)).collect()
    }

    fn fill_shortlist(&mut self, grid: &Grid, rack: &Rack) {
        self.generator.hold(grid, rack, &mut self.shortlist);
        self.work += 1;
    }
}
