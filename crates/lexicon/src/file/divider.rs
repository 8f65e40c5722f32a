//! The ways in which a row falls into fields.

use std::borrow::Cow;

use super::cells::{
    SEPARATORS, has_letters, is_number, is_padding, is_text, letter_script, split_notes, trim,
    without_number,
};
use super::markup;
use super::rows::closing_quote;

/// What divides the rows of a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Divider {
    /// Any separator: `кот, дом; лес`.
    Separators,
    /// Nothing, as each row is a sentence.
    Nothing,
    /// One separator, outside quotes: `кошка;"cat; kitty"`.
    Table(char),
    /// A dash, a colon or the like: `кошка — cat`.
    Mark,
    /// The end of the capitals: `CAT a small pet`.
    Capitals,
    /// A bracket: `кошка (cat)`.
    Bracket,
    /// A change of alphabet: `кошка cat`.
    Alphabet,
    /// The first number: `время 120345`.
    Count,
    /// Hunspell's slash: `кошка/I`.
    Flags,
}

impl Divider {
    /// The text of each field. People mix their dividers, so a row that lacks this one is tried
    /// for a mark or a change of alphabet.
    pub(super) fn fields(self, row: &str) -> Vec<Cow<'_, str>> {
        let pair = match self {
            Self::Separators => return row.split(SEPARATORS).map(Cow::from).collect(),
            Self::Nothing => None,
            Self::Table(separator) => {
                let fields = table_fields(row, separator);
                match at_mark(row).filter(|_| fields.len() == 1 && !row.starts_with('"')) {
                    None => return fields,
                    pair => pair,
                }
            }
            Self::Count | Self::Flags => self.halves(row),
            Self::Capitals => at_end_of_capitals(row).or_else(|| at_mark(row)),
            Self::Mark | Self::Bracket | Self::Alphabet => {
                at_mark(row).or_else(|| at_bracket(row)).or_else(|| at_other_alphabet(row))
            }
        };
        let Some((head, rest)) = pair else { return vec![markup::plain(row.into())] };
        let rest = rest.trim_start().split('\t').filter(|field| !trim(field).is_empty());
        [head].into_iter().chain(rest).map(|field| markup::plain(field.into())).collect()
    }

    /// The text before this very divider, if `row` has it and something after it.
    pub(super) fn head(self, row: &str) -> Option<Cow<'_, str>> {
        let Self::Table(separator) = self else {
            return self.halves(row).map(|(head, _)| head.into());
        };
        let mut texts = table_fields(row, separator).into_iter().filter(|field| is_text(field));
        texts.next().filter(|_| texts.next().is_some())
    }

    fn halves(self, row: &str) -> Option<(&str, &str)> {
        let halves = match self {
            Self::Separators | Self::Nothing | Self::Table(_) => None,
            // A tab divides such a row too, but speaks for a table.
            Self::Mark => at_mark(row).filter(|(head, _)| !row[head.len()..].starts_with('\t')),
            Self::Capitals => at_end_of_capitals(row),
            Self::Bracket => at_bracket(row),
            Self::Alphabet => at_other_alphabet(row).filter(|(head, _)| !head.contains(SEPARATORS)),
            Self::Count => at_count(row),
            Self::Flags => return at_flags(row),
        };
        halves.filter(|(head, _)| has_letters(head))
    }
}

pub(super) fn table_fields(row: &str, separator: char) -> Vec<Cow<'_, str>> {
    let (mut fields, mut rest) = (Vec::new(), Some(row));
    while let Some(text) = rest {
        let field;
        (field, rest) = quoted_field(text, separator).unwrap_or_else(|| {
            let parts = text.split_once(separator);
            parts.map_or((text.into(), None), |(field, rest)| (field.into(), Some(rest)))
        });
        fields.push(markup::plain(field));
    }
    fields
}

/// The field that `text` begins with, if it is all in quotes, and the text after its separator.
fn quoted_field(text: &str, separator: char) -> Option<(Cow<'_, str>, Option<&str>)> {
    let is_space = |symbol: char| symbol.is_whitespace() && symbol != separator;
    let inside = text.trim_start_matches(is_space).strip_prefix('"')?;
    let end = closing_quote(inside)?;
    let after = inside[end + 1..].trim_start_matches(is_space);
    let rest = if after.is_empty() { None } else { Some(after.strip_prefix(separator)?) };
    Some((inside[..end].replace("\"\"", "\"").into(), rest))
}

/// Where the word begins, after any bullet and list number.
fn start(row: &str) -> usize {
    row.len() - without_number(row.trim_start_matches(is_padding)).len()
}

/// The characters from the word on, with their places, but for those in brackets.
fn outside_brackets(row: &str) -> impl Iterator<Item = (usize, char)> {
    let (start, mut depth) = (start(row), 0_usize);
    row.char_indices().filter(move |&(at, symbol)| {
        match symbol {
            _ if at < start => return false,
            '(' | '[' | '<' => depth += 1,
            ')' | ']' | '>' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0
    })
}

/// The place and the sign of the first mark that has something after it.
pub(super) fn mark(row: &str) -> Option<(usize, char)> {
    let is_mark = |&(at, symbol): &(usize, char)| {
        let after = &row[at + symbol.len_utf8()..];
        match symbol {
            '\t' | ':' | '=' | '—' | '―' | '→' => true,
            // With no space beside it, it is the hyphen of one word.
            '-' | '‐'..='–' | '−' => {
                row[..at].ends_with(char::is_whitespace)
                    || after.starts_with(|next: char| next.is_whitespace() || "->".contains(next))
            }
            _ => false,
        }
    };
    outside_brackets(row).find(is_mark).filter(|&(at, _)| row[at..].contains(char::is_alphanumeric))
}

fn at_mark(row: &str) -> Option<(&str, &str)> {
    mark(row).map(|(at, sign)| (&row[..at], &row[at + sign.len_utf8()..]))
}

fn at_end_of_capitals(row: &str) -> Option<(&str, &str)> {
    let mut at = start(row);
    let mut end = None;
    for token in row[at..].split_inclusive(char::is_whitespace) {
        let is_sign = |symbol: char| symbol.is_ascii_punctuation() && !"-'".contains(symbol);
        let capitals = token.chars().filter(|symbol| symbol.is_uppercase()).count();
        if capitals == 0 || token.contains(char::is_lowercase) || token.contains(is_sign) {
            break;
        }
        at += token.len();
        // A lone capital begins the clue, as in `CAT A pet`, unless more of them follow.
        end = if capitals > 1 { Some(at) } else { end };
    }
    let (head, rest) = row.split_at(end?);
    (rest.contains(char::is_lowercase) && !rest.starts_with(SEPARATORS)).then_some((head, rest))
}

fn at_bracket(row: &str) -> Option<(&str, &str)> {
    let (head, notes) = split_notes(row.trim_end_matches([' ', '.', ',', ';']));
    let inside = notes.trim_end().strip_prefix('(')?.strip_suffix(')')?;
    let is_one_pair = inside.find(')').is_none_or(|closer| inside[..closer].contains('('));
    is_one_pair.then_some((head, inside))
}

fn at_other_alphabet(row: &str) -> Option<(&str, &str)> {
    let mut letters = outside_brackets(row).filter_map(|(at, it)| Some((at, letter_script(it)?)));
    let (_, own) = letters.next()?;
    let (at, _) = letters.find(|&(_, script)| script != own)?;
    let head = row[..at].trim_end_matches([' ', '-', '/', '"', '«']);
    // Inside a word, such a letter is a slip of the keyboard.
    (head.len() < at || head.ends_with(SEPARATORS)).then_some((head, &row[at..]))
}

fn at_count(row: &str) -> Option<(&str, &str)> {
    let mut at = start(row);
    for token in row[at..].split_inclusive(char::is_whitespace) {
        if is_number(trim(token)) {
            // One more field may name the part of speech.
            let mut texts = row[at..].split_whitespace().filter(|token| is_text(token));
            let is_last = texts.next().is_none_or(str::is_ascii) && texts.next().is_none();
            return is_last.then(|| (row[..at].trim_end().trim_end_matches(':'), &row[at..]));
        }
        // That makes a table of it.
        if token.contains(SEPARATORS) {
            break;
        }
        at += token.len();
    }
    None
}

/// Flags follow a slash. Fields such as `po:noun` follow a tab or a space.
fn at_flags(row: &str) -> Option<(&str, &str)> {
    let start = row.len() - row.trim_start().len();
    let ends_word = |&(at, sign): &(usize, &str)| match sign {
        "/" => !row[..at].ends_with('\\'),
        "\t" => true,
        _ => row.as_bytes().get(at + 3) == Some(&b':'),
    };
    let mut signs = row.match_indices(['/', '\t', ' ']).filter(|&(at, _)| at > start);
    signs.find(ends_word).map(|(at, _)| row.split_at(at))
}
