//! What words mean: short definitions, from Wiktionary or model-written for Russian, and from
//! WordNet for English.
//!
//! ```
//! let articles = slovoteka_lexicon::meanings::look_up("еж");
//! assert_eq!(articles[0].headword, "ЁЖ");
//! ```

use crate::alphabet::without_yo;
use crate::builtin::blocks;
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
    /// As [`stressed`] gives it.
    pub stressed: Option<String>,
    /// Who wrote the senses.
    pub source: Source,
}

/// Where an article comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The Russian Wiktionary.
    Wiktionary,
    /// Princeton University's WordNet.
    WordNet,
    /// A language model wrote it for this dictionary.
    Model,
}

impl Source {
    /// `wiktionary`, `wordnet` or `model`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Wiktionary => "wiktionary",
            Self::WordNet => "wordnet",
            Self::Model => "model",
        }
    }
}

/// The articles on `word`, in any case: its own, and those on the words that it is a form of.
/// Е may stand for Ё. A call unpacks a few small blocks and keeps nothing. There are none until
/// [`builtin::Data::Meanings`] is present.
pub fn look_up(word: &str) -> Vec<Article> {
    let mut found = Vec::new();
    for Line { article, bases } in lines(&word.to_uppercase()) {
        found.push(article);
        found.extend(bases.iter().flat_map(|base| lines(base)).map(|base| base.article));
    }
    found.retain(|article| !article.senses.is_empty());
    found
}

/// A Russian word in lower case with an acute on its stress, once for each way to say it. None if
/// that is unknown, or plain from its one vowel or its Ё.
///
/// ```
/// use slovoteka_lexicon::meanings::stressed;
///
/// assert_eq!(stressed("КОШКА").as_deref(), Some("ко\u{301}шка"));
/// assert_eq!(stressed("КОТ"), None);
/// ```
pub fn stressed(word: &str) -> Option<String> {
    lines(&word.to_uppercase()).into_iter().next()?.article.stressed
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

/// A line of the packed file. Its article may have no senses.
struct Line {
    article: Article,
    /// The words that it is a form of.
    bases: Vec<String>,
}

impl Line {
    fn read(headword: &str, cells: &str) -> Self {
        let is_english = language_of(headword) == Language::English;
        let source = if is_english { Source::WordNet } else { Source::Wiktionary };
        let mut article =
            Article { headword: headword.into(), senses: Vec::new(), stressed: None, source };
        let mut bases = Vec::new();
        for cell in cells.split('\t') {
            match cell.split_at_checked(1) {
                Some((">", base)) => bases.push(base.into()),
                Some(("^", places)) => article.stressed = Some(with_stresses(headword, places)),
                Some(("*", "")) => article.source = Source::Model,
                _ => article.senses.push(cell.into()),
            }
        }
        Self { article, bases }
    }
}

/// `word` once for each of the `places`, which count letters from 0.
fn with_stresses(word: &str, places: &str) -> String {
    let stressed_at = |place: usize| {
        let mut letters = Vec::from_iter(word.to_lowercase().chars());
        letters.insert((place + 1).min(letters.len()), '\u{301}');
        String::from_iter(letters)
    };
    Vec::from_iter(places.split(',').flat_map(str::parse).map(stressed_at)).join(", ")
}

/// The lines that `word` may stand for, its own first.
fn lines(word: &str) -> Vec<Line> {
    let text = blocks::text_around(packed(language_of(word)), &without_yo(word));
    let lines = text.lines().filter_map(|line| {
        let (headword, cells) = line.split_once('\t')?;
        let fits = |(asked, own)| asked == own || (asked, own) == ('Е', 'Ё');
        (headword.len() == word.len() && word.chars().zip(headword.chars()).all(fits))
            .then(|| Line::read(headword, cells))
    });
    let mut lines = Vec::from_iter(lines);
    lines.sort_by_key(|line| line.article.headword != word);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Commonness;

    /// Every Russian line, since looking each word up would unpack each block hundreds of times.
    fn russian() -> std::collections::HashMap<String, Line> {
        let texts =
            blocks::blocks(packed(Language::Russian)).flat_map(|(_, it)| blocks::inflate(it));
        let read = |line: &str| {
            let (headword, cells) = line.split_once('\t').unwrap();
            (headword.to_owned(), Line::read(headword, cells))
        };
        texts.flat_map(|text| Vec::from_iter(text.lines().map(read))).collect()
    }

    #[test]
    fn the_data_fits_its_budget_and_is_plain_text() {
        assert!(Language::ALL.iter().map(|&each| packed(each).len()).sum::<usize>() < 5_000_000);
        for (_, block) in Language::ALL.iter().flat_map(|&each| blocks::blocks(packed(each))) {
            let text = blocks::inflate(block).unwrap();
            let is_markup = |symbol| "[]{}|<~".contains(symbol);
            assert_eq!(text.lines().find(|line| line.contains(is_markup)), None);
            for line in [text.lines().next(), text.lines().last()].into_iter().flatten() {
                let (word, _) = line.split_once('\t').unwrap();
                assert!(!lines(word).is_empty(), "{word} at the edge of a block");
            }
        }
    }

    #[test]
    fn every_well_known_or_short_russian_word_and_every_secret_has_a_meaning() {
        let lines = russian();
        let has_senses =
            |word: &str| lines.get(word).is_some_and(|it| !it.article.senses.is_empty());
        let leads_on =
            |word| lines.get(word).is_some_and(|it| it.bases.iter().any(|it| has_senses(it)));
        let is_due = |entry: &crate::Entry| {
            entry.commonness >= Commonness::WELL_KNOWN || entry.word.chars().count() <= 4
        };
        let due = builtin::words(Language::Russian).iter().filter(is_due);
        let words = due.chain(builtin::secrets(Language::Russian).iter()).map(|entry| entry.word);
        let lacking = Vec::from_iter(words.filter(|&word| !has_senses(word) && !leads_on(word)));
        assert_eq!(lacking, [""; 0]);
    }

    #[test]
    fn no_russian_sense_only_names_another_word() {
        let openings =
            ["то же, что ", "от слова ", "женская форма слова ", "действие по значению "];
        for (word, line) in russian() {
            for sense in line.article.senses {
                let is_template = openings.iter().any(|opening| sense.starts_with(opening));
                assert!(!is_template || sense.contains([':', ';', '—']), "{word}: {sense}");
            }
        }
    }
}
