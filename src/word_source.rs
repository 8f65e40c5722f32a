//! Which words a command uses, and loading them.

use std::borrow::Cow;
use std::path::PathBuf;

use slovoteka_lexicon::{Language, WordList, WordSource, file};
use slovoteka_messages::Describe;
use slovoteka_messages::words::harmless;

use crate::console::Console;

/// The `--words` option.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct WordsOption {
    #[arg(long, value_name = "LIST")]
    words: Option<WordSource>,
}

/// Where Erudit looks for a word file when none is named.
pub(crate) fn beside_executable() -> Option<PathBuf> {
    std::env::current_exe().ok().map(|path| path.with_file_name("words.txt"))
}

impl WordsOption {
    pub(crate) fn named(self) -> Option<WordSource> {
        self.words
    }

    /// The list named, or `words.txt` beside the executable, or the built-in list.
    pub(crate) fn for_erudit(self, console: Console) -> WordSource {
        let language = console.language();
        let beside = || beside_executable().map(|path| WordSource::file_or_builtin(path, language));
        self.words.or_else(beside).unwrap_or(WordSource::Builtin(language))
    }

    /// The list named, or `./data/words.txt`, or the built-in list.
    pub(crate) fn for_hangman(self, console: Console) -> WordSource {
        self.words.unwrap_or_else(|| WordSource::usual_for_hangman(console.language()))
    }
}

/// The words of a source.
pub(crate) struct Loaded {
    pub(crate) list: Cow<'static, WordList>,
    /// How many of a file's entries were no words.
    pub(crate) skipped: usize,
}

/// Reads a file and warns of what it skips, or else asks `builtin`.
pub(crate) fn load(
    source: &WordSource,
    builtin: fn(Language) -> &'static WordList,
    console: Console,
) -> anyhow::Result<Loaded> {
    let path = match source {
        WordSource::Builtin(language) => {
            return Ok(Loaded { list: Cow::Borrowed(builtin(*language)), skipped: 0 });
        }
        WordSource::File(path) => path,
    };
    let reading = file::read(path).map_err(|error| console.failure(&error))?;
    let name = harmless(&path.to_string_lossy());
    for warning in reading.skipped.describe(console.language()).lines() {
        console.warn(&format!("{name}: {warning}"));
    }
    Ok(Loaded { list: Cow::Owned(reading.list), skipped: reading.skipped.total })
}
