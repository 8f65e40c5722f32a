//! The rack as arrays. A part of it is a mask of its slots, in which the blanks come last.

use slovoteka_erudit::RuleSet;

use crate::bits::{CODES, Code, END, Letters, TURN, ones};
use crate::rack::BLANK;
use crate::{Engine, Rack};

pub(super) type Slots = u16;

/// The length of an array by part of the rack.
pub(super) const PARTS: usize = 1 << RuleSet::MAX_RACK;

pub(super) struct Hand {
    pub(super) rack: Rack,
    pub(super) all: Slots,
    pub(super) blanks: Slots,
    /// The slots that can be laid as each letter.
    slots_for: [Slots; CODES],
    /// The letters that each part can lay, and both marks.
    offers: Box<[Letters; PARTS]>,
}

impl Hand {
    pub(super) fn new() -> Self {
        Self {
            rack: Rack::default(),
            all: 0,
            blanks: 0,
            slots_for: [0; CODES],
            offers: Box::new([TURN | END; PARTS]),
        }
    }

    #[inline(always)]
    pub(super) fn take(&mut self, engine: &Engine, rack: &Rack) {
        (self.rack, self.all, self.slots_for) = (*rack, (1 << rack.codes().len()) - 1, [0; CODES]);
        for (slot, &code) in rack.codes().iter().enumerate() {
            self.slots_for[usize::from(code) % CODES] |= 1 << slot;
            let letters = if code == BLANK { engine.blank_letters } else { 1 << code };
            let (without, with) = self.offers.split_at_mut(1 << slot);
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | letters);
        }
        self.blanks = self.slots_for[usize::from(BLANK)];
        if self.blanks != 0 {
            ones(engine.blank_letters).for_each(|code| self.slots_for[code % CODES] |= self.blanks);
        }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.rack.codes().len()
    }

    #[inline(always)]
    pub(super) fn offers(&self, part: Slots) -> Letters {
        self.offers[usize::from(part) % PARTS]
    }

    /// The slot of `part` that lays `code`: the letter itself if it is there, else a blank.
    #[inline(always)]
    pub(super) fn slot(&self, part: Slots, code: Code) -> Slots {
        let fitting = self.slots_for[usize::from(code) % CODES] & part;
        fitting & fitting.wrapping_neg()
    }
}
