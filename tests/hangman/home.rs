//! A folder to play in, which also takes the statistics.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_slovoteka");

/// The exit code, standard output and standard error.
pub(crate) type Played = (i32, String, String);

pub(crate) fn folder_with(words: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(folder.path().join("data/words.txt"), words).unwrap();
    folder
}

/// Windows finds the usual data folder without the environment, so every game names its own.
pub(crate) fn arguments<'a>(options: &[&'a str]) -> Vec<&'a str> {
    let data_dir: &[_] = if options.contains(&"solve") { &[] } else { &["--data-dir", "saved"] };
    [&["hangman"], options, data_dir].concat()
}

pub(crate) fn pipe_in(folder: &Path, options: &[&str], input: impl Into<Vec<u8>>) -> Played {
    let mut command = assert_cmd::Command::new(BINARY);
    command.args(arguments(options)).current_dir(folder).write_stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub(crate) fn pipe(words: &str, options: &[&str], input: impl Into<Vec<u8>>) -> Played {
    pipe_in(folder_with(words).path(), options, input)
}

/// A line for each letter.
pub(crate) fn guesses(letters: &str) -> String {
    letters.chars().flat_map(|letter| [letter, '\n']).collect()
}
