//! `slovoteka moves`

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::anyhow;
use slovoteka_messages::t;
use slovoteka_messages::words::harmless;

use crate::cli;
use crate::console::{Console, Outcome};
use crate::moves::{Analysts, By, Format, Job, Selection};
use crate::progress::ThreadsOption;
use crate::rule_source::RulesOption;
use crate::word_source::ListOptions;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    source: ListOptions,
    #[command(flatten)]
    threads: ThreadsOption,
    #[arg(long, conflicts_with = "top")]
    summary: bool,
    #[arg(long, value_name = "NUMBER")]
    top: Option<NonZero<usize>>,
    #[arg(long, value_name = "MEASURE", default_value = "score")]
    by: By,
    #[arg(long, value_name = "NUMBER", default_value = "2", value_parser = cli::seconds)]
    seconds: Duration,
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    format: Format,
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
}

pub(crate) fn run(arguments: Arguments, console: Console) -> Outcome {
    let rules = arguments.rules.named(console)?;
    let input: Box<dyn Read + Send> = match arguments.file.filter(|path| path.as_os_str() != "-") {
        None => Box::new(io::stdin()),
        Some(path) => Box::new(File::open(&path).map_err(|error| {
            anyhow!(t!(
                console.messages,
                "file-unreadable",
                path = harmless(&path.to_string_lossy()),
                detail = error.to_string()
            ))
        })?),
    };
    // A summary counts moves and points, whatever would rank them.
    let by = if arguments.summary { By::Score } else { arguments.by };
    let analysts = Analysts::new(rules, by, arguments.source.open(console)?, console)?;
    let selection = match arguments.top {
        _ if arguments.summary => Selection::Summary,
        Some(count) => Selection::Top(count.get()),
        None => Selection::All,
    };
    Job {
        analysts: &analysts,
        by,
        time: arguments.seconds,
        selection,
        format: arguments.format,
        console,
    }
    .run(input, arguments.threads.count())?;
    Ok(ExitCode::SUCCESS)
}
