//! Entries of several words.

use super::cells::script;
use super::spelling::push_word;
use super::{Flaw, MAX_LETTERS};

/// What becomes of the entries that have several words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phrases {
    /// They are no words.
    #[default]
    Skipped,
    /// They are read as [`normalize_phrase`] spells them.
    Kept,
}

impl Phrases {
    /// Appends what `entry` spells, or leaves `words` as it was.
    pub(super) fn push(self, entry: &str, words: &mut String) -> Result<(), Flaw> {
        match self {
            Self::Skipped => push_word(entry, words),
            Self::Kept => normalize_phrase(entry).map(|phrase| words.push_str(&phrase)),
        }
    }
}

/// A typed word or phrase as lists spell it: in capitals and in one alphabet, with single spaces,
/// and with no quotes or closing punctuation.
///
/// ```
/// use slovoteka_lexicon::file::{Flaw, normalize_phrase};
///
/// assert_eq!(normalize_phrase("С  Новым годом, «ёж»!").unwrap(), "С НОВЫМ ГОДОМ, ЁЖ");
/// assert_eq!(normalize_phrase("8 марта"), Err(Flaw::Digit));
/// ```
pub fn normalize_phrase(typed: &str) -> Result<String, Flaw> {
    const STOPS: [char; 6] = [',', ':', '.', '!', '?', '…'];
    let is_quote = |symbol| matches!(symbol, '"' | '«' | '»' | '“'..='‟');
    let is_dash = |symbol| matches!(symbol, '-' | '‐'..='―' | '−');
    let mut phrase = String::new();
    for token in typed.split_whitespace() {
        let word = token.trim_matches(|symbol| is_quote(symbol) || STOPS.contains(&symbol));
        if word.chars().all(is_dash) {
            phrase.push_str(if word.is_empty() || phrase.is_empty() { "" } else { "- " });
            continue;
        }
        push_word(word, &mut phrase)?;
        phrase.extend(token.chars().rfind(|&it| !is_quote(it)).filter(|it| STOPS.contains(it)));
        phrase.push(' ');
    }
    let is_closing = |symbol| matches!(symbol, ' ' | '-') || STOPS.contains(&symbol);
    phrase.truncate(phrase.trim_end_matches(is_closing).len());
    match typed.trim_end().chars().last() {
        None => Err(Flaw::Space),
        // A colon ends a heading.
        Some(sign) if sign == ':' || phrase.is_empty() => Err(Flaw::Sign(sign)),
        _ if script(&phrase).is_none() => Err(Flaw::MixedAlphabets),
        _ if phrase.chars().count() > MAX_LETTERS => Err(Flaw::TooLong),
        _ => Ok(phrase),
    }
}
