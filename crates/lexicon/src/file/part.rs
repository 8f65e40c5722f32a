//! What only a person can tell: which row is a header, and which column holds the words.

use std::collections::BTreeMap;

use super::cells::{split_notes, texts};
use super::columns::MAX_COLUMNS;
use super::divider::Divider;
use super::layout::Layout;
use super::{Phrases, Unusable, decode_words};

/// The part of a word file to read. The default is the column that a header names as that of
/// the words, or the one beside the clues, or else all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// Whether to leave out the first row, in a file whose header is not recognised as one.
    pub drops_header: bool,
    /// The only column to read words from, from 0.
    pub column: Option<usize>,
}

/// The first word of each column that has one, by the column's number from 0.
pub fn columns(bytes: &[u8]) -> Result<BTreeMap<usize, String>, Unusable> {
    Ok(first_entries(&decode_words(bytes)?, Phrases::Skipped))
}

pub(super) fn first_entries(text: &str, phrases: Phrases) -> BTreeMap<usize, String> {
    let layout = Layout::of(text, Part::default(), phrases);
    let width = if layout.divider == Divider::Flags { 1 } else { MAX_COLUMNS };
    let mut firsts = BTreeMap::new();
    for row in layout.body() {
        for (column, field) in layout.divider.fields(row.text).iter().enumerate().take(width) {
            let mut entry = String::new();
            if !firsts.contains_key(&column)
                && texts(split_notes(field).0).any(|text| phrases.push(text, &mut entry).is_ok())
            {
                firsts.insert(column, entry);
            }
        }
    }
    firsts
}
