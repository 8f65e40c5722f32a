use slovoteka_erudit::RuleSet;

use crate::bits::{Code, ones};

/// The code of a blank on a rack. It sorts after every letter.
pub(crate) const BLANK: Code = 63;

/// A rack as the generator reads it. [`Engine::rack`](crate::Engine::rack) makes one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rack {
    /// Sorted, and zero past `len`.
    codes: [Code; RuleSet::MAX_RACK],
    len: u8,
}

impl Rack {
    /// The first of `codes` that fit a rack.
    pub(crate) fn of(codes: impl IntoIterator<Item = Code>) -> Self {
        let mut rack = Self::default();
        for (slot, code) in rack.codes.iter_mut().zip(codes) {
            *slot = code;
            rack.len += 1;
        }
        rack.codes[..rack.len.into()].sort_unstable();
        rack
    }

    #[inline(always)]
    pub(crate) fn codes(&self) -> &[Code] {
        &self.codes[..self.len.into()]
    }

    pub(crate) fn len(&self) -> usize {
        self.len.into()
    }

    pub(crate) fn blanks(&self) -> usize {
        self.codes().iter().filter(|&&code| code == BLANK).count()
    }

    /// The tiles in the slots whose bits are set.
    #[inline]
    pub(crate) fn part(&self, slots: u16) -> Self {
        let mut part = Self::default();
        for (code, slot) in part.codes.iter_mut().zip(ones(slots)) {
            (*code, part.len) = (self.codes[slot], part.len + 1);
        }
        part
    }

    /// The slots that are left once `taken` are gone.
    #[inline]
    pub(crate) fn slots_without(&self, taken: impl IntoIterator<Item = Code>) -> u16 {
        taken.into_iter().fold((1 << self.len) - 1, |left: u16, code| {
            ones(left).find(|&slot| self.codes[slot] == code).map_or(left, |slot| left ^ 1 << slot)
        })
    }

    pub(crate) fn without(&self, taken: impl IntoIterator<Item = Code>) -> Self {
        self.part(self.slots_without(taken))
    }

    pub(crate) fn with(&self, added: impl IntoIterator<Item = Code>) -> Self {
        Self::of(self.codes().iter().copied().chain(added))
    }
}
