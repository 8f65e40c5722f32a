//! `slovoteka credits`

use std::io::{self, Write};
use std::process::ExitCode;

use slovoteka_lexicon::builtin;

use crate::console::Outcome;

pub(crate) fn run() -> Outcome {
    writeln!(io::stdout(), "{}", builtin::CREDITS.trim_end())?;
    for (name, text) in builtin::notices() {
        writeln!(io::stdout(), "\n## licenses/{name}\n\n{}", text.trim_end())?;
    }
    Ok(ExitCode::SUCCESS)
}
