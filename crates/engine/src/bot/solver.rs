//! Proving what an ending is worth: two players, an empty bag, and turns in one line.
//!
//! Every search asks only whether a position is worth a given spread, to the very end of the game,
//! and a table keeps the bounds that were proved. Halving the range between them finds the value.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

use super::{Budget, Playout};
use crate::bits::ones;
use crate::{Candidate, Engine, Generator, Grid, Rack};

/// So many runs of the generator on an ending's short racks cost about one simulation.
pub(super) const RUNS_A_SIMULATION: u64 = 8;
const RUNS_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 64;
/// About 150 MB. A full table is emptied, which costs time but no truth.
const MAX_KNOWN: usize = 1_800_000;
const UNBOUNDED: i64 = i64::MAX / 4;
/// Turns are tried in the order of their promise: their points, so many for each point and each tile
/// shed from the rack, and their merit.
const SHED_WEIGHT: i64 = 2;
const TILE_WEIGHT: i64 = 3;
/// A word's merit is in sixteenths of a point. It nears the top as the word keeps succeeding.
const TOP_MERIT: i64 = 16 * 30;
/// The candidate that lays no tile.
const PASS: Candidate = Candidate::NOTHING;

/// The keys are hashes already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("every key is a u64");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

type Table<T> = HashMap<u64, T, BuildHasherDefault<Unhashed>>;

#[derive(Clone, Copy)]
struct Known {
    least: i64,
    most: i64,
}

const UNKNOWN: Known = Known { least: -UNBOUNDED, most: UNBOUNDED };

/// A position, but for its grid.
#[derive(Clone, Copy)]
struct Node {
    /// The mover's, then the other's.
    racks: [Rack; 2],
    /// The tiles laid since the start, hashed.
    laid: u64,
    side: u8,
    scoreless: usize,
    is_after_pass: bool,
}

fn scrambled(bits: u64) -> u64 {
    let round = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = round(round(bits.wrapping_add(1)));
    mixed ^ mixed >> 32
}

impl Node {
    /// The tiles laid and one rack tell the other rack.
    fn key(&self) -> u64 {
        let rack = self.racks[0].codes().iter().fold(0, |bits, &code| bits << 6 | u64::from(code));
        let turn = (self.scoreless as u64) << 2
            | u64::from(self.side) << 1
            | u64::from(self.is_after_pass);
        self.laid ^ scrambled(scrambled(rack) ^ turn)
    }
}

/// A hash of the tiles of `word`. Those of several words add up, in any order.
fn key_of(word: &Candidate) -> u64 {
    let keys = word.laid().map(|laid| {
        let square = word.lane.square(laid.place);
        scrambled(
            u32::from_le_bytes([square.row, square.col, laid.code, laid.is_blank.into()]).into(),
        )
    });
    keys.fold(0, u64::wrapping_add)
}

/// A turn, what it gains at once, and where it leads unless it ends the game.
#[derive(Clone, Copy)]
struct Step {
    word: Candidate,
    gain: i64,
    next: Option<Node>,
    promise: i64,
}

pub(super) struct Solver<'e> {
    engine: &'e Engine,
    generator: Generator<'e>,
    grid: Grid,
    root: Node,
    stall_length: usize,
    /// Whether a word could be made of worthless tiles alone.
    may_score_nothing: bool,
    known: Table<Known>,
    /// The merit of each word: how well it has done lately, wherever it was tried.
    history: Table<i64>,
    /// Lists of steps, kept for their memory.
    spare: Vec<Vec<Step>>,
    runs: u64,
}

impl<'e> Solver<'e> {
    pub(super) fn new(engine: &'e Engine, now: &Playout) -> Self {
        let (racks, (scoreless, stall_length)) =
            ([*now.rack(), now.racks[1 - now.to_move]], now.stall());
        let held =
            racks.iter().flat_map(Rack::codes).filter(|&&code| engine.value(code, false) == 0);
        let lying = now.grid.lines[0].iter().flat_map(|line| {
            ones(line.occupied).filter(|&place| {
                engine.value(line.codes[place], line.blanks >> place & 1 != 0) == 0
            })
        });
        Self {
            engine,
            generator: engine.generator(),
            grid: now.grid.clone(),
            root: Node { racks, laid: 0, side: 0, scoreless, is_after_pass: false },
            stall_length,
            may_score_nothing: held.count() + lying.count() >= 2,
            known: Table::default(),
            history: Table::default(),
            spare: Vec::new(),
            runs: 0,
        }
    }

    /// Up to `count` of the turns that `mover` knows with their spreads, best first. There are fewer
    /// if the budget runs out.
    pub(super) fn best_turns(
        &mut self,
        mover: &Engine,
        count: usize,
        budget: &Budget,
    ) -> Vec<(Candidate, i64)> {
        let mut known = HashSet::from([key_of(&PASS)]);
        mover
            .generator()
            .all(&self.grid, &self.root.racks[0], |word| _ = known.insert(key_of(&word)));
        let (mut steps, mut solved) = (Vec::new(), Vec::new());
        self.list_steps(&self.root.clone(), &mut steps);
        steps.retain(|step| known.contains(&key_of(&step.word)));
        // Taking two passes for the stall is right for a position's best turn, but would wrong a pass
        // that is not the best: its player could still think better of it.
        steps
            .iter_mut()
            .flat_map(|step| &mut step.next)
            .for_each(|next| next.is_after_pass = false);
        steps.sort_by_key(|step| -step.promise);
        while solved.len() < count.min(solved.len() + steps.len()) {
            let Some(spread) = self.bring_best_forward(&mut steps, budget) else { break };
            solved.push((steps.remove(0).word, spread));
        }
        solved
    }

    /// Gives the best step's spread.
    fn bring_best_forward(&mut self, steps: &mut [Step], budget: &Budget) -> Option<i64> {
        let (mut least, mut most, mut wanted, mut stride) = (-UNBOUNDED, UNBOUNDED, 0, 8);
        while least < most {
            let mut top = -UNBOUNDED;
            for index in 0..steps.len() {
                top = top.max(self.try_step(&steps[index], wanted, budget)?);
                if top >= wanted {
                    steps[..=index].rotate_right(1);
                    break;
                }
            }
            *(if top >= wanted { &mut least } else { &mut most }) = top;
            wanted = match (least == -UNBOUNDED, most == UNBOUNDED) {
                (true, _) => most - stride,
                (_, true) => least + stride,
                _ => least + (most - least + 1) / 2,
            };
            stride *= 2;
        }
        Some(least)
    }

    /// At least `wanted` if the step is worth that, and then no more than it is worth. Otherwise no
    /// less than it is worth. None once the budget is spent.
    fn try_step(&mut self, step: &Step, wanted: i64, budget: &Budget) -> Option<i64> {
        let Some(next) = &step.next else { return Some(step.gain) };
        self.grid.lay(&step.word);
        let reply = self.try_node(next, step.gain - wanted + 1, budget);
        self.grid.lift(&step.word);
        Some(step.gain - reply?)
    }

    fn try_node(&mut self, node: &Node, wanted: i64, budget: &Budget) -> Option<i64> {
        let key = node.key();
        let mut known = self.known.get(&key).copied().unwrap_or(UNKNOWN);
        if known.least >= wanted || known.most < wanted {
            return Some(if known.least >= wanted { known.least } else { known.most });
        }
        if self.runs.is_multiple_of(RUNS_BETWEEN_LOOKS_AT_THE_CLOCK)
            && budget.spent(self.runs / RUNS_A_SIMULATION) >= 1.0
        {
            return None;
        }
        let mut steps = self.spare.pop().unwrap_or_default();
        self.list_steps(node, &mut steps);
        let top = self.try_steps(node, &mut steps, wanted, budget);
        self.spare.push(steps);
        let top = top?;
        *(if top >= wanted { &mut known.least } else { &mut known.most }) = top;
        if self.known.len() == MAX_KNOWN {
            self.known.clear();
            self.history.clear();
        }
        self.known.insert(key, known);
        Some(top)
    }

    fn try_steps(
        &mut self,
        node: &Node,
        steps: &mut Vec<Step>,
        wanted: i64,
        budget: &Budget,
    ) -> Option<i64> {
        // What ends the game, or leads to a known position, is settled with no search.
        let (mut sure, mut top) = (-UNBOUNDED, -UNBOUNDED);
        steps.retain(|step| {
            let ending = Known { least: 0, most: 0 };
            let reply =
                step.next.map_or(ending, |next| *self.known.get(&next.key()).unwrap_or(&UNKNOWN));
            sure = sure.max(step.gain - reply.most);
            let falls_short = step.gain - reply.least < wanted;
            top = if falls_short { top.max(step.gain - reply.least) } else { top };
            !falls_short
        });
        if sure >= wanted {
            return Some(sure);
        }
        let habit = |step: &Step| key_of(&step.word) ^ scrambled(node.side.into());
        for step in steps.iter_mut() {
            step.promise += self.history.get(&habit(step)).unwrap_or(&0) / 16;
        }
        steps.sort_unstable_by_key(|step| -step.promise);
        for step in steps.iter() {
            top = top.max(self.try_step(step, wanted, budget)?);
            if top >= wanted {
                let merit = self.history.entry(habit(step)).or_default();
                *merit += (TOP_MERIT - *merit) / 4;
                break;
            }
            self.history.entry(habit(step)).and_modify(|merit| *merit -= *merit / 16);
        }
        Some(top)
    }

    fn list_steps(&mut self, node: &Node, steps: &mut Vec<Step>) {
        let (engine, [own, other]) = (self.engine, node.racks);
        let counts = i64::from(engine.rules.switches().leftovers_count);
        let (own_worth, other_worth) = (engine.worth(&own), engine.worth(&other));
        // After two passes the same choice comes round again, unless a word can hasten the stall.
        let has_worthless = || {
            [own, other].iter().flat_map(Rack::codes).any(|&code| engine.value(code, false) == 0)
        };
        let is_deadlock = node.is_after_pass && !(self.may_score_nothing && has_worthless());
        let step = |word: Candidate| {
            let kept = own.without(word.spent());
            let (is_pass, kept_worth) = (word == PASS, engine.worth(&kept));
            let scoreless = if word.score == 0 { node.scoreless + 1 } else { 0 };
            let (gain, next) = if kept.len() == 0 {
                (word.score + counts * 2 * other_worth, None)
            } else if scoreless >= self.stall_length || (is_pass && is_deadlock) {
                (word.score + counts * (other_worth - kept_worth), None)
            } else {
                let laid = node.laid.wrapping_add(key_of(&word));
                let next = Node {
                    racks: [other, kept],
                    laid,
                    side: node.side ^ 1,
                    scoreless,
                    is_after_pass: is_pass,
                };
                (word.score, Some(next))
            };
            let shed = counts * (own_worth - kept_worth);
            Step {
                word,
                gain,
                next,
                promise: gain + SHED_WEIGHT * shed + TILE_WEIGHT * word.tile_count() as i64,
            }
        };
        steps.clear();
        steps.push(step(PASS));
        self.generator.all(&self.grid, &own, |word| steps.push(step(word)));
        self.runs += 1;
    }
}
