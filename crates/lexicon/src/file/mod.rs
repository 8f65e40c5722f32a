//! Word files, as people type them in Notepad or export them from a spreadsheet.
//!
//! ```
//! use slovoteka_lexicon::file;
//!
//! let reading = file::parse("Наши слова:\n1. «ёжик»\n2. кот, д0м".as_bytes()).unwrap();
//! assert!(reading.list.contains("ЁЖИК") && reading.list.contains("КОТ"));
//! assert_eq!(reading.skipped.first[0].line, 3);
//! ```

mod encoding;
mod error;
mod header;
mod layout;
mod part;
mod skipped;
mod spelling;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use encoding::decode;
pub(crate) use encoding::decode_words;
pub use error::{FileError, Unusable};
pub(crate) use layout::{cells, for_each_entry, lines};
pub use part::{Part, columns};
pub use skipped::{Skipped, SkippedEntry};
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
    /// Its entries that are no words.
    pub skipped: Skipped,
}

/// Reads the word file at `path`.
pub fn read(path: &Path) -> Result<Reading, FileError> {
    load(path)
        .and_then(|bytes| parse(&bytes))
        .map_err(|cause| FileError { path: path.to_owned(), cause })
}

/// Reads the contents of a word file. Its words get their commonness from those built-in lists
/// that are [present](builtin::Data::is_present).
pub fn parse(bytes: &[u8]) -> Result<Reading, Unusable> {
    parse_part(bytes, Part::default())
}

/// Reads one part of the contents of a word file.
pub fn parse_part(bytes: &[u8], part: Part) -> Result<Reading, Unusable> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Unusable::TooLarge);
    }
    let text = decode_words(bytes)?;
    let mut skipped = Skipped::default();
    let mut list = WordList::default();
    let mut batch = String::new();
    let mut batched = 0;
    part.for_each_entry(&text, |line, entry| {
        if let Err(flaw) = spelling::push_word(entry, &mut batch) {
            return skipped.note(line, entry, flaw);
        }
        batch.push('\n');
        batched += 1;
        if batched % BATCH == 0 {
            list = merge(&list, &batch);
            batch.clear();
        }
    });
    let mut list = merge(&list, &batch);
    if list.is_empty() {
        return Err(Unusable::NoWords(skipped.first.into_iter().next()));
    }
    for &language in Language::ALL {
        list.rate(builtin::commonness_in_order(language));
    }
    Ok(Reading { list, skipped })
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
