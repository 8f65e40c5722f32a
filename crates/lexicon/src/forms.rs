//! What a Russian spelling may be a form of. `scripts/wordlists/ru/forms.py` writes the file and
//! describes it.

use crate::alphabet::without_yo;
use crate::builtin::{self, blocks};

/// One way to read a spelling.
#[derive(Debug, PartialEq)]
pub(crate) enum Reading {
    /// A form of this noun, which has Е for Ё.
    Noun(String),
    /// A form of another part of speech.
    Other,
    Name,
}

/// The readings of `word`, in capitals. There are none until [`builtin::Data::Forms`] is present.
pub(crate) fn readings(word: &str) -> Vec<Reading> {
    let (word, packed) = (without_yo(word), builtin::forms());
    let stems = word.char_indices().map(|(at, _)| &word[..at]).chain([&*word]);
    // A stem may be empty, so each begins with a sign.
    let keys = Vec::from_iter(stems.map(|stem| format!("={stem}")));
    let mut readings = Vec::new();
    let stems = blocks::lines_of(packed, &keys);
    let mut numbers = Vec::from_iter(stems.iter().flat_map(|line| line.split('\t').skip(1)));
    numbers.sort_unstable();
    for paradigm in blocks::lines_of(packed, &numbers) {
        let [number, kind, ref endings @ ..] = Vec::from_iter(paradigm.split('\t'))[..] else {
            continue;
        };
        for line in &stems {
            let mut cells = line.split('\t');
            let stem = &cells.next().unwrap_or("=")[1..];
            if cells.any(|own| own == number) && endings.contains(&&word[stem.len()..]) {
                readings.push(match kind {
                    "noun" => Reading::Noun(format!("{stem}{}", endings[0])),
                    "name" => Reading::Name,
                    _ => Reading::Other,
                });
            }
        }
    }
    readings
}
