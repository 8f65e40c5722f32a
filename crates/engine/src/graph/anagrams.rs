//! Whether some letters, in any order, might make a word.
//!
//! It is a Bloom filter over sums of letter hashes. A false "yes" costs only time, because the
//! answer is used only to lower an upper bound.

use super::slab::Slab;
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

/// The memory of [`Anagrams`].
pub(super) struct Filters {
    cells: Slab<u64>,
    /// How many of them are for whole words.
    whole: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Anagrams<'a> {
    /// The words themselves, apart from the rest so that they stay in the cache.
    pub(crate) whole: Filter<'a>,
    /// The words with any one letter as a blank.
    pub(crate) with_blank: Filter<'a>,
}

impl Filters {
    pub(super) fn new(words: &[Packed]) -> Self {
        let letters: usize = words.iter().map(|word| word.len()).sum();
        let [whole_cells, blank_cells] =
            [words.len(), letters].map(|keys| keys / KEYS_PER_CELL + 1);
        let mut cells = Slab::zeroed(whole_cells + blank_cells);
        let (whole, with_blank) = cells.split_at_mut(whole_cells);
        let insert = |cells: &mut [u64], sum| {
            let (cell, bits) = locate(cells, sum);
            cells[cell] |= bits;
        };
        for word in words {
            let hashes = word.codes().map(|code| LETTER_HASHES[usize::from(code)]);
            let sum = hashes.clone().fold(0, u64::wrapping_add);
            insert(whole, sum);
            hashes.for_each(|hash| {
                insert(with_blank, sum.wrapping_sub(hash).wrapping_add(BLANK_HASH))
            });
        }
        Self { cells, whole: whole_cells }
    }

    pub(super) fn open(&self) -> Anagrams<'_> {
        let (whole, with_blank) = self.cells.split_at(self.whole);
        Anagrams { whole: Filter(whole), with_blank: Filter(with_blank) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Filter<'a>(&'a [u64]);

impl Filter<'_> {
    #[inline(always)]
    pub(crate) fn may_hold(self, sum: u64) -> bool {
        let (cell, bits) = locate(self.0, sum);
        self.0[cell] & bits == bits
    }
}

#[inline(always)]
fn locate(cells: &[u64], sum: u64) -> (usize, u64) {
    let cell = ((sum >> 32) * cells.len() as u64) >> 32;
    (cell as usize, 1 << (sum & 63) | 1 << (sum >> 8 & 63) | 1 << (sum >> 16 & 63))
}
