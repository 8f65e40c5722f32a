//! From text to entries: lines, comments, titles, cells, list numbers and quotes.

use super::Part;
use super::header::Header;
use super::spelling::{is_invisible, is_russian};

pub(super) const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Titles and headers are judged by this many rows.
const HEAD_ROWS: usize = 12;

/// What a spreadsheet writes for a failed formula. It stands for a number, and begins no comment.
const CELL_ERRORS: [&str; 12] = [
    "#DIV/0!",
    "#N/A",
    "#NAME?",
    "#NUM!",
    "#REF!",
    "#VALUE!",
    "#ДЕЛ/0!",
    "#Н/Д",
    "#ИМЯ?",
    "#ЧИСЛО!",
    "#ССЫЛКА!",
    "#ЗНАЧ!",
];

/// A line that holds something, without its comment.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    line: usize,
    pub(super) text: &'a str,
}

/// An entry, and where it stands.
pub(super) struct Cell<'a> {
    pub(super) line: usize,
    /// Counted from 0, unlike the line.
    pub(super) column: usize,
    pub(super) entry: &'a str,
}

/// Calls `visit` with each entry that is meant as a word, and its line number.
pub(crate) fn for_each_entry(text: &str, visit: impl FnMut(usize, &str)) {
    Part::default().for_each_entry(text, visit);
}

/// Calls `visit` with each entry under the header, in every column.
pub(super) fn for_each_cell(text: &str, mut visit: impl FnMut(&Header, Cell)) {
    let mut rows = rows(text);
    let mut head: Vec<Row> = rows.by_ref().take(HEAD_ROWS).collect();
    head.retain(|row| !is_separator_hint(row.text));
    // A title with nothing under it is more likely a mistake, and worth a warning.
    if matches!(head[..], [first, second, ..] if is_title(first.text, second.text)) {
        head.remove(0);
    }
    let header = Header::of(&head);
    for row in head.into_iter().skip(header.rows).chain(rows) {
        if header.is_total(row.text) {
            continue;
        }
        // Beside a word, a number is a column of its own: a rank, a count or a date.
        let has_letters = row.text.contains(|symbol| is_russian(symbol) || symbol.is_alphabetic());
        for (column, field) in header.fields(row.text).enumerate() {
            for cell in cells(field) {
                if !(cell.is_empty() || has_letters && is_number(cell)) {
                    visit(&header, Cell { line: row.line, column, entry: without_number(cell) });
                }
            }
        }
    }
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_break =
        |symbol| matches!(symbol, '\r' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}');
    // CR CR LF, left by a double conversion, is one line end.
    text.split('\n').flat_map(move |line| line.trim_end_matches('\r').split(is_break))
}

fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    lines(text).zip(1..).filter_map(|(text, line)| {
        let text = without_comment(text);
        let is_blank =
            text.chars().all(|symbol| is_padding(symbol) || SEPARATORS.contains(&symbol));
        let is_markdown_fence = text.starts_with("```") && text.matches("```").count() == 1;
        (!is_blank && !is_markdown_fence).then_some(Row { line, text })
    })
}

fn without_comment(line: &str) -> &str {
    let is_cell_error = |at: usize| CELL_ERRORS.iter().any(|error| line[at..].starts_with(error));
    line.match_indices('#').find(|&(at, _)| !is_cell_error(at)).map_or(line, |(at, _)| &line[..at])
}

pub(crate) fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.split(SEPARATORS).map(trim)
}

fn trim(cell: &str) -> &str {
    cell.trim_matches(is_padding)
}

/// What may stand around a word: spaces, quotes, bullets, dashes and a full stop.
fn is_padding(symbol: char) -> bool {
    matches!(
        symbol,
        '"' | '\'' | '`' | '«' | '»' | '‹' | '›' | '‘'..='‟' | '[' | ']' | '.' | '…'
            | '-' | '‐'..='―' | '−' | '*' | '=' | '•' | '‣' | '⁃' | '·' | '■'..='◿' | '✓' | '✔'
            | '\u{F0A7}' | '\u{F0B7}' | '\0' | '\x1A'
    ) || symbol.is_whitespace()
        || is_invisible(symbol)
}

pub(super) fn is_number(cell: &str) -> bool {
    cell.starts_with('#') && CELL_ERRORS.contains(&cell)
        || cell.contains(|symbol| !is_russian(symbol) && symbol.is_numeric())
            && (!cell.contains(char::is_alphabetic) || cell.parse::<f64>().is_ok())
}

/// Drops a list number such as `1.`, `2)`, `(3)`, `№4`, `5.1` or `6 -`, but not the 7 of `7Я`.
fn without_number(cell: &str) -> &str {
    let numbered = cell.trim_start_matches(['(', '№', ' ']);
    if !numbered.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        return cell;
    }
    let word = numbered.trim_start_matches(|symbol: char| {
        symbol.is_ascii_digit() || matches!(symbol, ')' | ':') || is_padding(symbol)
    });
    let mut number = numbered[..numbered.len() - word.len()].chars().rev();
    let is_glued = match number.next() {
        Some('-') => number.next().is_some_and(|symbol| symbol.is_ascii_digit()),
        last => last.is_some_and(|symbol| symbol.is_ascii_digit()),
    };
    if word.is_empty() || is_glued { cell } else { word }
}

/// The `sep=;` line that tells Excel how a file is divided.
fn is_separator_hint(row: &str) -> bool {
    trim(row.trim_end_matches(SEPARATORS)).eq_ignore_ascii_case("sep") && row.contains('=')
}

/// `Слова к уроку` and `5 класс` are titles, but `кот, дом` and `1. кот` are not.
fn is_title(row: &str, next: &str) -> bool {
    let is_numbered = |row| cells(row).next().is_some_and(|cell| without_number(cell) != cell);
    let in_numbered_list = is_numbered(next) || trim(row).starts_with("1.") || row.contains("1)");
    let filled = || cells(row).filter(|cell| !cell.is_empty() && !is_number(cell));
    let phrases = filled()
        .map(|cell| if in_numbered_list { without_number(cell) } else { cell })
        .filter(|cell| cell.contains(char::is_whitespace))
        .count();
    filled().last().is_some_and(|cell| cell.ends_with(':'))
        || phrases > 0 && phrases * 2 >= filled().count()
}
