//! `slovoteka man`: the help of every command on one manual page.
//!
//! `clap_mangen` would give a page for each command, under English headings.

use std::io;
use std::process::ExitCode;

use clap::builder::StyledStr;
use clap::{Arg, Command};
use roff::{Inline, Roff, bold, italic, roman};
use slovoteka_messages::{Messages, t};

use crate::cli::{self, help};
use crate::console::{Console, Outcome};

pub(crate) fn run(console: Console) -> Outcome {
    let (root, messages) = (cli::translated::<super::Command>(console), console.messages);
    let heading = |key| t!(messages, key).to_uppercase();
    let mut page = Roff::new();
    page.control(
        "TH",
        ["SLOVOTEKA", "1", "\"\"", concat!("slovoteka ", env!("CARGO_PKG_VERSION"))],
    )
    // Hyphenation would break options and addresses.
    .control("nh", [])
    .control("ad", ["l"])
    .control("SH", [&*heading("heading-name")])
    .text([roman(format!("slovoteka - {}", plain(root.get_about())))])
    .control("SH", [&*heading("heading-usage")]);
    describe(&mut page, &root, &[], messages);
    page.control("SH", [&*heading("heading-commands")]);
    describe_inner(&mut page, &root, &[], messages);
    page.control("SH", [&*heading("heading-files")]).text([roman(t!(messages, "man-files"))]);
    page.to_writer(&mut io::stdout())?;
    Ok(ExitCode::SUCCESS)
}

fn describe_inner(page: &mut Roff, command: &Command, path: &[&str], messages: Messages) {
    for inner in command.get_subcommands().filter(|inner| !inner.is_hide_set()) {
        let path = [path, &[inner.get_name()]].concat();
        page.control("SS", [&*path.join(" ")]);
        page.text([roman(plain(inner.get_about()))]).control("PP", []);
        describe(page, inner, &path, messages);
        describe_inner(page, inner, &path, messages);
    }
}

fn describe(page: &mut Roff, command: &Command, path: &[&str], messages: Messages) {
    page.text([bold(plain(command.get_overridden_usage()))]);
    for arg in command.get_arguments().filter(|arg| !arg.is_hide_set()) {
        page.control("TP", []).text(term(arg)).text([roman(plain(arg.get_help()))]);
    }
    page.control("PP", []).text([roman(t!(messages, "heading-examples") + ":")]);
    page.control("RS", []).control("nf", []).text([roman(help::examples(path, messages))]);
    page.control("fi", []).control("RE", []);
}

/// Such as `-h, --help` or `--words LIST`.
fn term(arg: &Arg) -> Vec<Inline> {
    let short = arg.get_short().map(|short| bold(format!("-{short}, ")));
    let long = arg.get_long().map(|long| bold(format!("--{long} ")));
    let names = arg.get_value_names().filter(|_| arg.get_action().takes_values());
    [short, long, names.map(|names| italic(names.join(" ")))].into_iter().flatten().collect()
}

fn plain(text: Option<&StyledStr>) -> String {
    text.map(StyledStr::to_string).unwrap_or_default()
}
