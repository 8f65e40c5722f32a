//! `slovoteka words`

mod define;
mod find;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use slovoteka_lexicon::file::Phrases;
use slovoteka_lexicon::{Alphabet, Entry, WordList, file};
use slovoteka_messages::words::harmless;
use slovoteka_messages::{near_miss, t};
use slovoteka_service::Words;

use crate::console::{Console, Outcome};
use crate::word_source::ListOptions;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    List {
        #[command(flatten)]
        source: ListOptions,
        #[arg(long)]
        clues: bool,
        #[arg(long)]
        phrases: bool,
    },
    Check {
        #[arg(required = true, value_name = "WORD")]
        typed: Vec<String>,
        #[command(flatten)]
        source: ListOptions,
    },
    Define {
        #[arg(required = true, value_name = "WORD")]
        typed: Vec<String>,
    },
    Find {
        #[command(flatten)]
        query: find::Query,
        #[command(flatten)]
        source: ListOptions,
    },
}

pub(crate) fn run(command: Command, console: Console) -> Outcome {
    let load = |options: ListOptions| options.open(console)?.given();
    match command {
        Command::List { source, clues, phrases } => {
            let phrases = if phrases { Phrases::Kept } else { Phrases::Skipped };
            let words = source.open_with(phrases, console)?.given()?;
            if clues { list_with_clues(&words) } else { list(words.list().iter()) }
        }
        Command::Check { typed, source } => check(&typed, load(source)?.list(), console),
        Command::Define { typed } => define::run(&typed, console),
        Command::Find { query, source } => {
            find::run(&query.search(console)?, load(source)?.list(), console)
        }
    }
}

fn list<'a>(mut words: impl Iterator<Item = Entry<'a>>) -> Outcome {
    let mut output = BufWriter::new(io::stdout().lock());
    words.try_for_each(|entry| writeln!(output, "{}", entry.word))?;
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn list_with_clues(words: &Words) -> Outcome {
    let mut output = BufWriter::new(io::stdout().lock());
    for Entry { word, .. } in words.list().iter() {
        writeln!(output, "{word}\t{}", harmless(words.clue(word).unwrap_or_default()))?;
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn check(typed: &[String], words: &WordList, console: Console) -> Outcome {
    let e_for_yo = Alphabet::new(vec!['Е'], vec![('Ё', 'Е')]).expect("Е is a letter");
    let mut verdicts = String::new();
    let mut code = ExitCode::SUCCESS;
    for text in typed {
        let word = file::normalize(text);
        let readings = words.readings(word.as_deref().unwrap_or_default(), &e_for_yo);
        let spellings: Vec<_> = readings.iter().map(|entry| entry.word).collect();
        if spellings.is_empty() {
            code = ExitCode::FAILURE;
        }
        verdicts += &match word {
            None => t!(console.messages, "check-no-word", text = harmless(text)),
            Some(word) if spellings.is_empty() => {
                let language = console.messages.language();
                let help = words.near_miss(&word).map(|miss| near_miss(&word, &miss, language));
                let absent = t!(console.messages, "check-absent", word = word);
                help.map_or_else(|| absent.clone(), |help| format!("{absent}. {help}"))
            }
            Some(_) => t!(console.messages, "check-present", word = spellings.join(", ")),
        };
        verdicts.push('\n');
    }
    match io::stdout().write_all(verdicts.as_bytes()) {
        // A closed pipe must not turn a "no" into a success.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(code),
    }
}
