//! `slovoteka leaves`

use std::io::{self, Write};
use std::process::ExitCode;

use slovoteka_engine::{Engine, Leaves};

use crate::console::{Console, Outcome};
use crate::rule_source::RulesOption;
use crate::word_source::ListOptions;
use crate::{cli, progress};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    source: ListOptions,
    #[arg(long, value_name = "NUMBER", default_value_t = 400_000)]
    #[arg(value_parser = cli::between(100, 20_000_000))]
    racks: u32,
    #[arg(long, value_name = "NUMBER", default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(arguments: Arguments, console: Console) -> Outcome {
    let rules = arguments.rules.resolve(console)?;
    let engine = Engine::new(&rules, arguments.source.open(console)?.for_rules(&rules)?.list());
    let bar = progress::bar(arguments.racks.into());
    let leaves = Leaves::learn(&engine, arguments.racks as usize, arguments.seed, |done| {
        bar.inc(done as u64)
    });
    bar.finish_and_clear();
    io::stdout().write_all(leaves.to_text(&engine).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
