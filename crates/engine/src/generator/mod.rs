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
mod sink;
mod survey;
mod tally;
mod walk;

use self::anchors::{Anchor, Counts};
use self::bounds::Bounds;
use self::hand::Hand;
use self::repeats::StandingWords;
use self::sink::Leaders;
pub(crate) use self::sink::{Contest, Sink};
use self::survey::Survey;
use self::walk::Walk;
use crate::bits::accelerated;
use crate::graph::Graph;
use crate::{Candidate, Engine, Grid, Rack};

/// The search for the best moves walks this many anchors together, then looks at the bar again.
const ANCHORS_AT_ONCE: usize = 6;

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
    leaders: Leaders,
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

impl Engine {
    /// Working memory for one thread. Keep it: it allocates nothing once it is warm.
    pub fn generator(&self) -> Generator<'_> {
        Generator::new(self)
    }
}

impl<'e> Generator<'e> {
    fn new(engine: &'e Engine) -> Self {
        Self {
            engine,
            graph: engine.graph.open(),
            survey: Survey::new(engine),
            hand: Hand::new(),
            standing: StandingWords::new(engine),
            anchors: Vec::new(),
            walk: Walk::default(),
            bounds: Bounds::new(),
            leaders: Leaders::default(),
        }
    }

    /// Gives `visit` every legal move once, in no useful order.
    ///
    /// ```
    /// use slovoteka_engine::Engine;
    /// use slovoteka_erudit::{Board, RuleSet};
    /// use slovoteka_lexicon::WordList;
    ///
    /// let engine = Engine::new(&RuleSet::default(), &WordList::of(["КОТ", "ТОК", "КИТ"]));
    /// let (grid, rack) = (engine.grid(&Board::empty(15)), engine.rack(&"КОТ".parse()?));
    /// let mut words = std::collections::BTreeSet::new();
    /// engine.generator().all(&grid, &rack, |found| _ = words.insert(engine.word(&grid, &found)));
    /// assert!(words.iter().eq(["КОТ", "ТОК"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// The `count` moves with the highest scores, best first. Ties go by [`Candidate`]'s order.
    pub fn best(&mut self, grid: &Grid, rack: &Rack, count: usize) -> &[Candidate] {
        let mut leaders = std::mem::take(&mut self.leaders);
        leaders.restart(count);
        if count > 0 {
            self.hold(grid, rack, &mut leaders);
        }
        self.leaders = leaders;
        self.leaders.ranked()
    }

    /// Gives `contest` every move that may pass its bar.
    pub(crate) fn hold(&mut self, grid: &Grid, rack: &Rack, contest: &mut impl Contest) {
        accelerated(
            #[inline(always)]
            || self.find_leaders(grid, rack, contest),
        );
    }

    #[inline(always)]
    fn prepare(&mut self, grid: &Grid, rack: &Rack) {
        self.hand.take(self.engine, rack);
        self.survey.read(self.engine, self.graph, grid);
        self.standing.read(self.engine, grid);
    }

    #[inline(always)]
    fn find_leaders(&mut self, grid: &Grid, rack: &Rack, leaders: &mut impl Contest) {
        self.prepare(grid, rack);
        let Self { engine, graph, survey, hand, standing, anchors, walk, bounds, .. } = self;
        let scene = Scene { engine, graph, grid, survey, hand, standing };
        anchors::find(scene, anchors);
        bounds.prepare(scene, anchors, leaders.promises());

        // A blank makes a walk long, unless the whole rack is laid: then it can be only a few
        // letters. Those words go first, and mostly leave the bar too high for the rest.
        let len = hand.len() as u8;
        let (whole, part) =
            (Counts { least: len, most: len }, Counts { least: 1, most: len.saturating_sub(1) });
        let is_split = hand.blanks != 0 && hand.len() == engine.rules.rack_size();
        let heats = if is_split { &[whole, part][..] } else { &[Counts { least: 1, most: len }] };
        for &counts in heats {
            bounds.rank(scene, anchors, counts, leaders.promises().is_some());
            loop {
                let mut started = 0;
                while started < ANCHORS_AT_ONCE
                    && let Some(anchor) = bounds.next_above(scene, anchors, counts, leaders)
                {
                    walk.start_from(scene, &anchor);
                    started += 1;
                }
                if started == 0 {
                    break;
                }
                walk.run(scene, leaders);
            }
        }
    }
}
