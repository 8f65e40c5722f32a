//! Letters as small numbers, and sets of them as masks.

/// A letter: one more than its place in the alphabet. Zero is no letter.
pub(crate) type Code = u8;

/// A set of letters, with bit `code` for each, and two marks.
pub(crate) type Letters = u64;

/// The mark for "the word may begin here", where the graph turns from leftwards to rightwards.
pub(crate) const TURN: Letters = 1;
/// The mark for "the word may end here".
pub(crate) const END: Letters = 1 << 63;
pub(crate) const ANY_LETTER: Letters = !(TURN | END);

/// Words are packed into integers at this many bits a letter.
pub(crate) const CODE_BITS: u32 = 6;
pub(crate) const CODE_MASK: u8 = (1 << CODE_BITS) - 1;
/// The length of an array by code.
pub(crate) const CODES: usize = 1 << CODE_BITS;

/// The length of an array by place in a line. A power of two, so that masking proves an index.
pub(crate) const LINE: usize = 32;

/// The places of the set bits of `mask`, lowest first.
#[inline(always)]
pub(crate) fn ones(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = mask.into();
    std::iter::from_fn(move || {
        let place = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        place
    })
}

/// The bits from `start` up to but not including `end`.
#[inline(always)]
pub(crate) fn span(start: usize, end: usize) -> u32 {
    (1 << end) - (1 << start)
}

/// How many bits of `mask` are set in a row, going down from the one below `place`.
#[inline(always)]
pub(crate) fn run_below(mask: u32, place: usize) -> usize {
    ((u64::from(mask) << (32 - place)) as u32).leading_ones() as usize
}

/// How many bits of `mask` are set in a row, going up from `place`.
#[inline(always)]
pub(crate) fn run_from(mask: u32, place: usize) -> usize {
    (mask >> place).trailing_ones() as usize
}

/// The start and end of each run of set bits.
#[inline(always)]
pub(crate) fn runs(mask: u32) -> impl Iterator<Item = (usize, usize)> {
    ones(mask & !(mask << 1)).map(move |start| (start, start + run_from(mask, start)))
}

/// Runs `work` with single-instruction bit counts if this processor has them. `work` gains only
/// what is inlined into it, hence the `inline(always)` all over the generator.
#[inline(always)]
pub(crate) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn modern<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            // SAFETY: each feature that `modern` is compiled for was just detected.
            #[allow(unsafe_code)]
            return unsafe { modern(work) };
        }
    }
    work()
}
