//! `--help` from Fluent messages.
//!
//! The command `words check` needs `help-words-check` and `example-words-check`. Its argument
//! `data_dir` needs `help-words-check--data-dir`, or else the shared `help--data-dir`. A value
//! called `LIST` needs `value-list`.

use anstyle::{AnsiColor, Style};
use clap::builder::Styles;
use clap::{Arg, Command};
use slovoteka_messages::{Messages, t};

const HEADING: Style = AnsiColor::Yellow.on_default().bold();

pub(super) fn translate(root: Command, messages: Messages) -> Command {
    translate_command(root, &[], messages).styles(Styles::styled().header(HEADING))
}

/// The examples of the command at `path`, one a line.
pub(crate) fn examples(path: &[&str], messages: Messages) -> String {
    t!(messages, &format!("example{}", command_key(path)))
}

fn command_key(path: &[&str]) -> String {
    path.iter().map(|name| format!("-{name}")).collect()
}

fn translate_command(command: Command, path: &[&str], messages: Messages) -> Command {
    let key = command_key(path);
    let command = command.mut_args(|arg| translate_argument(arg, &key, messages));
    let usage = format!("{HEADING}{}:{HEADING:#} {{usage}}", t!(messages, "heading-usage"));
    let examples = examples(path, messages).replace('\n', "\n  ");
    let synopsis = synopsis(&command, path, messages);
    command
        .about(t!(messages, &format!("help{key}")))
        .long_about(None)
        .override_usage(synopsis)
        .help_template(format!("{{about}}\n\n{usage}\n\n{{all-args}}{{after-help}}"))
        .after_help(format!(
            "{HEADING}{}:{HEADING:#}\n  {examples}",
            t!(messages, "heading-examples")
        ))
        .subcommand_help_heading(t!(messages, "heading-commands"))
        .mut_subcommands(|inner| {
            let name = inner.get_name().to_owned();
            translate_command(inner, &[path, &[&name]].concat(), messages)
        })
}

fn translate_argument(arg: Arg, command_key: &str, messages: Messages) -> Arg {
    let name = arg.get_id().as_str().replace('_', "-");
    let own_key = format!("help{command_key}--{name}");
    let key = if messages.has(&own_key) { own_key } else { format!("help--{name}") };
    let heading = if arg.is_positional() { "heading-arguments" } else { "heading-options" };
    let arg = arg.help(t!(messages, &key)).long_help(None).help_heading(t!(messages, heading));
    if !arg.get_action().takes_values() {
        return arg;
    }
    let value = arg.get_value_names().and_then(<[_]>::first).map_or(&*name, |value| value.as_str());
    let value = t!(messages, &format!("value-{}", value.to_lowercase().replace('_', "-")));
    // Clap would add these in English, so the messages give them instead.
    arg.value_name(value).hide_default_value(true).hide_possible_values(true)
}

fn synopsis(command: &Command, path: &[&str], messages: Messages) -> String {
    let mut parts = vec![[&["slovoteka"], path].concat().join(" ")];
    let optional_unless = |is_required, name: &str| match is_required {
        true => format!("<{name}>"),
        false => format!("[{name}]"),
    };
    if command.has_subcommands() {
        let name = t!(messages, "value-command");
        parts.push(optional_unless(command.is_subcommand_required_set(), &name));
    }
    parts.push(optional_unless(false, &t!(messages, "value-options")));
    parts.extend(command.get_positionals().map(|arg| {
        let name = arg.get_value_names().unwrap_or_default().join(" ");
        let repeats = matches!(arg.get_action(), clap::ArgAction::Append);
        optional_unless(arg.is_required_set(), &name) + if repeats { "..." } else { "" }
    }));
    parts.join(" ")
}
