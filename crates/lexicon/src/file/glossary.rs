//! A word file as its author sees it: in its own order, with its clues.

use std::collections::BTreeMap;

use super::part::first_entries;
use super::{Omitted, Part, Phrases, Skipped, Unusable, clue, for_each_entry, text_of};

/// The entries of a word file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Glossary {
    /// At least one, in the file's order. A word that comes again only adds to its clue.
    pub cards: Vec<Card>,
    /// What was left out.
    pub skipped: Skipped,
    /// The first entry of each column that has one, by the column's number from 0.
    pub columns: BTreeMap<usize, String>,
}

/// An entry of a glossary.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// The word or phrase, in capitals.
    pub word: String,
    /// Its definition or translation, on one line.
    pub clue: Option<String>,
}

/// Reads one part of the contents of a word file as cards.
///
/// ```
/// use slovoteka_lexicon::file::{self, Part, Phrases};
///
/// let text = "Новый год — праздник\nёлка — дерево\nснег";
/// let cards = file::parse_glossary(text.as_bytes(), Part::default(), Phrases::Kept).unwrap().cards;
/// assert_eq!((&*cards[0].word, cards[0].clue.as_deref()), ("НОВЫЙ ГОД", Some("праздник")));
/// assert_eq!((&*cards[2].word, &cards[2].clue), ("СНЕГ", &None));
/// ```
pub fn parse_glossary(bytes: &[u8], part: Part, phrases: Phrases) -> Result<Glossary, Unusable> {
    let text = text_of(bytes)?;
    let (mut cards, mut places) = (Vec::new(), BTreeMap::new());
    let mut skipped = for_each_entry(&text, part, phrases, &mut |entry, clue| {
        let mut word = String::new();
        phrases.push(entry, &mut word)?;
        let place = *places.entry(word).or_insert_with_key(|word| {
            cards.push(Card { word: word.clone(), clue: None });
            cards.len() - 1
        });
        if let Some(clue) = clue {
            clue::extend(cards[place].clue.get_or_insert_default(), clue);
        }
        Ok(())
    });
    if cards.is_empty() {
        return Err(skipped.into_refusal());
    }
    skipped.omissions.retain(|omission| omission.kind != Omitted::Clues);
    Ok(Glossary { cards, skipped, columns: first_entries(&text, phrases) })
}
