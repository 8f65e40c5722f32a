//! From rows to entries with their clues, and to a note of all that is left out.

use std::borrow::Cow;

use super::cells::{
    SEPARATORS, cells, has_letters, is_number, is_text, split_notes, trim, without_number,
};
use super::columns::{MAX_COLUMNS, Roles};
use super::divider::Divider;
use super::header::is_total;
use super::kind::is_count_line;
use super::layout::Layout;
use super::rows::Row;
use super::skipped::{Omitted, Skipped};
use super::spelling::is_plain;
use super::{Flaw, Part, Phrases, clue};

/// Takes an entry with its clue, or says why it is no word.
type Take<'a> = &'a mut dyn FnMut(&str, Option<&str>) -> Result<(), Flaw>;

/// Gives `take` each entry that is meant as a word, in the file's order.
pub(crate) fn for_each_entry(text: &str, part: Part, phrases: Phrases, take: Take) -> Skipped {
    let layout = Layout::of(text, part, phrases);
    let mut reader = Reader { layout: &layout, phrases, take, skipped: Skipped::default() };
    let mut body = layout.body().peekable();
    let header = layout.header.or_else(|| body.next_if(|_| part.drops_header));
    for title in &layout.titles {
        let kind = if is_count_line(title.text) { Omitted::WordCount } else { Omitted::Title };
        reader.skipped.omit(title.line, title.text, kind);
    }
    if let Some(header) = header {
        reader.skipped.omit(header.line, header.text, Omitted::Header);
    }
    while let Some(row) = body.next() {
        // A long table may repeat its header on each page.
        if layout.header.is_some_and(|header| header.text == row.text) {
            continue;
        }
        if layout.header.is_some() && is_total(row.text, body.peek().is_none()) {
            reader.skipped.omit(row.line, row.text, Omitted::Totals);
        } else if let Some(roles) = &layout.roles {
            reader.read_card(row, roles);
        } else if is_plain(row.text) {
            reader.give(row.line, row.text, None);
        } else {
            reader.read_words(row);
        }
    }
    reader.skipped
}

struct Reader<'a> {
    layout: &'a Layout<'a>,
    phrases: Phrases,
    take: Take<'a>,
    skipped: Skipped,
}

impl Reader<'_> {
    fn give(&mut self, line: usize, entry: &str, clue: Option<&str>) {
        match ((self.take)(entry, clue), clue) {
            (Err(flaw), _) => self.skipped.note(line, entry, flaw),
            (Ok(()), Some(clue)) => self.skipped.omit(line, clue, Omitted::Clues),
            (Ok(()), None) => {}
        }
    }

    /// Among phrases, the number of `8 марта` is no list number unless the others have one too.
    fn unnumbered<'t>(&self, cell: &'t str) -> &'t str {
        let word = without_number(cell);
        let number = &cell[..cell.len() - word.len()];
        let is_its_own = self.phrases == Phrases::Kept
            && !self.layout.is_numbered
            && number.trim_end().parse::<u32>().is_ok();
        if is_its_own { cell } else { word }
    }

    fn read_words(&mut self, Row { line, text }: Row) {
        let (has_letters, mut is_after_word) = (has_letters(text), false);
        for (column, cell) in cells(text).enumerate().filter(|(_, cell)| !cell.is_empty()) {
            if has_letters && is_number(cell) {
                // Before the word, it is a list number.
                if is_after_word {
                    self.skipped.omit(line, cell, Omitted::Numbers);
                }
            } else if is_after_word && self.layout.numeric_columns.contains(&column) {
                self.skipped.omit(line, cell, Omitted::Column(column));
            } else {
                self.give(line, self.unnumbered(cell), None);
                is_after_word = true;
            }
        }
    }

    fn read_card(&mut self, Row { line, text }: Row, roles: &Roles) {
        let mut fields = self.layout.divider.fields(text);
        let is_filled = |field: &Cow<str>| !trim(field).is_empty();
        let has_word = |&column: &usize| fields.get(column).is_some_and(is_filled);
        if !roles.words.iter().any(has_word) {
            if has_letters(text) {
                self.skipped.note(line, trim(text.trim_matches(SEPARATORS)), Flaw::Missing);
            }
            return;
        }
        for (index, &column) in roles.words.iter().enumerate() {
            // Where pairs of columns stand side by side, each word has the clue on its right.
            let next = roles.words.get(index + 1).copied().unwrap_or(usize::MAX);
            let is_own = |&at: &usize| {
                (index == 0 || at > column)
                    && at < next
                    && fields.get(at).is_some_and(|it| is_text(it))
            };
            let source = roles.clues.iter().copied().find(is_own);
            let Some(words) = fields.get_mut(column).map(std::mem::take) else { continue };
            if is_filled(&words) {
                let source = source.map(|at| self.take_clue(&mut fields, at, roles));
                let clue = source.and_then(|field| clue::read(&field, line, &mut self.skipped));
                self.read_field(line, &words, clue.as_deref());
            }
        }
        for (column, field) in fields.iter().enumerate().filter(|(_, field)| is_filled(field)) {
            let omitted = match self.layout.divider {
                Divider::Flags => Omitted::Flags,
                Divider::Count => Omitted::Numbers,
                _ if is_text(field) => Omitted::Column(column.min(MAX_COLUMNS)),
                _ if column > roles.words[0] && is_number(trim(field)) => Omitted::Numbers,
                _ => continue,
            };
            self.skipped.omit(line, field, omitted);
        }
    }

    /// Empties the field `at`, and those that a comma of the clue's own has cut off it.
    fn take_clue(&self, fields: &mut [Cow<str>], at: usize, roles: &Roles) -> String {
        let mut clue = std::mem::take(&mut fields[at]).into_owned();
        let Some(separator) = self.layout.prose_separator else { return clue };
        for (column, field) in fields.iter_mut().enumerate().skip(at + 1) {
            if !field.starts_with(' ') || roles.words.contains(&column) {
                break;
            }
            clue.push(separator);
            clue.push_str(&std::mem::take(field));
        }
        clue
    }

    /// A field may hold several words with one clue: `кот, кошка — cat`.
    fn read_field(&mut self, line: usize, field: &str, clue: Option<&str>) {
        let (field, notes) = split_notes(field);
        if !notes.is_empty() {
            self.skipped.omit(line, notes, Omitted::Notes);
        }
        let is_sentence = self.phrases == Phrases::Kept
            && cells(field).any(|cell| without_number(cell).contains(char::is_whitespace));
        let divides = |symbol| match symbol {
            ',' => !is_sentence,
            _ => matches!(symbol, '\n' | '\r') || SEPARATORS.contains(&symbol),
        };
        let has_letters = has_letters(field);
        for cell in field.split(divides).map(|cell| trim(trim(cell).trim_end_matches(','))) {
            if !(cell.is_empty() || has_letters && is_number(cell)) {
                self.give(line, self.unnumbered(cell), clue);
            }
        }
    }
}
