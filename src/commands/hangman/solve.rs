//! `slovoteka hangman solve`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;

use rayon::iter::{ParallelBridge, ParallelIterator};
use slovoteka_hangman::{Round, Solver, Status};
use slovoteka_lexicon::{WordList, WordSource};
use slovoteka_messages::t;

use crate::console::{Console, Outcome};
use crate::hangman::guesser;
use crate::hangman::pictures::Picture;
use crate::progress;
use crate::word_source::ListOptions;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    #[command(flatten)]
    source: ListOptions,
    #[arg(long)]
    all: bool,
    #[arg(long, conflicts_with = "all")]
    gentle: bool,
}

pub(super) fn run(arguments: Arguments, console: Console) -> Outcome {
    let mut options = arguments.source;
    if !arguments.all {
        options.source.words.get_or_insert(WordSource::Builtin(console.language()));
    }
    let words = options.open(console)?.for_hangman()?;
    let list = words.list();
    if !arguments.all {
        return guesser::play(list, Picture::new(arguments.gentle), console.messages);
    }
    let (won, words) = (wins(list), list.len());
    let summary = t!(console.messages, "solve-summary", won = won, lost = words - won);
    writeln!(io::stdout(), "{summary}\n{won}\t{words}")?;
    Ok(ExitCode::SUCCESS)
}

/// How many words of `list` the solver finds before the last miss.
fn wins(list: &WordList) -> usize {
    let mut by_length: BTreeMap<usize, Vec<Round>> = BTreeMap::new();
    for round in Round::on_each(list) {
        by_length.entry(round.clues().pattern().len()).or_default().push(round);
    }
    let (solver, bar) = (Solver::new(list), progress::bar(list.len() as u64));
    // The bridge hands the lengths out in order, so the costly short ones start first.
    let won = by_length.into_values().par_bridge().map(|rounds| {
        let played = solver.play(rounds);
        bar.inc(played.len() as u64);
        played.iter().filter(|round| round.status() == Status::Won).count()
    });
    let won = won.sum();
    bar.finish_and_clear();
    won
}
