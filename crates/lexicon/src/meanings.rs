//! What words mean: short definitions from Wiktionary for Russian, and from WordNet for English.
//!
//! ```
//! let articles = slovoteka_lexicon::meanings::look_up("еж");
//! assert_eq!(articles[0].headword, "ЁЖ");
//! ```

use crate::builtin::blocks::{blocks, inflate};
use crate::builtin::meanings as packed;
use crate::{Language, builtin};

/// What a dictionary says of one word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Article {
    /// In capitals, with its true Ё.
    pub headword: String,
    /// At least one, the main one first.
    pub senses: Vec<String>,
}

/// The articles on `word`, in any case: its own, and those on the words that it is a form of.
/// Е may stand for Ё. A call unpacks a few small blocks and keeps nothing. There are none until
/// [`builtin::Data::Meanings`] is present.
pub fn look_up(word: &str) -> Vec<Article> {
    let word = word.to_uppercase();
    let packed = packed(language_of(&word));
    let mut entries = entries(packed, &word);
    entries.sort_by_key(|entry| entry.headword != word);
    let mut found = Vec::new();
    for Article { headword, senses: cells } in entries {
        let (bases, senses): (Vec<_>, _) =
            cells.into_iter().partition(|cell| cell.starts_with(BASE));
        found.push(Article { headword, senses });
        for mut base in bases.iter().flat_map(|base| self::entries(packed, &base[1..])) {
            base.senses.retain(|cell| !cell.starts_with(BASE));
            found.push(base);
        }
    }
    found.retain(|article| !article.senses.is_empty());
    found
}

/// The language in which `word` is looked up.
pub fn language_of(word: &str) -> Language {
    if word.is_ascii() { Language::English } else { Language::Russian }
}

/// `word`, in capitals, with the Ё that the built-in list spells it with.
pub fn true_spelling(word: &str) -> String {
    let is_listed = |word: &str| builtin::commonness_in_order(Language::Russian)(word).is_some();
    let dotted =
        word.match_indices('Е').map(|(at, e)| format!("{}Ё{}", &word[..at], &word[at + e.len()..]));
    let mut spellings = std::iter::once(word.to_owned()).chain(dotted);
    spellings.find(|spelling| is_listed(spelling)).unwrap_or_else(|| word.into())
}

/// Starts a cell that names a base word in place of a sense.
const BASE: char = '>';

fn unpack(block: &[u8]) -> String {
    inflate(block).expect("a built-in block is whole")
}

/// The lines that `word` may stand for, with their cells as they are.
fn entries(packed: &[u8], word: &str) -> Vec<Article> {
    let key = word.replace('Ё', "Е");
    let block = blocks(packed).take_while(|(first, _)| *first <= key.as_bytes()).last();
    let text = block.map(|(_, lines)| unpack(lines)).unwrap_or_default();
    let entries = text.lines().filter_map(|line| {
        let (headword, cells) = line.split_once('\t')?;
        let fits = |(asked, own)| asked == own || (asked, own) == ('Е', 'Ё');
        (headword.len() == word.len() && word.chars().zip(headword.chars()).all(fits)).then(|| {
            Article {
                headword: headword.into(),
                senses: cells.split('\t').map(Into::into).collect(),
            }
        })
    });
    entries.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_data_fits_its_budget_and_is_plain_text() {
        assert!(Language::ALL.iter().map(|&each| packed(each).len()).sum::<usize>() < 5_000_000);
        for (_, block) in Language::ALL.iter().flat_map(|&each| blocks(packed(each))) {
            let text = unpack(block);
            let is_markup = |symbol| "[]{}|<~".contains(symbol);
            assert_eq!(text.lines().find(|line| line.contains(is_markup)), None);
            for line in [text.lines().next(), text.lines().last()].into_iter().flatten() {
                let (word, _) = line.split_once('\t').unwrap();
                assert!(!look_up(word).is_empty(), "{word} at the edge of a block");
            }
        }
    }
}
