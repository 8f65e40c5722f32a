//! The move generator.
//!
//! `survey` works out what each square accepts and pays. `anchors` finds where moves can start.
//! `walk` follows the word graph from them, and `scoring` turns the words found into moves. For the
//! best moves, `bounds` first rules out most anchors.

mod anchors;
mod bounds;
mod hand;
mod repeats;
mod runs;
mod scoring;
mod survey;
mod tally;
mod walk;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use self::anchors::Anchor;
use self::bounds::Bounds;
use self::hand::Hand;
use self::repeats::StandingWords;
use self::survey::Survey;
use self::walk::Walk;
use crate::bits::accelerated;
use crate::graph::Graph;
use crate::{Candidate, Engine, Grid, Rack};

/// The search for the best moves walks this many anchors together, then looks at the bar again.
const ANCHORS_AT_ONCE: usize = 3;

/// Finds moves whose tiles lie in one word. [`Engine::generator`] makes one.
pub struct Generator<'e> {
    engine: &'e Engine,
    graph: Graph<'e>,
    survey: Survey,
    hand: Hand,
    standing: StandingWords,
    anchors: Vec<Anchor>,
    walk: Walk,
    bounds: Bounds,
    leaders: BinaryHeap<Reverse<Candidate>>,
    ranked: Vec<Candidate>,
}

/// What the stages know of the position.
#[derive(Clone, Copy)]
struct Scene<'a> {
    engine: &'a Engine,
    graph: &'a Graph<'a>,
    grid: &'a Grid,
    survey: &'a Survey,
    hand: &'a Hand,
    standing: &'a StandingWords,
}

impl<'e> Generator<'e> {
    pub(crate) fn new(engine: &'e Engine) -> Self {
        Self {
            engine,
            graph: engine.graph.open(),
            survey: Survey::new(engine),
            hand: Hand::new(),
            standing: StandingWords::new(engine),
            anchors: Vec::new(),
            walk: Walk::default(),
            bounds: Bounds::new(),
            leaders: BinaryHeap::new(),
            ranked: Vec::new(),
        }
    }

    /// Gives `visit` every legal move once, in no useful order.
    pub fn all(&mut self, grid: &Grid, rack: &Rack, mut visit: impl FnMut(Candidate)) {
        accelerated(
            #[inline(always)]
            || {
                self.prepare(grid, rack);
                let Self { engine, graph, survey, hand, standing, anchors, walk, .. } = self;
                let scene = Scene { engine, graph, grid, survey, hand, standing };
                anchors::find(scene, anchors);
                for anchor in anchors.iter() {
                    walk.start_from(scene, anchor);
                }
                walk.run(scene, &mut visit);
            },
        );
    }

    /// The `count` moves with the highest scores, best first.
    pub fn best(&mut self, grid: &Grid, rack: &Rack, count: usize) -> &[Candidate] {
        if count > 0 {
            accelerated(
                #[inline(always)]
                || self.find_leaders(grid, rack, count),
            );
        }
        self.ranked.clear();
        self.ranked.extend(self.leaders.drain().map(|Reverse(candidate)| candidate));
        self.ranked.sort_unstable_by(|a, b| b.cmp(a));
        &self.ranked
    }

    #[inline(always)]
    fn prepare(&mut self, grid: &Grid, rack: &Rack) {
        self.hand.take(self.engine, rack);
        self.survey.read(self.engine, self.graph, grid);
        self.standing.read(self.engine, grid);
    }

    #[inline(always)]
    fn find_leaders(&mut self, grid: &Grid, rack: &Rack, count: usize) {
        self.prepare(grid, rack);
        let Self { engine, graph, survey, hand, standing, anchors, walk, bounds, leaders, .. } =
            self;
        let scene = Scene { engine, graph, grid, survey, hand, standing };
        anchors::find(scene, anchors);
        bounds.rank(scene, anchors);

        // What a move must exceed to be among the leaders.
        let mut bar = i64::MIN;
        loop {
            let mut started = 0;
            while started < ANCHORS_AT_ONCE
                && let Some(anchor) = bounds.next_above(scene, anchors, bar)
            {
                walk.start_from(scene, &anchor);
                started += 1;
            }
            if started == 0 {
                return;
            }
            walk.run(scene, &mut |candidate: Candidate| {
                if candidate.score > bar {
                    if leaders.len() == count {
                        leaders.pop();
                    }
                    leaders.push(Reverse(candidate));
                    if leaders.len() == count {
                        bar = leaders.peek().map_or(bar, |Reverse(last)| last.score);
                    }
                }
            });
        }
    }
}
