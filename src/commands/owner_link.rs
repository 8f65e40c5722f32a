//! `slovoteka owner-link`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use slovoteka_messages::t;
use slovoteka_messages::words::harmless;
use slovoteka_web::Address;

use crate::console::{Console, Outcome};
use crate::data_dir::DataDirOption;

pub(crate) fn run(data_dir: &DataDirOption, console: Console) -> Outcome {
    let folder = data_dir.resolve(console)?;
    let unknown =
        || t!(console.messages, "owner-link-unknown", path = harmless(&folder.to_string_lossy()));
    writeln!(io::stdout(), "{}", Address::last_in(&folder).with_context(unknown)?.owner_url())?;
    Ok(ExitCode::SUCCESS)
}
