//! The words that are not offered to children.

use std::collections::HashMap;

use super::data;
use crate::alphabet::without_yo;
use crate::meanings::language_of;

/// Why a word is not offered to children. People may still play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unfit {
    /// Its main use is to demean someone.
    Insult,
    /// Alcohol, tobacco or drugs.
    DrinkOrDrugs,
    /// Sex, and crude words for the body.
    Sex,
    /// Killing and cruelty.
    ViolentDeath,
}

impl Unfit {
    /// Reads the third column of a built-in list.
    pub(super) fn from_mark(mark: &str) -> Option<Self> {
        match mark {
            "i" => Some(Self::Insult),
            "d" => Some(Self::DrinkOrDrugs),
            "s" => Some(Self::Sex),
            "v" => Some(Self::ViolentDeath),
            _ => None,
        }
    }
}

/// The marked words of a list's `lines`, with Е for Ё.
pub(super) fn marked(lines: &str) -> HashMap<String, Unfit> {
    let marked = lines.lines().filter(|line| line.ends_with(|last: char| !last.is_ascii_digit()));
    let read = |line: &str| {
        let ((word, _), (_, mark)) = (line.split_once('\t')?, line.rsplit_once('\t')?);
        Some((without_yo(word).into_owned(), Unfit::from_mark(mark)?))
    };
    marked.filter_map(read).collect()
}

/// Why `word`, in capitals, is not offered to children, if the built-in list of its language marks
/// it so. Е may stand for Ё.
///
/// ```
/// use slovoteka_lexicon::builtin::{Unfit, unfit};
///
/// assert_eq!([unfit("ВОДКА"), unfit("ВОДА")], [Some(Unfit::DrinkOrDrugs), None]);
/// ```
pub fn unfit(word: &str) -> Option<Unfit> {
    data::of(language_of(word)).words.marks()?.get(&*without_yo(word)).copied()
}
