//! One position's answer, in each format.

use std::io::{self, Write};

use serde_json::json;
use slovoteka_engine::{Candidate, Engine, Generator, Grid};
use slovoteka_erudit::cgp::Position;
use slovoteka_messages::t;

use super::Job;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Tsv,
    Json,
}

#[derive(Clone, Copy)]
pub(crate) enum Selection {
    Summary,
    Top(usize),
    All,
}

pub(super) struct Answerer<'a> {
    job: Job<'a>,
    engine: &'a Engine,
    generator: Generator<'a>,
    moves: Vec<Candidate>,
}

impl<'a> Answerer<'a> {
    pub(super) fn new(job: Job<'a>, engine: &'a Engine) -> Self {
        Self { job, engine, generator: engine.generator(), moves: Vec::new() }
    }

    pub(super) fn answer(
        &mut self,
        number: usize,
        position: &Position,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let (grid, rack) = (self.engine.grid(&position.board), self.engine.rack(&position.rack));
        self.moves.clear();
        match self.job.selection {
            Selection::Summary => {
                let (mut moves, mut sum, mut best) = (0_u64, 0_i128, 0);
                self.generator.all(&grid, &rack, |candidate| {
                    (moves, sum, best) = (
                        moves + 1,
                        sum + i128::from(candidate.score()),
                        best.max(candidate.score()),
                    );
                });
                return match self.job.format {
                    Format::Json => writeln!(
                        out,
                        r#"{{"position":{number},"moves":{moves},"score_sum":{sum},"best_score":{best}}}"#
                    ),
                    _ => writeln!(out, "{moves}\t{sum}\t{best}"),
                };
            }
            Selection::Top(count) => self.moves.extend(self.generator.best(&grid, &rack, count)),
            Selection::All => {
                self.generator.all(&grid, &rack, |candidate| self.moves.push(candidate));
                self.moves.sort_unstable_by(|a, b| b.cmp(a));
            }
        }
        self.list(number, position, &grid, out)
    }

    fn list(
        &self,
        number: usize,
        position: &Position,
        grid: &Grid,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let (engine, Job { format, console, .. }) = (self.engine, self.job);
        match format {
            Format::Text => {
                let rack = position.rack.to_string();
                writeln!(
                    out,
                    "{}",
                    t!(
                        console.messages,
                        "moves-heading",
                        number = number,
                        rack = rack,
                        count = self.moves.len()
                    )
                )?;
            }
            Format::Json => write!(out, r#"{{"position":{number},"moves":["#)?,
            Format::Tsv => {}
        }
        for (index, candidate) in self.moves.iter().enumerate() {
            let (start, direction) = engine.start(grid, candidate);
            let (square, word, score) =
                (start.notation(direction), engine.word(grid, candidate), candidate.score());
            match format {
                Format::Text => writeln!(out, "{score:>5}  {square:<4}{word}")?,
                Format::Tsv => writeln!(out, "{number}\t{square}\t{word}\t{score}")?,
                Format::Json => {
                    let entry = json!({"square": square, "word": word, "score": score, "tiles": engine.tiles(candidate)});
                    write!(out, "{}{entry}", if index == 0 { "" } else { "," })?;
                }
            }
        }
        if format == Format::Json { writeln!(out, "]}}") } else { Ok(()) }
    }
}
