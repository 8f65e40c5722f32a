use slovoteka_erudit::RuleSet;

use crate::bits::Code;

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
}
