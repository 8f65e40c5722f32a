use std::collections::BTreeSet;
use std::ops::Range;

use unicode_script::UnicodeScript;

use crate::{Alphabet, Commonness, Language};

/// A word of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    /// The word, in capitals and in its true spelling.
    pub word: &'a str,
    /// How common it is.
    pub commonness: Commonness,
}

/// Distinct words in code point order, packed into one allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList {
    text: String,
    ends: Vec<u32>,
    commonness: Vec<Commonness>,
}

impl WordList {
    /// A list of `words` as they are given, each of middling commonness.
    ///
    /// ```
    /// use slovoteka_lexicon::WordList;
    ///
    /// let list = WordList::of(["ТОК", "КОТ", "ТОК"]);
    /// assert!(list.iter().map(|entry| entry.word).eq(["КОТ", "ТОК"]));
    /// assert!(list.contains("КОТ") && !list.contains("кот"));
    /// ```
    pub fn of<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        words.into_iter().map(|word| Entry { word, commonness: Commonness::MIDDLING }).collect()
    }

    /// How many words there are.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The entry at `index`.
    ///
    /// # Panics
    /// If `index` is past the end. [`try_entry`](Self::try_entry) gives `None` instead.
    pub fn entry(&self, index: usize) -> Entry<'_> {
        Entry { word: self.word(index), commonness: self.commonness[index] }
    }

    /// The entry at `index`, unless that is past the end.
    pub fn try_entry(&self, index: usize) -> Option<Entry<'_>> {
        (index < self.len()).then(|| self.entry(index))
    }

    /// Every entry, in code point order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Entry<'_>> + Clone {
        (0..self.len()).map(|index| self.entry(index))
    }

    /// The entry spelt exactly as `word`.
    pub fn get(&self, word: &str) -> Option<Entry<'_>> {
        let index = self.partition(0..self.len(), |own| own < word);
        (index < self.len() && self.word(index) == word).then(|| self.entry(index))
    }

    /// Whether a word is spelt exactly as `word`.
    pub fn contains(&self, word: &str) -> bool {
        self.get(word).is_some()
    }

    /// The entries that a row of `tiles` can be read as: both НЕБО and НЁБО for `НЕБО`.
    ///
    /// ```
    /// use slovoteka_lexicon::{Alphabet, WordList};
    ///
    /// let alphabet = Alphabet::new(vec!['Е', 'Ж'], vec![('Ё', 'Е')]).unwrap();
    /// assert_eq!(WordList::of(["ЁЖ"]).readings("ЕЖ", &alphabet)[0].word, "ЁЖ");
    /// ```
    pub fn readings(&self, tiles: &str, alphabet: &Alphabet) -> Vec<Entry<'_>> {
        let mut prefixes = vec![(String::new(), 0..self.len())];
        for tile in tiles.chars() {
            prefixes = (prefixes.iter())
                .flat_map(|(prefix, range)| {
                    alphabet.readings(tile).map(move |letter| {
                        let prefix = format!("{prefix}{letter}");
                        let range = self.starting_with(&prefix, range.clone());
                        (prefix, range)
                    })
                })
                .filter(|(_, range)| !range.is_empty())
                .collect();
        }
        prefixes.iter().filter_map(|(word, _)| self.get(word)).collect()
    }

    /// This list without the words that are [unfit](crate::builtin::unfit) for children.
    #[must_use]
    pub fn fit_for_children(&self) -> Self {
        self.iter().filter(|entry| crate::builtin::unfit(entry.word).is_none()).collect()
    }

    /// The language whose letters spell more than half of the words.
    pub fn language(&self) -> Option<Language> {
        // An even sample of a long list tells as much as the whole.
        let sample = (0..self.len()).step_by(self.len() / 4096 + 1).map(|index| self.word(index));
        Language::ALL.iter().copied().find(|language| {
            let is_own = |letter| letter == '-' || language.letters().contains(letter);
            sample.clone().filter(|word| word.chars().all(is_own)).count() * 2 > sample.len()
        })
    }

    /// A test of whether a word is in this list's alphabet: the letters that it uses with those of
    /// its language, or with those of their script if the language is unknown.
    pub fn alphabet_test(&self) -> impl Fn(&str) -> bool + use<> {
        let language = self.language();
        let is_usual = move |letter| language.is_some_and(|own| own.letters().contains(letter));
        let mut others = BTreeSet::new();
        others.extend(self.text.chars().filter(|&letter| !is_usual(letter)));
        move |word| {
            word.chars().all(|letter| match language {
                Some(_) => is_usual(letter) || others.contains(&letter),
                None => others.iter().any(|other| other.script() == letter.script()),
            })
        }
    }

    /// Asks `known` about each word in order, and keeps the commonness that it gives.
    pub(crate) fn rate(&mut self, mut known: impl FnMut(&str) -> Option<Commonness>) {
        for index in 0..self.len() {
            if let Some(commonness) = known(self.word(index)) {
                self.commonness[index] = commonness;
            }
        }
    }

    fn word(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[index] as usize]
    }

    fn starting_with(&self, prefix: &str, within: Range<usize>) -> Range<usize> {
        let start = self.partition(within.clone(), |word| word < prefix);
        start..self.partition(start..within.end, |word| word.starts_with(prefix))
    }

    /// The first index of `range` whose word fails `before`.
    fn partition(&self, mut range: Range<usize>, before: impl Fn(&str) -> bool) -> usize {
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            if before(self.word(middle)) {
                range.start = middle + 1;
            } else {
                range.end = middle;
            }
        }
        range.start
    }
}

/// Sorts the entries. Of those with the same word, the first stays.
impl<'a> FromIterator<Entry<'a>> for WordList {
    fn from_iter<I: IntoIterator<Item = Entry<'a>>>(entries: I) -> Self {
        let mut entries: Vec<Entry<'a>> = entries.into_iter().collect();
        if !entries.is_sorted_by_key(|entry| entry.word) {
            entries = sorted(entries);
        }
        entries.dedup_by_key(|entry| entry.word);
        let mut list = Self {
            text: String::with_capacity(entries.iter().map(|entry| entry.word.len()).sum()),
            ends: Vec::with_capacity(entries.len()),
            commonness: entries.iter().map(|entry| entry.commonness).collect(),
        };
        for entry in entries {
            list.text.push_str(entry.word);
            list.ends.push(u32::try_from(list.text.len()).expect("a list is under 4 GB"));
        }
        list
    }
}

/// A stable sort. Each word's first bytes travel with it, so that few comparisons go to the text.
fn sorted(entries: Vec<Entry<'_>>) -> Vec<Entry<'_>> {
    let head = |word: &str| {
        let mut bytes = [0; 16];
        bytes.iter_mut().zip(word.bytes()).for_each(|(slot, byte)| *slot = byte);
        u128::from_be_bytes(bytes)
    };
    let mut keyed: Vec<_> = entries.into_iter().map(|entry| (head(entry.word), entry)).collect();
    keyed.sort_by_key(|&(head, entry)| (head, entry.word));
    keyed.into_iter().map(|(_, entry)| entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_sorted_past_a_long_shared_beginning_and_the_first_twin_stays() {
        let entries = [("ЭЛЕКТРОПОЕЗД", 1), ("ЭЛЕКТРОПЕЧЬ", 2), ("ЭЛЕ", 3), ("ЭЛЕКТРОПЕЧЬ", 4)]
            .map(|(word, rating)| Entry { word, commonness: Commonness(rating) });
        let list: WordList = entries.into_iter().collect();
        assert!(list.iter().eq([entries[2], entries[1], entries[0]]));
    }

    #[test]
    fn there_is_no_entry_past_the_end() {
        let list = WordList::of(["КОТ", "ЁЖ"]);
        assert_eq!(list.try_entry(1), list.get("КОТ"));
        assert_eq!([list.try_entry(2), list.try_entry(usize::MAX)], [None, None]);
    }

    #[test]
    fn a_tile_stands_in_one_way_only() {
        let list = WordList::of(["НЁБО", "НЕБО", "ЁЖ", "ЕЛЬ", "НЕБО"]);
        let alphabet = Alphabet::new("БЕЁЖЛНОЬ".chars().collect(), vec![('Ё', 'Е')]).unwrap();
        let read =
            |tiles| list.readings(tiles, &alphabet).iter().map(|e| e.word).collect::<Vec<_>>();
        assert_eq!(list.len(), 4);
        assert_eq!(read("НЕБО"), ["НЕБО", "НЁБО"]);
        assert_eq!(read("НЁБО"), ["НЁБО"]);
        assert_eq!(read("ЕЖ"), ["ЁЖ"]);
        assert!(read("ЁЛЬ").is_empty() && read("НЕБ").is_empty() && read("").is_empty());
    }
}
