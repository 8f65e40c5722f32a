//! A household's own rulings on words, which overlay any list.

mod text;
mod word;

use std::collections::BTreeMap;

pub use text::HouseFile;
pub use word::HouseWord;

use crate::{Commonness, Entry, WordList};

/// What the house says of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// It counts, and as a well-known word.
    Kept,
    /// It does not count, whether spelt with Е or with Ё.
    Banned,
}

/// The words that are kept and banned.
///
/// ```
/// use slovoteka_lexicon::{HouseWord, HouseWords, Ruling, WordList};
///
/// let mut house = HouseWords::default();
/// house.rule(HouseWord::new("котэ").unwrap(), Ruling::Kept);
/// house.rule(HouseWord::new("еж").unwrap(), Ruling::Banned);
/// assert_eq!(house.apply(&WordList::of(["ЁЖ", "КОТ"])), Some(WordList::of(["КОТ", "КОТЭ"])));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HouseWords {
    /// By the spelling without Ё: a single ban, or any kept spellings, in order.
    groups: BTreeMap<String, (Ruling, Vec<HouseWord>)>,
}

impl HouseWords {
    /// How many rulings there are.
    pub fn len(&self) -> usize {
        self.iter().count()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    /// Every ruling, in the order of a dictionary, which files Ё under Е.
    pub fn iter(&self) -> impl Iterator<Item = (&HouseWord, Ruling)> {
        self.groups.values().flat_map(|(ruling, words)| words.iter().map(|word| (word, *ruling)))
    }

    /// The words with this `ruling`.
    pub fn with(&self, ruling: Ruling) -> impl Iterator<Item = &HouseWord> {
        self.iter().filter(move |(_, own)| *own == ruling).map(|(word, _)| word)
    }

    /// The ruling that covers `word`.
    pub fn ruling(&self, word: &HouseWord) -> Option<Ruling> {
        let (ruling, words) = self.groups.get(&word.folded())?;
        (*ruling == Ruling::Banned || words.contains(word)).then_some(*ruling)
    }

    /// Keeps or bans `word`, in place of any ruling that says otherwise.
    pub fn rule(&mut self, word: HouseWord, ruling: Ruling) {
        let (own, words) = self.groups.entry(word.folded()).or_insert((ruling, Vec::new()));
        if *own != ruling || ruling == Ruling::Banned {
            words.clear();
        }
        *own = ruling;
        if let Err(place) = words.binary_search(&word) {
            words.insert(place, word);
        }
    }

    /// Drops the ruling that covers `word`.
    pub fn forget(&mut self, word: &HouseWord) {
        let key = word.folded();
        let Some((ruling, words)) = self.groups.get_mut(&key) else { return };
        words.retain(|own| *ruling == Ruling::Kept && own != word);
        if words.is_empty() {
            self.groups.remove(&key);
        }
    }

    /// `list` without the banned words and with the kept ones that are in its alphabet, or `None`
    /// if that changes nothing.
    pub fn apply(&self, list: &WordList) -> Option<WordList> {
        let mut banned: Vec<&str> = (self.with(Ruling::Banned))
            .flat_map(|word| word.spellings_in(list))
            .map(|entry| entry.word)
            .collect();
        banned.sort_unstable();
        let is_native = list.alphabet_test();
        let kept: Vec<Entry> = (self.with(Ruling::Kept).map(HouseWord::as_str))
            .filter(|word| list.get(word).is_none_or(|own| own.commonness < Commonness::MIDDLING))
            .filter(|word| is_native(word))
            .map(|word| Entry { word, commonness: Commonness::MIDDLING })
            .collect();
        if kept.is_empty() && banned.is_empty() {
            return None;
        }
        let allowed = list.iter().filter(|entry| banned.binary_search(&entry.word).is_err());
        Some(kept.into_iter().chain(allowed).collect())
    }
}

/// Of rulings that disagree, the last stands.
impl Extend<(HouseWord, Ruling)> for HouseWords {
    fn extend<I: IntoIterator<Item = (HouseWord, Ruling)>>(&mut self, rulings: I) {
        rulings.into_iter().for_each(|(word, ruling)| self.rule(word, ruling));
    }
}
