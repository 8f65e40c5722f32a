//! Words as the tiles can spell them, packed so that they sort as integers.

use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::WordList;

use crate::bits::{CODE_BITS, CODE_MASK, Code};

/// Up to 21 letters, the first in the highest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed(4))]
pub(super) struct Packed(u128);

impl Packed {
    const TOP: u32 = u128::BITS - CODE_BITS;

    pub(super) fn len(self) -> usize {
        (u128::BITS - self.0.trailing_zeros()).div_ceil(CODE_BITS) as usize
    }

    pub(super) fn code(self, index: usize) -> Code {
        (self.0 >> (Self::TOP - CODE_BITS * index as u32)) as Code & CODE_MASK
    }

    pub(super) fn codes(self) -> impl Iterator<Item = Code> + Clone {
        (0..self.len()).map(move |index| self.code(index))
    }

    pub(super) fn prepend(self, code: Code) -> Self {
        Self(self.0 >> CODE_BITS | u128::from(code) << Self::TOP)
    }

    /// How many first letters two different words share.
    pub(super) fn shared_with(self, other: Self) -> usize {
        ((self.0 ^ other.0).leading_zeros() / CODE_BITS) as usize
    }
}

/// Every row of tiles that these rules accept as a word. ЁЖ gives both ЁЖ and ЕЖ.
pub(super) fn sorted(rules: &RuleSet, list: &WordList) -> Vec<Packed> {
    let alphabet = rules.alphabet();
    let least = rules.least_commonness();
    let code = |letter| alphabet.index_of(letter).map(|index| index as Code + 1);
    let mut words = Vec::with_capacity(list.len() + list.len() / 16);
    for entry in list.iter().filter(|entry| entry.commonness >= least) {
        if !(2..=rules.board_size().into()).contains(&entry.word.chars().count()) {
            continue;
        }
        let start = words.len();
        words.push(Packed::default());
        for letter in entry.word.chars().rev() {
            let tile = alphabet.fold(letter);
            let Some(usual) = code(tile) else {
                words.truncate(start);
                break;
            };
            let own = code(letter).filter(|_| tile != letter);
            for index in start..words.len() {
                words.extend(own.map(|own| words[index].prepend(own)));
                words[index] = words[index].prepend(usual);
            }
        }
    }
    // The stable sort gains from the list's own order, which is nearly this one.
    words.sort();
    words.dedup();
    words
}
