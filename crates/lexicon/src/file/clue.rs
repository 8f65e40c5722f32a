//! From a field to a clue: one tidy line of a bounded length.

use unicode_normalization::UnicodeNormalization;

use super::cells::{SEPARATORS, is_text};
use super::skipped::{Omitted, Skipped};
use super::spelling::is_invisible;

/// The length of the longest clue. A longer one is cut short.
pub const MAX_CLUE_CHARS: usize = 200;

const PARTS_OF_SPEECH: &str = "n v adj adv interj prep pron conj article";

/// The clue that `field` holds, if it has any text.
pub(super) fn read(field: &str, line: usize, skipped: &mut Skipped) -> Option<String> {
    let mut text = String::new();
    for piece in field.split_inclusive(']') {
        // The forms in `[n CATS]` would give the word away.
        let start = piece.rfind('[').filter(|&at| is_grammar(&piece[at + 1..]));
        if let Some(at) = start {
            skipped.omit(line, &piece[at..], Omitted::Notes);
        }
        text.push_str(&piece[..start.unwrap_or(piece.len())]);
    }
    let words = text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    let text =
        words.filter(|word| !word.is_empty()).map(without_reference).collect::<Vec<_>>().join(" ");
    // A joiner holds an emoji together.
    let is_kept = |&symbol: &char| symbol == '\u{200D}' || !is_invisible(symbol);
    let mut clue: String = trim(&text).chars().filter(is_kept).nfc().collect();
    if cut_short(&mut clue) {
        skipped.omit(line, &clue, Omitted::EndOfClue);
    }
    is_text(&clue).then_some(clue)
}

/// Adds to the clue of a word that a file has more than once.
pub(super) fn extend(clue: &mut String, more: &str) {
    if !clue.contains(more) {
        if !clue.is_empty() {
            clue.push_str("; ");
        }
        clue.push_str(more);
        cut_short(clue);
    }
}

fn cut_short(clue: &mut String) -> bool {
    let is_long = clue.chars().count() > MAX_CLUE_CHARS;
    if is_long {
        *clue = clue.chars().take(MAX_CLUE_CHARS - 1).chain(['…']).collect();
    }
    is_long
}

/// A tournament list refers to its other words as `{cat=n}` or `<cat=n>`.
fn without_reference(word: &str) -> &str {
    let inside = word.strip_prefix(['{', '<']).and_then(|rest| rest.strip_suffix(['}', '>']));
    let parts = inside.and_then(|inside| inside.split_once('='));
    parts.filter(|(_, part)| is_part_of_speech(part)).map_or(word, |(other, _)| other)
}

fn is_part_of_speech(text: &str) -> bool {
    PARTS_OF_SPEECH.split(' ').any(|known| known == text)
}

fn is_grammar(note: &str) -> bool {
    let Some(note) = note.strip_suffix(']') else { return false };
    let (part, forms) = note.split_once(char::is_whitespace).unwrap_or((note, ""));
    is_part_of_speech(part) && !forms.contains(char::is_lowercase)
}

/// Drops what is left of the signs around a clue, but not the quotes of `«Му-му»` or the dash of `-ся`.
fn trim(text: &str) -> &str {
    let is_separator = |symbol| symbol == ' ' || SEPARATORS.contains(&symbol);
    let text = text.trim_matches(is_separator);
    let unmarked = text.trim_start_matches(['-', '–', '—', '−', ':', '=', '>', '→']);
    let is_suffix = text.len() == unmarked.len() + 1 && text.starts_with('-');
    let text = if is_suffix && !unmarked.starts_with(' ') { text } else { unmarked.trim_start() };
    if text.matches('"').count() == 1 { text.trim_matches('"') } else { text }
}
