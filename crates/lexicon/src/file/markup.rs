//! The text of a flash card's side, without its HTML, sounds and cloze marks.

use std::borrow::Cow;

/// Only known tags go, as a clue may well say `a < b` or `<name>`.
const INLINE_TAGS: &str =
    "a b big code em font i mark rb ruby s small span strike strong sub sup u";
const BLOCK_TAGS: &str =
    "audio blockquote br center div h1 h2 h3 h4 hr img li ol p pre table tbody td th tr ul";
const ENTITIES: [(&str, char); 14] = [
    ("nbsp", ' '),
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("laquo", '«'),
    ("raquo", '»'),
    ("lsquo", '‘'),
    ("rsquo", '’'),
    ("ndash", '–'),
    ("mdash", '—'),
    ("hellip", '…'),
    ("shy", '\u{AD}'),
];
const OPENERS: [char; 4] = ['<', '&', '[', '{'];
/// Bounds the search for the end of each mark.
const MAX_MARK_BYTES: usize = 1 << 10;

pub(super) fn plain(field: Cow<'_, str>) -> Cow<'_, str> {
    if !field.contains(OPENERS) {
        return field;
    }
    let (mut text, mut rest) = (String::new(), &*field);
    while let Some(at) = rest.find(OPENERS) {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        let near = &rest[..rest.floor_char_boundary(MAX_MARK_BYTES)];
        let length = push_mark(near, &mut text).unwrap_or_else(|| {
            text.push_str(&rest[..1]);
            1
        });
        rest = &rest[length..];
    }
    (text + rest).into()
}

/// Appends what the mark at the start of `source` stands for, and gives the mark's length.
fn push_mark(source: &str, text: &mut String) -> Option<usize> {
    let between = |opener: &str, closer: char| {
        let (inside, _) = source.strip_prefix(opener)?.split_once(closer)?;
        Some((inside, opener.len() + inside.len() + 1))
    };
    if let Some((tag, length)) = between("<", '>') {
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?;
        let is_among = |tags: &str| tags.split(' ').any(|tag| tag.eq_ignore_ascii_case(name));
        text.extend(is_among(BLOCK_TAGS).then_some(' '));
        return (is_among(BLOCK_TAGS) || is_among(INLINE_TAGS)).then_some(length);
    }
    if let Some((name, length)) = between("&", ';') {
        text.push(entity(name)?);
        return Some(length);
    }
    if let Some((cloze, length)) = between("{{c", '}') {
        text.push_str(cloze.split("::").nth(1)?);
        return Some(length + usize::from(source[length..].starts_with('}')));
    }
    between("[sound:", ']').map(|(_, length)| length)
}

fn entity(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return ENTITIES.iter().find(|(known, _)| *known == name).map(|&(_, symbol)| symbol);
    };
    let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}
