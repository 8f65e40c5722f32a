//! Whether some letters, in any order, might make a word.
//!
//! It is a Bloom filter over sums of letter hashes. A false "yes" costs only time, because the
//! answer is used only to lower an upper bound.

use super::spellings::Packed;
use crate::bits::CODES;

pub(crate) const LETTER_HASHES: [u64; CODES] = {
    let mut hashes = [0; CODES];
    let mut code = 0;
    while code < CODES {
        // SplitMix64's finaliser.
        let mut hash = (code as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        hash = (hash ^ hash >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        hash = (hash ^ hash >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        hashes[code] = hash ^ hash >> 31;
        code += 1;
    }
    hashes
};

/// A blank is hashed as the code that no letter has.
pub(crate) const BLANK_HASH: u64 = LETTER_HASHES[0];

const KEYS_PER_CELL: usize = 4;

pub(crate) struct Anagrams {
    /// The words themselves, apart from the rest so that they stay in the cache.
    pub(crate) whole: Filter,
    /// The words with any one letter as a blank.
    pub(crate) with_blank: Filter,
}

impl Anagrams {
    pub(super) fn new(words: &[Packed]) -> Self {
        let mut whole = Filter::new(words.len());
        let mut with_blank = Filter::new(words.iter().map(|word| word.len()).sum());
        for word in words {
            let hashes = word.codes().map(|code| LETTER_HASHES[usize::from(code)]);
            let sum = hashes.clone().fold(0, u64::wrapping_add);
            whole.insert(sum);
            hashes.for_each(|hash| {
                with_blank.insert(sum.wrapping_sub(hash).wrapping_add(BLANK_HASH))
            });
        }
        Self { whole, with_blank }
    }
}

pub(crate) struct Filter(Vec<u64>);

impl Filter {
    fn new(keys: usize) -> Self {
        Self(vec![0; keys / KEYS_PER_CELL + 1])
    }

    #[inline(always)]
    fn locate(&self, sum: u64) -> (usize, u64) {
        let cell = ((sum >> 32) * self.0.len() as u64) >> 32;
        (cell as usize, 1 << (sum & 63) | 1 << (sum >> 8 & 63) | 1 << (sum >> 16 & 63))
    }

    fn insert(&mut self, sum: u64) {
        let (cell, bits) = self.locate(sum);
        self.0[cell] |= bits;
    }

    #[inline(always)]
    pub(crate) fn may_hold(&self, sum: u64) -> bool {
        let (cell, bits) = self.locate(sum);
        self.0[cell] & bits == bits
    }
}
