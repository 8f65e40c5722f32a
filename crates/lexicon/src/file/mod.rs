//! Word files, as people type them in Notepad or export them from a spreadsheet.
//!
//! ```
//! use slovoteka_lexicon::file;
//!
//! let reading = file::parse("Наши слова:\n1. «ёжик»\n2. кот, д0м".as_bytes()).unwrap();
//! assert!(reading.list.contains("ЁЖИК") && reading.list.contains("КОТ"));
//! assert_eq!(reading.skipped.first[0].line, 3);
//! ```

mod anki;
mod cells;
mod clue;
mod columns;
mod divider;
mod encoding;
mod entries;
mod error;
mod glossary;
mod header;
mod kind;
mod layout;
mod markup;
mod names;
mod part;
mod phrase;
mod rows;
mod skipped;
mod spelling;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use cells::cells;
pub use clue::MAX_CLUE_CHARS;
pub use encoding::decode;
pub(crate) use encoding::decode_words;
pub(crate) use entries::for_each_entry;
pub use error::{FileError, Unusable};
pub use glossary::{Card, Glossary, parse_glossary};
pub use part::{Part, columns};
pub use phrase::{Phrases, normalize_phrase};
pub(crate) use rows::lines;
pub use skipped::{Omission, Omitted, Skipped, SkippedEntry};
pub(crate) use spelling::push_word;
pub use spelling::{Flaw, MAX_LETTERS, normalize};

use crate::{Commonness, Entry, Language, WordList, builtin};

/// The size of the largest word file: 64 MB.
pub const MAX_BYTES: u64 = 64 << 20;

/// Words are sorted in batches of this many, so that a file full of duplicates takes little memory.
const BATCH: usize = 1 << 21;

/// What a word file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// Its words: at least one.
    pub list: WordList,
    /// What was left out.
    pub skipped: Skipped,
    clues: BTreeMap<String, String>,
}

impl Reading {
    /// The definition or translation that the file gives for a word of the list.
    pub fn clue(&self, word: &str) -> Option<&str> {
        self.clues.get(word).map(String::as_str)
    }

    /// Whether any word has a clue.
    pub fn has_clues(&self) -> bool {
        !self.clues.is_empty()
    }
}

/// Reads the word file at `path`.
pub fn read(path: &Path) -> Result<Reading, FileError> {
    read_with(path, Phrases::Skipped)
}

/// Reads the word file at `path`, with or without its phrases.
pub fn read_with(path: &Path, phrases: Phrases) -> Result<Reading, FileError> {
    load(path)
        .and_then(|bytes| parse_with(&bytes, Part::default(), phrases))
        .map_err(|cause| FileError { path: path.to_owned(), cause })
}

/// Reads the contents of a word file. Its words get their commonness from those built-in lists
/// that are [present](builtin::Data::is_present).
pub fn parse(bytes: &[u8]) -> Result<Reading, Unusable> {
    parse_part(bytes, Part::default())
}

/// Reads one part of the contents of a word file.
pub fn parse_part(bytes: &[u8], part: Part) -> Result<Reading, Unusable> {
    parse_with(bytes, part, Phrases::Skipped)
}

fn parse_with(bytes: &[u8], part: Part, phrases: Phrases) -> Result<Reading, Unusable> {
    let text = text_of(bytes)?;
    let (mut list, mut clues) = (WordList::default(), BTreeMap::new());
    let mut batch = String::new();
    let mut batched = 0;
    let skipped = for_each_entry(&text, part, phrases, &mut |entry, clue| {
        let start = batch.len();
        phrases.push(entry, &mut batch)?;
        if let Some(clue) = clue {
            clue::extend(clues.entry(batch[start..].to_owned()).or_default(), clue);
        }
        batch.push('\n');
        batched += 1;
        if batched % BATCH == 0 {
            list = merge(&list, &batch);
            batch.clear();
        }
        Ok(())
    });
    let mut list = merge(&list, &batch);
    if list.is_empty() {
        return Err(skipped.into_refusal());
    }
    for &language in Language::ALL {
        list.rate(builtin::commonness_in_order(language));
    }
    Ok(Reading { list, skipped, clues })
}

fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Unusable> {
    if bytes.len() as u64 > MAX_BYTES { Err(Unusable::TooLarge) } else { decode_words(bytes) }
}

fn merge(list: &WordList, batch: &str) -> WordList {
    let added = batch.lines().map(|word| Entry { word, commonness: Commonness::MIDDLING });
    list.iter().chain(added).collect()
}

fn load(path: &Path) -> Result<Vec<u8>, Unusable> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(Unusable::Folder);
    }
    if metadata.len() > MAX_BYTES {
        return Err(Unusable::TooLarge);
    }
    // A pipe or a device has no length, so the reading itself is cut short too.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
