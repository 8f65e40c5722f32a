//! The lists that ship in the binary. Each is unpacked when it is first needed.

use std::sync::OnceLock;

use crate::{Commonness, Entry, Language, WordList};

/// Where the built-in data comes from and under which licences, in Markdown.
pub const CREDITS: &str = include_str!("../data/CREDITS.md");

/// The licence notices that [`CREDITS`] refers to, as file name and text.
pub fn notices() -> impl Iterator<Item = (&'static str, &'static str)> {
    static NOTICES: include_dir::Dir =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/data/licenses");
    NOTICES.files().filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)))
}

/// A list as it is compiled in, and unpacked.
struct Table {
    /// Lines of a word, a tab and its commonness, in code point order.
    lines: &'static str,
    unpacked: OnceLock<WordList>,
}

impl Table {
    const fn new(lines: &'static str) -> Self {
        Self { lines, unpacked: OnceLock::new() }
    }

    fn list(&self) -> &WordList {
        self.unpacked.get_or_init(|| self.lines.lines().map(entry).collect())
    }
}

fn word_table(language: Language) -> &'static Table {
    static RUSSIAN: Table = Table::new(include_str!("../data/ru.tsv"));
    static ENGLISH: Table = Table::new(include_str!("../data/en.tsv"));
    match language {
        Language::Russian => &RUSSIAN,
        Language::English => &ENGLISH,
    }
}

/// The words that Erudit accepts.
pub fn words(language: Language) -> &'static WordList {
    word_table(language).list()
}

/// The words that Hangman picks from: nouns that a schoolchild knows.
pub fn secrets(language: Language) -> &'static WordList {
    static RUSSIAN: Table = Table::new(include_str!("../data/ru-secrets.tsv"));
    static ENGLISH: Table = Table::new(include_str!("../data/en-secrets.tsv"));
    match language {
        Language::Russian => RUSSIAN.list(),
        Language::English => ENGLISH.list(),
    }
}

/// Looks up words, which must come in code point order, without unpacking the list.
pub(crate) fn commonness_in_order(language: Language) -> impl FnMut(&str) -> Option<Commonness> {
    let mut rest = word_table(language).lines;
    let mut next = rest.lines().next().map(entry);
    move |word| {
        if next?.word < word {
            rest = from_word(rest, word);
            next = rest.lines().next().map(entry);
        }
        next.filter(|entry| entry.word == word).map(|entry| entry.commonness)
    }
}

/// Bisects `table` for its first line that does not come before `word`.
fn from_word<'a>(table: &'a str, word: &str) -> &'a str {
    let (mut low, mut high) = (0, table.len());
    while low < high {
        let before = &table.as_bytes()[..low.midpoint(high)];
        let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let line = table[start..].split_inclusive('\n').next().unwrap_or_default();
        // A tab sorts below every letter, so a line compares as its word does.
        if line < word {
            low = start + line.len();
        } else {
            high = start;
        }
    }
    &table[low..]
}

fn entry(line: &str) -> Entry<'_> {
    let (word, number) = line.split_once('\t').expect("a built-in line has two cells");
    Entry { word, commonness: Commonness(number.parse().expect("commonness is a number")) }
}
