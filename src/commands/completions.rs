//! `slovoteka completions`

use std::io::{self, Write};
use std::process::ExitCode;

use clap_complete::Shell;

use crate::cli;
use crate::console::{Console, Outcome};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_name = "SHELL")]
    shell: Shell,
}

pub(crate) fn run(Arguments { shell }: Arguments, console: Console) -> Outcome {
    // The generator panics when a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut cli::translated::<super::Command>(console),
        "slovoteka",
        &mut script,
    );
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
