use super::{BadQuery, dotless};
use crate::file::normalize;

const ONE: char = '?';
const RUN: char = '*';
const SIGNS: [char; 4] = [ONE, RUN, '-', '\''];

/// A word in which `?` is any one letter, and `*` any run of letters or none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<char>);

impl Pattern {
    /// The pattern that was `typed`.
    pub fn new(typed: &str) -> Result<Self, BadQuery> {
        if let Some(word) = normalize(typed) {
            return Ok(Self(word.chars().collect()));
        }
        let typed = typed.trim();
        if !typed.contains([ONE, RUN]) || typed.contains(char::is_whitespace) {
            return Err(BadQuery);
        }
        let mut symbols = Vec::new();
        for part in typed.split_inclusive(SIGNS) {
            let letters = part.trim_end_matches(SIGNS);
            if !letters.is_empty() {
                symbols.extend(normalize(letters).ok_or(BadQuery)?.chars());
            }
            symbols.extend(part[letters.len()..].chars());
        }
        symbols.dedup_by(|a, b| *a == RUN && *b == RUN);
        let pattern = Self(symbols);
        let letters: String = pattern.letters().collect();
        let is_sound = letters.is_empty() || normalize(&letters).is_some();
        is_sound.then_some(pattern).ok_or(BadQuery)
    }

    /// The word in capitals, if there are no wildcards.
    pub fn plain_word(&self) -> Option<String> {
        self.0.iter().map(|&symbol| (symbol != ONE && symbol != RUN).then_some(symbol)).collect()
    }

    pub(super) fn letters(&self) -> impl Iterator<Item = char> {
        self.0.iter().copied().filter(|symbol| !SIGNS.contains(symbol))
    }

    /// On a mismatch only the latest `*` grows, since it can take whatever an earlier one could.
    /// So the time is at most quadratic in the word's length.
    pub(super) fn matches(&self, word: &str) -> bool {
        let (mut pattern, mut word) = (&self.0[..], word.chars());
        let mut after_run = None;
        loop {
            if let [RUN, rest @ ..] = pattern {
                pattern = rest;
                after_run = Some((rest, word.clone()));
            }
            match (pattern, word.next()) {
                (_, None) => return pattern.is_empty(),
                ([own, rest @ ..], Some(letter))
                    if [ONE, letter, dotless(letter)].contains(own) =>
                {
                    pattern = rest;
                }
                _ => {
                    let Some((rest, from)) = &mut after_run else { return false };
                    from.next();
                    (pattern, word) = (*rest, from.clone());
                }
            }
        }
    }
}
