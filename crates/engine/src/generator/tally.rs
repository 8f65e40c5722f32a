//! The arithmetic of a word, built up square by square.

use std::ops::Add;

use slovoteka_erudit::{Premium, WordPremiums};

use crate::Engine;

/// Word premiums gathered so far. Both readings are kept, so that gathering needs no branch.
#[derive(Clone, Copy)]
pub(super) struct Factor {
    product: i64,
    sum: i64,
}

impl Factor {
    pub(super) const NONE: Self = Self { product: 1, sum: 0 };

    pub(super) fn of(premium: Premium) -> Self {
        let factor = premium.word_factor().into();
        if factor == 1 { Self::NONE } else { Self { product: factor, sum: factor } }
    }

    #[inline(always)]
    pub(super) fn value(self, engine: &Engine) -> i64 {
        match engine.rules.switches().word_premiums {
            WordPremiums::Multiply => self.product,
            WordPremiums::Add => self.sum.max(1),
        }
    }
}

/// What some squares of a line bring to a move.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    /// The main word's letters, before its word premiums.
    pub(super) main: i64,
    /// The cross-words, whole.
    pub(super) cross: i64,
    pub(super) factor: Factor,
}

impl Tally {
    pub(super) const ZERO: Self = Self { main: 0, cross: 0, factor: Factor::NONE };

    #[inline(always)]
    pub(super) fn total(self, engine: &Engine) -> i64 {
        self.main * self.factor.value(engine) + self.cross
    }
}

impl Add for Factor {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { product: self.product * other.product, sum: self.sum + other.sum }
    }
}

impl Add for Tally {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            main: self.main + other.main,
            cross: self.cross + other.cross,
            factor: self.factor + other.factor,
        }
    }
}
