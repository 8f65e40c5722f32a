use std::collections::BTreeSet;

use slovoteka_lexicon::{Language, WordList};
use unicode_script::{Script, UnicodeScript};

pub(crate) fn script(word: &str) -> Script {
    word.chars().find(|&symbol| is_letter(symbol)).map_or(Script::Unknown, |letter| letter.script())
}

/// The alphabet of the language that `secret` is in, then the other letters of its script that the
/// list uses. It is empty if the language is unknown: listing only the letters in use would give
/// the words of a short list away.
pub(crate) fn alphabet(secret: &str, list: &WordList) -> Vec<char> {
    let script = script(secret);
    let mut alphabets = Language::ALL.iter().map(|language| language.letters());
    let Some(known) = alphabets.find(|letters| self::script(letters) == script) else {
        return Vec::new();
    };
    let mut letters: Vec<char> = known.chars().collect();
    let words = list.iter().map(|entry| entry.word).chain([secret]);
    let mut extra = BTreeSet::new();
    for word in words {
        // Most letters are plainly in one of the two known alphabets.
        let unusual = word.chars().filter(|letter| !matches!(letter, 'А'..='Я' | 'A'..='Z'));
        extra.extend(unusual);
    }
    extra.retain(|letter| letter.script() == script && !letters.contains(letter));
    letters.extend(extra);
    letters
}

/// Е and Ё are one letter, and so are И and Й.
pub(crate) fn fold(letter: char) -> char {
    match letter {
        'Ё' => 'Е',
        'Й' => 'И',
        _ => letter,
    }
}

pub(crate) fn is_same(left: char, right: char) -> bool {
    fold(left) == fold(right)
}

/// The different letters of `word`, folded.
pub(crate) fn distinct(word: &str) -> impl Iterator<Item = char> {
    let is_first =
        |&(at, letter): &(usize, char)| !word[..at].chars().any(|own| is_same(own, letter));
    word.char_indices()
        .filter(is_first)
        .map(|(_, letter)| fold(letter))
        .filter(|&letter| is_letter(letter))
}

/// Spaces, hyphens and other signs are not, and are open from the start.
pub(crate) fn is_letter(symbol: char) -> bool {
    // The general test is a table search, and the solver asks millions of times.
    matches!(symbol, 'А'..='Я') || symbol.is_alphabetic()
}

/// The letters of `words`, those that most of them have first.
pub(crate) fn by_frequency<'a>(words: impl Iterator<Item = &'a str>) -> Vec<char> {
    let mut counts: Vec<(char, usize)> = Vec::new();
    for letter in words.flat_map(distinct) {
        match counts.binary_search_by_key(&letter, |&(own, _)| own) {
            Ok(index) => counts[index].1 += 1,
            Err(index) => counts.insert(index, (letter, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.into_iter().map(|(letter, _)| letter).collect()
}
