//! Which kind of list a file is. Its rows vote, so that one odd line changes nothing.

use std::borrow::Cow;

use super::Phrases;
use super::cells::{
    SEPARATORS, count_words, differ_in_script, is_text, is_word, split_notes, texts, trim,
};
use super::columns::MAX_COLUMNS;
use super::divider::{Divider, mark, table_fields};
use super::rows::Row;

/// Of two that divide as many rows, the earlier wins.
const RIVALS: [Divider; 6] = [
    Divider::Table('\t'),
    Divider::Table('|'),
    Divider::Table(';'),
    Divider::Capitals,
    Divider::Mark,
    Divider::Table(','),
];
/// These are tried if the best of the rivals gives no clues.
const LAST_RESORTS: [Divider; 3] = [Divider::Count, Divider::Bracket, Divider::Alphabet];

/// Text of this many words is a sentence rather than a name such as `Дед Мороз`.
pub(super) const SENTENCE_WORDS: usize = 3;

/// What divides each word from the rest of its row, or `Separators` if the rows are all words.
pub(super) fn divider(rows: &[Row], phrases: Phrases) -> Divider {
    if is_hunspell(rows) {
        return Divider::Flags;
    }
    let is_sentence = |row: &str| texts(row).next().map_or(0, count_words) >= SENTENCE_WORDS;
    let has_sentences = phrases == Phrases::Kept && count(rows, is_sentence) * 2 > rows.len();
    let is_in_sentences =
        |rival| has_sentences && rival == Divider::Table(',') && is_spaced(rows, ',');
    let rivals = RIVALS.into_iter().filter(|&rival| !is_in_sentences(rival));
    let best = rivals.rev().max_by_key(|&rival| score(rows, rival));
    let found = best.into_iter().chain(LAST_RESORTS).find(|&divider| match divider {
        Divider::Table(separator) => has_column_of_clues(rows, separator, phrases),
        _ => divides_enough(rows, divider, phrases),
    });
    found.unwrap_or(if has_sentences { Divider::Nothing } else { Divider::Separators })
}

/// The cards of a file that is one line, as Quizlet can write it: `cat,кошка;dog,собака`.
/// With them come the sign between them and their divider.
pub(super) fn cards_in_line<'a>(rows: &[Row<'a>]) -> Option<(char, Divider, Vec<Row<'a>>)> {
    let &[Row { line, text }] = rows else { return None };
    [';', ','].into_iter().find_map(|sign| {
        let cards = text.split(sign).filter(|card| is_text(card));
        let cards: Vec<_> = cards.map(|text| Row { line, text }).collect();
        let divider = divider(&cards, Phrases::Skipped);
        let divided = count(&cards, |card| divider.head(card).is_some());
        (divided >= 2 && divided * 4 >= cards.len() * 3).then_some((sign, divider, cards))
    })
}

/// Whether a space mostly follows a row's first `separator`, as in prose.
pub(super) fn is_spaced(rows: &[Row], separator: char) -> bool {
    let is_spaced = |row: &str| row.split_once(separator).is_some_and(|it| it.1.starts_with(' '));
    count(rows, is_spaced) * 2 > count(rows, |row| row.contains(separator))
}

pub(super) fn is_count_line(row: &str) -> bool {
    trim(row.trim_end_matches(SEPARATORS)).parse::<u32>().is_ok()
}

pub(super) fn count(rows: &[Row], is_such: impl Fn(&str) -> bool) -> usize {
    rows.iter().filter(|row| is_such(row.text)).count()
}

fn is_hunspell(rows: &[Row]) -> bool {
    fn flags(row: &str) -> Option<&str> {
        let (word, rest) = row.trim().split_once('/')?;
        let flags = rest.split(char::is_whitespace).next()?;
        (is_word(word) && !word.ends_with(' ') && !flags.is_empty()).then_some(flags)
    }
    // With no count above them, `кошка/cat` and `он/она` must not pass for words with flags.
    let is_code = |flags: &str| flags.is_ascii() && flags.contains(|it: char| !it.is_lowercase());
    if rows.first().is_some_and(|first| is_count_line(first.text)) {
        return count(rows, |row| flags(row).is_some()) > 0;
    }
    let flagged = count(rows, |row| flags(row).is_some_and(is_code));
    flagged >= 2 && flagged > count(rows, |row| texts(row).count() > 1 && flags(row).is_none())
}

/// A point for each row that is divided, and another if that leaves one word in front.
fn score(rows: &[Row], divider: Divider) -> usize {
    let heads = rows.iter().filter_map(|row| divider.head(row.text));
    heads.map(|head| 1 + usize::from(is_word(&head))).sum()
}

fn divides_enough(rows: &[Row], divider: Divider, phrases: Phrases) -> bool {
    let heads: Vec<_> = rows.iter().filter_map(|row| divider.head(row.text)).collect();
    let Some(first) = heads.first() else { return false };
    // A bare word is at home in any kind of file, and the first row may be a title.
    let is_against = |row: &str| {
        let is_out_of_place = texts(row).count() > 1
            || count_words(row) >= SENTENCE_WORDS
            || divider == Divider::Capitals && row.contains(char::is_lowercase);
        is_out_of_place && divider.head(row).is_none()
    };
    let against = count(&rows[1..], is_against);
    // `Тема: звери` and `Тема: еда` are headings.
    let are_several = heads.iter().any(|head| trim(head) != trim(first));
    if matches!(divider, Divider::Count | Divider::Alphabet) {
        return are_several && heads.len() * 2 > rows.len();
    }
    let has_colon = |row: &str| mark(row).is_some_and(|(_, sign)| sign == ':');
    let is_one_enough = match rows {
        // `Слова: кот, дом` is a title with its list.
        [only] => !(has_colon(only.text) && texts(only.text).count() > 1),
        // It would become a phrase with no warning.
        _ => phrases == Phrases::Kept && count(rows, has_colon) == 0,
    };
    heads.len() > against && (are_several || is_one_enough && is_word(first))
}

/// Whether the rows mostly hold what a list of words would not: another alphabet, or spaces in
/// one column.
fn has_column_of_clues(rows: &[Row], separator: char, phrases: Phrases) -> bool {
    let is_spaced = is_spaced(rows, separator);
    let is_prose = separator == ',' && is_spaced;
    let (mut divided, mut widest, mut translated, mut defined) = (0, 0, 0, [0; MAX_COLUMNS]);
    for row in rows {
        let fields = table_fields(row.text, separator);
        let filled: Vec<_> = fields.iter().enumerate().filter(|(_, it)| is_text(it)).collect();
        let [(_, head), others @ ..] = &filled[..] else { continue };
        divided += usize::from(!others.is_empty());
        widest = widest.max(filled.len());
        let word = split_notes(head).0;
        translated += usize::from(others.iter().any(|(_, field)| differ_in_script(word, field)));
        for &(column, field) in others.iter().filter(|(column, _)| *column < MAX_COLUMNS) {
            // In `ёж,зверёк, весь в иглах` the second comma is the clue's own.
            let goes_on = |next: &Cow<str>| next.starts_with(' ') && count_words(next) > 1;
            let has_spaces = match separator {
                '\t' => count_words(field) > 1,
                _ => {
                    texts(field).any(|text| count_words(text) > 1)
                        || !is_spaced && fields.get(column + 1).is_some_and(goes_on)
                }
            };
            let longest = if separator == '\t' { 1 } else { SENTENCE_WORDS - 1 };
            let is_answer = !is_prose && count_words(head) > longest && is_word(field);
            defined[column] +=
                usize::from(is_answer || differ_in_script(word, field) || has_spaces);
        }
    }
    // A long row of words proves nothing by having one of another alphabet.
    let translated = if is_prose && widest > 3 { 0 } else { translated };
    let clues = defined.into_iter().max().unwrap_or_default().max(translated);
    let is_most = match separator {
        // Two columns with a tab between them are seldom anything but cards.
        '\t' if widest == 2 => clues * 5 >= divided,
        '\t' => clues * 3 >= divided,
        _ if is_prose => clues * 3 > divided * 2,
        _ => clues * 2 >= divided,
    };
    let is_one_enough = match separator {
        '\t' => rows.len() <= 2 || phrases == Phrases::Kept || translated == divided,
        _ => rows.len() == 1 && !is_prose,
    };
    is_most && clues >= if is_one_enough && widest == 2 { 1 } else { 2 }
}
