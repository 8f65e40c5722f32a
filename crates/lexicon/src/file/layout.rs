//! From text to entries: lines, comments, titles, cells, list numbers and quotes.

use super::spelling::{is_invisible, is_russian};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Titles and headers are judged by this many rows.
const HEAD_ROWS: usize = 12;
const MAX_HEADER_ROWS: usize = 2;
pub(super) const MAX_COLUMNS: usize = 16;

/// A line that holds something, without its comment.
#[derive(Clone, Copy)]
struct Row<'a> {
    line: usize,
    text: &'a str,
}

/// Calls `visit` with each entry that is meant as a word, and its line number.
pub(crate) fn for_each_entry(text: &str, mut visit: impl FnMut(usize, &str)) {
    for_each_cell(text, |line, _, entry| visit(line, entry));
}

/// As [`for_each_entry`], with the column from 0 after the line.
pub(super) fn for_each_cell(text: &str, mut visit: impl FnMut(usize, usize, &str)) {
    let mut rows = rows(text);
    let mut head: Vec<Row> = rows.by_ref().take(HEAD_ROWS).collect();
    head.retain(|row| !is_separator_hint(row.text));
    // A title with nothing under it is more likely a mistake, and worth a warning.
    if matches!(head[..], [first, second, ..] if is_title(first.text, second.text)) {
        head.remove(0);
    }
    let headers = (0..head.len().min(MAX_HEADER_ROWS))
        .take_while(|&at| is_header(head[at].text, &head[at + 1..]))
        .count();
    for row in head.into_iter().skip(headers).chain(rows) {
        if headers > 0 && is_total(row.text) {
            continue;
        }
        // Beside a word, a number is a column of its own: a rank, a count or a date.
        let has_letters = row.text.contains(|symbol| is_russian(symbol) || symbol.is_alphabetic());
        for (column, cell) in cells(row.text).enumerate() {
            if !(cell.is_empty() || has_letters && is_number(cell)) {
                visit(row.line, column, without_number(cell));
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
        let text = text.split_once('#').map_or(text, |(before, _)| before);
        let is_blank =
            text.chars().all(|symbol| is_padding(symbol) || SEPARATORS.contains(&symbol));
        let is_markdown_fence = text.starts_with("```") && text.matches("```").count() == 1;
        (!is_blank && !is_markdown_fence).then_some(Row { line, text })
    })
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

fn is_number(cell: &str) -> bool {
    cell.contains(|symbol| !is_russian(symbol) && symbol.is_numeric())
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

/// A table's header has a name above a column that is mostly numbers.
fn is_header(row: &str, below: &[Row]) -> bool {
    let has_number_at = |column, row: &Row| {
        cells(row.text).nth(column).is_some_and(is_number) && row.text.contains(char::is_alphabetic)
    };
    let is_numeric =
        |column| below.iter().filter(|row| has_number_at(column, row)).count() * 2 > below.len();
    // The column of row numbers often has no name.
    let mut named = (cells(row).take(MAX_COLUMNS).enumerate())
        .filter(|(column, name)| *column == 0 || !name.is_empty());
    row.contains(SEPARATORS)
        && !cells(row).any(is_number)
        && named.any(|(column, _)| is_numeric(column))
}

/// The row of sums under a table.
fn is_total(row: &str) -> bool {
    cells(row).find(|cell| !cell.is_empty()).is_some_and(|label| {
        ["итого", "всего", "total"].contains(&label.to_lowercase().trim_end_matches(':'))
    })
}
