//! Where each run of tiles on the board leads in the graph.

use super::survey::lanes;
use crate::bits::{Code, LINE, ones, runs};
use crate::graph::{Graph, Node};
use crate::grid::{LINES, Lane};
use crate::{Engine, Grid};

pub(super) struct Runs {
    /// By lane and by a run's first place: the graph after reading it leftwards, and rightwards.
    nodes: Vec<[[Node; 2]; LINE]>,
    readers: Vec<Reader>,
}

#[derive(Clone, Copy)]
struct Reader {
    lane: Lane,
    start: u8,
    end: u8,
    nodes: [Node; 2],
}

impl Runs {
    pub(super) fn new() -> Self {
        Self { nodes: vec![[[Node::default(); 2]; LINE]; 2 * LINES], readers: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn nodes(&self, lane: Lane, start: usize) -> [Node; 2] {
        self.nodes[lane.number()][start % LINE]
    }

    /// Reads the runs of the lanes in the mask `changed`. All advance a letter at a time, so that
    /// they wait for memory together.
    #[inline(always)]
    pub(super) fn read(&mut self, engine: &Engine, graph: Graph, grid: &Grid, changed: u64) {
        let [leftward, rightward] = graph.roots();
        let first = |code: Code| [graph.follow(leftward, code), graph.follow(rightward, code)];
        for lane in lanes(engine).filter(|lane| changed >> lane.number() & 1 != 0) {
            let line = grid.line(lane);
            let (lone, long) = (line.lone_tiles(), line.occupied & !line.lone_tiles());
            for place in ones(lone) {
                self.nodes[lane.number()][place % LINE] = first(line.codes[place % LINE]);
            }
            let reader = |(start, end)| Reader {
                lane,
                start: start as u8,
                end: end as u8,
                nodes: [leftward, rightward],
            };
            self.readers.extend(runs(long).map(reader));
        }
        let mut read = 0;
        while !self.readers.is_empty() {
            let mut unfinished = 0;
            for index in 0..self.readers.len() {
                let Reader { lane, start, end, nodes } = self.readers[index];
                let code = |place: u8| grid.line(lane).codes[usize::from(place) % LINE];
                let nodes = [
                    graph.follow(nodes[0], code(end - 1 - read)),
                    graph.follow(nodes[1], code(start + read)),
                ];
                self.nodes[lane.number()][usize::from(start) % LINE] = nodes;
                self.readers[unfinished] = Reader { lane, start, end, nodes };
                unfinished += usize::from(start + read + 1 < end);
            }
            self.readers.truncate(unfinished);
            read += 1;
        }
    }
}
