//! The pieces of a row: padding, numbers, notes in brackets, and what the rest looks like.

use unicode_script::{Script, UnicodeScript};

use super::spelling::{is_invisible, is_russian, normalize};

/// What may stand between words. A row that has several is most likely divided by the earliest.
pub(super) const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

/// What a spreadsheet writes for a failed formula. It stands for a number, and begins no comment.
pub(super) const CELL_ERRORS: [&str; 12] = [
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

pub(crate) fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.split(SEPARATORS).map(trim)
}

/// The cells that may be words, without their list numbers.
pub(super) fn texts(row: &str) -> impl Iterator<Item = &str> {
    cells(row).filter(|cell| is_text(cell)).map(without_number)
}

pub(super) fn trim(cell: &str) -> &str {
    cell.trim_matches(is_padding)
}

/// What may stand around a word: spaces, quotes, bullets, dashes and a full stop.
pub(super) fn is_padding(symbol: char) -> bool {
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
pub(super) fn without_number(cell: &str) -> &str {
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

pub(super) fn has_letters(text: &str) -> bool {
    text.contains(|symbol| is_russian(symbol) || symbol.is_alphabetic())
}

pub(super) fn is_text(field: &str) -> bool {
    has_letters(field) && !is_number(trim(field))
}

/// Whether `field` is one good word, but for its padding, its list number and its notes.
pub(super) fn is_word(field: &str) -> bool {
    let mut texts = texts(split_notes(field).0);
    texts.next().and_then(normalize).is_some() && texts.next().is_none()
}

pub(super) fn count_words(field: &str) -> usize {
    let text = without_number(trim(split_notes(field).0));
    text.split_whitespace().filter(|word| has_letters(word)).count()
}

/// Parts `cat [kæt] (n.)` into the word and its notes.
pub(super) fn split_notes(field: &str) -> (&str, &str) {
    let opens_note = |&(at, sign): &(usize, &str)| {
        let closer = match sign {
            "(" => ')',
            "[" => ']',
            _ => '/',
        };
        let is_apart = sign == "[" || field[..at].ends_with(char::is_whitespace);
        is_apart && has_letters(&field[..at]) && field[at + 1..].contains(closer)
    };
    let is_closed = field.trim_end().ends_with([')', ']', '/']);
    // The first may be that of a list number.
    let mut signs = field.match_indices(['(', '[', '/']).take(if is_closed { 2 } else { 0 });
    signs.find(opens_note).map_or((field, ""), |(at, _)| field.split_at(at))
}

/// The script of `text`, if all its letters have the same.
pub(super) fn script(text: &str) -> Option<Script> {
    let mut scripts = text.chars().filter_map(letter_script);
    scripts.next().filter(|&first| scripts.all(|script| script == first))
}

pub(super) fn letter_script(symbol: char) -> Option<Script> {
    let script = symbol.is_alphabetic().then(|| symbol.script());
    script.filter(|script| !matches!(script, Script::Common | Script::Inherited))
}

pub(super) fn differ_in_script(one: &str, other: &str) -> bool {
    script(one).zip(script(other)).is_some_and(|(one, other)| one != other)
}
