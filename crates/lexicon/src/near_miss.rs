//! What someone may have meant by a word that a list lacks.

use crate::forms::{self, Reading};
use crate::meanings::language_of;
use crate::{Alphabet, Commonness, Entry, Language, WordList, builtin};

/// Letters that are written for each other because they sound alike.
const ALIKE: [&str; 12] = ["АО", "ЕИЯ", "ЕЭ", "ИЫ", "БП", "ВФ", "ГК", "ДТ", "ЖШ", "ЗС", "ШЩ", "ЬЪ"];
/// After these, Ё sounds as О.
const HUSHING: &str = "ЖЧШЩ";
/// Shorter words are each a slip away from several others.
const LEAST_FOR_A_GUESS: usize = 4;
/// From this length any slip is guessed at, and not only those that sound right.
const LEAST_FOR_ANY_SLIP: usize = 6;

/// What a word that a list lacks comes close to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NearMiss {
    /// It is an inflected form of this word of the list.
    FormOf(String),
    /// It is another part of speech, and the list is the built-in one of Russian nouns.
    NotANoun,
    /// It is a proper name, and the list is that same one.
    Name,
    /// It is one slip away from this word of the list.
    Misspelling(String),
}

impl WordList {
    /// What `word`, in capitals and not in this list, comes close to. Only misspellings are found
    /// until [`builtin::Data::Forms`] is present.
    ///
    /// ```
    /// use slovoteka_lexicon::{NearMiss, WordList};
    ///
    /// let list = WordList::of(["КОШКА", "ПОЧЕРК"]);
    /// assert_eq!(list.near_miss("КОШКИ"), Some(NearMiss::FormOf("КОШКА".into())));
    /// assert_eq!(list.near_miss("ПОДЧЕРК"), Some(NearMiss::Misspelling("ПОЧЕРК".into())));
    /// ```
    pub fn near_miss(&self, word: &str) -> Option<NearMiss> {
        let readings = forms::readings(word);
        let nouns = readings.iter().filter_map(|reading| match reading {
            Reading::Noun(noun) => Some(noun.clone()),
            _ => None,
        });
        let has_others = readings.iter().any(|reading| !matches!(reading, Reading::Noun(_)));
        // Whoever lays ФРАНЦИЯ does not mean the metal ФРАНЦИЙ.
        if let Some(noun) = self.commonest(nouns).filter(|it| !has_others || is_well_known(it)) {
            return Some(NearMiss::FormOf(noun.word.into()));
        }
        if !readings.is_empty() {
            // It is spelt well. Only of the built-in list is it known what that leaves out.
            let is_built_in = || std::ptr::eq(self, builtin::words(Language::Russian));
            let is_name = !readings.contains(&Reading::Other);
            let miss = if is_name { NearMiss::Name } else { NearMiss::NotANoun };
            return Some(miss).filter(|_| has_others && is_built_in());
        }
        let letters = Vec::from_iter(word.chars());
        let by_ear = || self.commonest(slips_of_the_ear(&letters));
        let by_hand = || self.commonest(slips_of_the_hand(&letters, language_of(word).letters()));
        let meant = by_ear().or_else(|| by_hand().filter(is_well_known))?;
        Some(NearMiss::Misspelling(meant.word.into()))
    }

    /// The commonest entry that one of `spellings` stands for, and that a child may be offered.
    fn commonest(&self, spellings: impl IntoIterator<Item = String>) -> Option<Entry<'_>> {
        let e_for_yo = Alphabet::e_for_yo();
        let found = spellings.into_iter().flat_map(|spelling| self.readings(&spelling, &e_for_yo));
        found.filter(|it| builtin::unfit(it.word).is_none()).max_by_key(|it| it.commonness)
    }
}

fn is_well_known(entry: &Entry) -> bool {
    entry.commonness >= Commonness::WELL_KNOWN
}

/// `letters` with so many, from `at` on, `replaced` by others.
fn edited(letters: &[char], at: usize, replaced: usize, others: &[char]) -> String {
    [&letters[..at], others, &letters[at + replaced..]].concat().into_iter().collect()
}

/// Spellings that sound the same: with a like letter, or with one doubled or not.
fn slips_of_the_ear(letters: &[char]) -> Vec<String> {
    let mut spellings = Vec::new();
    for (at, &letter) in letters.iter().enumerate().filter(|_| letters.len() >= LEAST_FOR_A_GUESS) {
        let alike = ALIKE.iter().filter(|group| group.contains(letter)).flat_map(|it| it.chars());
        let others = alike.filter(|&other| other != letter);
        spellings.extend(others.map(|other| edited(letters, at, 1, &[other])));
        if letter == 'О' && letters[..at].last().is_some_and(|&last| HUSHING.contains(last)) {
            spellings.push(edited(letters, at, 1, &['Ё']));
        }
        if letters.get(at + 1) == Some(&letter) {
            spellings.push(edited(letters, at, 1, &[]));
        } else if at + 1 < letters.len() {
            spellings.push(edited(letters, at, 0, &[letter]));
        }
    }
    spellings
}

/// Spellings with a letter more or less, or with two swapped. The end is left alone: a word that
/// is still being laid must not be finished for the player.
fn slips_of_the_hand(letters: &[char], alphabet: &str) -> Vec<String> {
    let mut spellings = Vec::new();
    for at in (1..letters.len().saturating_sub(1)).filter(|_| letters.len() >= LEAST_FOR_ANY_SLIP) {
        spellings.push(edited(letters, at, 1, &[]));
        spellings.push(edited(letters, at, 2, &[letters[at + 1], letters[at]]));
        spellings.extend(alphabet.chars().map(|other| edited(letters, at, 0, &[other])));
    }
    spellings
}
