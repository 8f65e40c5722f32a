//! `slovoteka review`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::anyhow;
use slovoteka_engine::Vocabulary;
use slovoteka_erudit::gcg;
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Describe, t};

use crate::console::{Console, Outcome};
use crate::rule_source::RulesOption;
use crate::word_source::ListOptions;
use crate::{progress, review};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    source: ListOptions,
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    format: Format,
    #[arg(long)]
    common: bool,
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(crate) fn run(arguments: Arguments, console: Console) -> Outcome {
    let rules = arguments.rules.named(console)?;
    let name = harmless(&arguments.file.to_string_lossy());
    let bytes = read(&arguments.file).map_err(|error| {
        anyhow!(t!(console.messages, "file-unreadable", path = &name, detail = error.to_string()))
    })?;
    let mut sheet = (gcg::decode(&bytes).and_then(|text| gcg::read(&text, rules.as_ref())))
        .map_err(|error| anyhow!("{name}: {}", error.describe(console.language())))?;
    let lists = arguments.source.open(console)?;
    let words = lists.for_rules(&sheet.rules)?;
    sheet.look_up(words.list());
    let vocabulary = if arguments.common { Vocabulary::Common } else { Vocabulary::All };
    let bar = progress::bar(sheet.entries.len() as u64);
    let reviewed = lists.ask(lists.service.review(sheet, words, vocabulary, || bar.inc(1)));
    bar.finish_and_clear();
    let reviewed = reviewed?;
    let report = match arguments.format {
        Format::Text => review::in_words(&reviewed, console.messages),
        Format::Json => reviewed.brief().to_string(),
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> =
        if path.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(gcg::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
