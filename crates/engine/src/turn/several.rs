//! Turns of several words, by a beam search.
//!
//! A turn grows one legal word at a time, so it is legal at every step. Unfinished turns compete
//! only with those of as many tiles, or the long words would crowd out the rest.

use std::collections::HashSet;

use slovoteka_erudit::{Premium, Square, WordPremiums};

use super::{Keeping, Plan, Planner, Reach};
use crate::bits::{LINE, ones};
use crate::grid::Lane;
use crate::rack::BLANK;
use crate::{Engine, Grid, Rack};

/// No blank is taken into a rack that holds this many: each multiplies the work.
const MAX_BLANKS_HELD: usize = 2;
const MAX_OPENINGS: usize = 6;

impl Planner<'_> {
    pub(super) fn several_words(
        &mut self,
        grid: &Grid,
        rack: &Rack,
        keeping: &impl Keeping,
        reach: Reach,
    ) -> Vec<Plan> {
        // Blanks taken from the board must be laid, so they are worth nothing kept.
        let keeping = |kept: &Rack| match kept.blanks().saturating_sub(rack.blanks()) {
            0 => keeping(kept),
            owed => keeping(&kept.without(std::iter::repeat_n(BLANK, owed))),
        };
        let mut by_count = vec![Vec::new(); rack.len() + 1];
        by_count[0] = openings(self.engine, grid, rack);
        let mut seen = HashSet::new();
        for count in 0..rack.len() {
            by_count[count].sort_by(Plan::better_first);
            let width = if count == 0 { MAX_OPENINGS } else { reach.width };
            for index in 0..by_count[count].len().min(width) {
                let (begun, mut so_far) = (by_count[count][index], grid.clone());
                begun.lay_on(&mut so_far);
                let wanted = if count == 0 { reach.width.max(reach.count) } else { reach.width };
                self.shortlist.restart(&begun.kept, &keeping, wanted, true);
                self.fill_shortlist(&so_far, &begun.kept);
                for word in self.shortlist.found() {
                    let mut plan = begun.and(word).valued(&keeping);
                    if seen.insert(plan.key()) {
                        plan.score = score(self.engine, grid, &plan);
                        by_count[plan.fresh().len()].push(plan);
                    }
                }
            }
        }
        by_count.into_iter().skip(1).flatten().filter(|plan| plan.blanks_owed() == 0).collect()
    }
}

/// The ways to begin: with the rack as it is, or by taking blanks from the board.
fn openings(engine: &Engine, grid: &Grid, rack: &Rack) -> Vec<Plan> {
    let mut plans = vec![Plan::keeping(*rack)];
    for (row, line) in
        grid.lines[0].iter().enumerate().filter(|_| engine.rules.switches().blank_swap)
    {
        for col in ones(line.blanks) {
            let (square, code) = (Square::new(row as u8, col as u8), line.codes[col]);
            let can_take = |plan: &&Plan| {
                plan.kept.codes().contains(&code) && plan.kept.blanks() < MAX_BLANKS_HELD
            };
            let taken: Vec<_> =
                plans.iter().filter(can_take).map(|plan| plan.taking_blank(square, code)).collect();
            plans.extend(taken);
            plans.truncate(MAX_OPENINGS);
        }
    }
    plans
}

/// What `plan` scores as a whole. Its words share their premiums, and one that it lengthens again
/// counts once.
pub(super) fn score(engine: &Engine, before: &Grid, plan: &Plan) -> i64 {
    let (rules, mut after) = (&engine.rules, before.clone());
    plan.lay_on(&mut after);
    let is_full = plan.fresh().len() == rules.rack_size();
    let mut total = if is_full { rules.switches().full_rack_bonus.into() } else { 0 };
    for Square { row, col } in plan.fresh().iter().map(|tile| tile.square) {
        for (lane, place) in
            [(Lane { way: 0, index: row }, col), (Lane { way: 1, index: col }, row)]
        {
            let line = after.line(lane);
            let is_fresh = |place: usize| before.line(lane).occupied >> place & 1 == 0;
            let (start, end) = line.around(place.into());
            if end - start < 2 || (start..place.into()).any(is_fresh) {
                continue;
            }
            let (mut sum, mut product, mut added) = (0, 1, 0);
            for place in start..end {
                let counts = rules.switches().lasting_premiums || is_fresh(place);
                let premium =
                    if counts { rules.premium(lane.square(place)) } else { Premium::Plain };
                let value = engine.value(line.codes[place % LINE], line.blanks >> place & 1 != 0);
                let factor = i64::from(premium.word_factor());
                sum += value * i64::from(premium.letter_factor());
                (product, added) = (product * factor, added + if factor > 1 { factor } else { 0 });
            }
            total += match rules.switches().word_premiums {
                WordPremiums::Multiply => sum * product,
                WordPremiums::Add => sum * added.max(1),
            };
        }
    }
    total
}
