//! From a word that fits the board to its moves: one for each way of laying it with the blanks.

use super::Scene;
use super::hand::Slots;
use super::sink::Sink;
use super::tally::Tally;
use crate::Candidate;
use crate::bits::{CODE_BITS, CODE_MASK, Code, LINE, ones, span};
use crate::grid::Lane;

/// The word ends before `end`, its new tiles show `letters`, and they leave `rest` of the rack.
#[inline(always)]
pub(super) fn visit_word(
    scene: Scene,
    lane: Lane,
    end: usize,
    letters: u64,
    rest: Slots,
    sink: &mut impl Sink,
) {
    let Scene { engine, grid, survey, hand, .. } = scene;
    let (line, surveyed) = (grid.line(lane), survey.lane(lane));
    let count = (hand.all ^ rest).count_ones() as usize;

    let (mut free, mut unread) = (span(0, end) & !line.occupied, letters);
    let (mut tally, mut places) = (Tally::ZERO, 0_u32);
    for _ in 0..count {
        let place = 31 - (free | 1).leading_zeros() as usize;
        tally =
            tally + surveyed.spots[place].tally(engine.value(unread as Code & CODE_MASK, false));
        (free, places, unread) = (free ^ 1 << place, places | 1 << place, unread >> CODE_BITS);
    }
    // A single tile that makes a word both ways is listed with its row.
    if count == 1 && lane.way == 1 && places & surveyed.hooks != 0 {
        return;
    }
    let start = 32 - free.leading_zeros() as usize;
    tally = tally + survey.old_tiles(engine, grid, lane, span(start, end));
    let bonus =
        if count == engine.rules.rack_size() { engine.rules.switches().full_rack_bonus } else { 0 };
    let candidate = Candidate {
        score: tally.total(engine) + i64::from(bonus),
        lane,
        places,
        blanks: 0,
        letters,
    };

    // Blanks only lower a score.
    if !sink.may_want(&candidate) {
        return;
    }
    if !engine.rules.switches().repeat_words && scene.standing.repeated_by(grid, &candidate) {
        return;
    }
    if hand.blanks == 0 {
        sink.take(candidate);
    } else {
        visit_with_blanks(scene, candidate, tally.factor.value(engine), rest, sink);
    }
}

/// `plain` is scored as if it had no blanks. `factor` is what its word premiums come to.
#[inline(always)]
fn visit_with_blanks(
    scene: Scene,
    plain: Candidate,
    factor: i64,
    rest: Slots,
    sink: &mut impl Sink,
) {
    let Scene { engine, survey, hand, .. } = scene;
    let spots = &survey.lane(plain.lane).spots;
    let mut choice = Choice { losses: [0; LINE], twins: [0; LINE], forced: 0, allowed: 0 };
    let mut rack = hand.all;
    let mut codes = [0; LINE];
    for laid in plain.laid() {
        let (place, spot) = (laid.place % LINE, &spots[laid.place % LINE]);
        let slot = hand.slot(rack, laid.code);
        rack ^= slot;
        codes[place] = laid.code;
        choice.forced |= u32::from(slot & hand.blanks != 0) << place;
        choice.allowed |= ((engine.blank_letters >> laid.code) as u32 & 1) << place;
        let lost = engine.value(laid.code, false) - engine.value(laid.code, true);
        choice.losses[place] = lost * (spot.letter_factor * factor + spot.cross_weight);
    }
    for place in ones(choice.forced) {
        let code = codes[place % LINE];
        choice.twins[place % LINE] =
            (0..LINE).fold(0, |twins, other| twins | u32::from(codes[other] == code) << other);
    }
    choice.spread(plain, choice.forced, choice.allowed, (rest & hand.blanks).count_ones(), sink);
}

/// Where in a word the blanks can go.
struct Choice {
    /// What a blank costs at each place.
    losses: [i64; LINE],
    /// For a forced place: all places with the same letter.
    twins: [u32; LINE],
    /// One way to cover the letters that the rack lacks.
    forced: u32,
    allowed: u32,
}

impl Choice {
    /// Settles the letters of the `forced` places one by one, and then puts up to `spare` further
    /// blanks on the `free` places.
    fn spread(&self, so_far: Candidate, forced: u32, free: u32, spare: u32, sink: &mut impl Sink) {
        if forced == 0 {
            sink.take(so_far);
            for place in ones(if spare > 0 { free } else { 0 }) {
                let next = self.with(so_far, 1 << place);
                if spare > 1 {
                    self.spread(next, 0, free & !span(0, place + 1), spare - 1, sink)
                } else {
                    sink.take(next)
                }
            }
            return;
        }
        let twins = self.twins[forced.trailing_zeros() as usize % LINE];
        let needed = (forced & twins).count_ones();
        let mut chosen = twins;
        while chosen != 0 {
            if let Some(extra) =
                chosen.count_ones().checked_sub(needed).filter(|&extra| extra <= spare)
            {
                self.spread(
                    self.with(so_far, chosen),
                    forced & !twins,
                    free & !twins,
                    spare - extra,
                    sink,
                );
            }
            chosen = (chosen - 1) & twins;
        }
    }

    #[inline(always)]
    fn with(&self, candidate: Candidate, blanks: u32) -> Candidate {
        let loss: i64 = ones(blanks).map(|place| self.losses[place % LINE]).sum();
        Candidate { score: candidate.score - loss, blanks: candidate.blanks | blanks, ..candidate }
    }
}
