//! From text to rows: line ends, comments, and quoted fields of several lines.

use super::cells::{CELL_ERRORS, SEPARATORS, is_padding, trim};
use super::spelling::is_plain;

/// A longer file is judged by its beginning, and by windows spread evenly over the rest.
const HEAD_BYTES: usize = 16 << 10;
const WINDOWS: usize = 48;
const WINDOW_BYTES: usize = 1 << 10;

/// A quote that is not closed within this many lines is a stray one.
const MAX_FIELD_LINES: usize = 64;

/// A line that holds something, without its comment.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) text: &'a str,
}

/// What `#` and `"` mean in a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    /// Any `#` begins a comment, and quotes are padding.
    Words,
    /// A clue may hold `C#` or `#1`, and a quoted field may run over several lines.
    Glossary,
    /// The same, and only whole lines are comments.
    Anki,
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_break =
        |symbol| matches!(symbol, '\r' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}');
    // CR CR LF, left by a double conversion, is one line end.
    text.split('\n').flat_map(move |line| line.trim_end_matches('\r').split(is_break))
}

pub(super) fn rows(text: &str, syntax: Syntax) -> impl Iterator<Item = Row<'_>> {
    let mut lines = lines(text).zip(1..);
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    std::iter::from_fn(move || {
        loop {
            let (first, line) = lines.next()?;
            if is_plain(first) {
                return Some(Row { line, text: first });
            }
            let mut row = without_comment(first, syntax);
            if syntax != Syntax::Words && opens_field(row) {
                let mut ahead = lines.clone();
                if let Some(last) = closing_line(ahead.by_ref().map(|(text, _)| text)) {
                    row = &text[offset(first)..offset(last) + last.len()];
                    lines = ahead;
                }
            }
            let is_markdown_fence = row.starts_with("```") && row.matches("```").count() == 1;
            if !is_blank(row) && !is_markdown_fence && !is_separator_hint(row) {
                return Some(Row { line, text: row });
            }
        }
    })
}

/// The rows that a file is judged by. Only those of its beginning have their true lines.
pub(super) fn sample(text: &str, syntax: Syntax) -> Vec<Row<'_>> {
    if text.len() <= HEAD_BYTES + WINDOWS * WINDOW_BYTES {
        return rows(text, syntax).collect();
    }
    let window = |start: usize, length: usize| {
        let bounds = [start, start + length].map(|at| text.floor_char_boundary(at));
        rows(&text[bounds[0]..bounds[1]], syntax).collect::<Vec<_>>()
    };
    let mut sample = window(0, HEAD_BYTES);
    // The rows at a window's edges are cut.
    sample.truncate(sample.len().max(2) - 1);
    for index in 0..WINDOWS {
        let rows = window(HEAD_BYTES + (text.len() - HEAD_BYTES) / WINDOWS * index, WINDOW_BYTES);
        sample.extend(rows.get(1..rows.len().saturating_sub(1)).unwrap_or_default());
    }
    sample
}

/// Where the quote is that closes a field, in which `""` stands for a quote.
pub(super) fn closing_quote(field: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + field[from..].find('"')?;
        if !field[at + 1..].starts_with('"') {
            return Some(at);
        }
        from = at + 2;
    }
}

fn opens_field(row: &str) -> bool {
    let begins_field = |(at, _)| at == 0 || row[..at].ends_with(SEPARATORS);
    row.matches('"').count() % 2 == 1 && row.match_indices('"').any(begins_field)
}

fn closing_line<'a>(lines: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut lines = lines.take(MAX_FIELD_LINES);
    let (line, at) = loop {
        let line = lines.next()?;
        match closing_quote(line) {
            // A row may have several such fields.
            Some(at) if opens_field(&line[at + 1..]) => {}
            Some(at) => break (line, at),
            None => {}
        }
    };
    (at + 1 == line.len() || line[at + 1..].starts_with(SEPARATORS)).then_some(line)
}

fn is_blank(text: &str) -> bool {
    text.chars().all(|symbol| is_padding(symbol) || SEPARATORS.contains(&symbol))
}

fn without_comment(line: &str, syntax: Syntax) -> &str {
    let is_cell_error = |at: usize| CELL_ERRORS.iter().any(|error| line[at..].starts_with(error));
    let mut signs = line.match_indices('#').map(|(at, _)| at).filter(|&at| !is_cell_error(at));
    let is_apart = |at: usize| {
        line[..at].ends_with(char::is_whitespace)
            && !line[at + 1..].starts_with(|symbol: char| symbol.is_ascii_digit())
            && line[..at].matches('"').count().is_multiple_of(2)
    };
    let start = match syntax {
        Syntax::Words => signs.next(),
        Syntax::Glossary => signs.take(8).find(|&at| is_blank(&line[..at]) || is_apart(at)),
        Syntax::Anki => line.starts_with('#').then_some(0),
    };
    &line[..start.unwrap_or(line.len())]
}

/// The `sep=;` line that tells Excel how a file is divided.
fn is_separator_hint(row: &str) -> bool {
    row.contains('=') && trim(row.trim_end_matches(SEPARATORS)).eq_ignore_ascii_case("sep")
}
