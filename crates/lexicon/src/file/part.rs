//! What only a person can tell: which row is a header, and which column holds the words.

use std::collections::BTreeMap;

use super::header::MAX_COLUMNS;
use super::layout::{Cell, for_each_cell};
use super::{Unusable, decode_words, normalize};

/// The part of a word file to read. The default is the column that a header names as that of
/// the words, or else all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// Whether to leave out the first row, in a file whose header is not recognised as one.
    pub drops_header: bool,
    /// The only column to read, from 0.
    pub column: Option<usize>,
}

impl Part {
    pub(super) fn for_each_entry(self, text: &str, mut visit: impl FnMut(usize, &str)) {
        let mut first_line = None;
        for_each_cell(text, |header, Cell { line, column, entry }| {
            let is_header =
                self.drops_header && header.rows == 0 && *first_line.get_or_insert(line) == line;
            if !is_header
                && self
                    .column
                    .map_or_else(|| header.has_words_in(column), |wanted| wanted == column)
            {
                visit(line, entry);
            }
        });
    }
}

/// The first word of each column that has one, by the column's number from 0.
pub fn columns(bytes: &[u8]) -> Result<BTreeMap<usize, String>, Unusable> {
    let mut firsts = BTreeMap::new();
    for_each_cell(&decode_words(bytes)?, |_, Cell { column, entry, .. }| {
        if column < MAX_COLUMNS && !firsts.contains_key(&column) {
            firsts.extend(normalize(entry).map(|word| (column, word)));
        }
    });
    Ok(firsts)
}
