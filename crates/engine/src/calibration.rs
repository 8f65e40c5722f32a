//! What self-play has shown of each built-in rule set. `bot/calibrating.rs` prints these figures, and the
//! benchmark `ladder` shows which rungs then need a nudge.

use slovoteka_erudit::{BotRating, RuleSet};

/// The ratings at which skills were measured are this far apart.
pub(crate) const RUNG: u16 = 200;
pub(crate) const RUNGS: usize = 9;

/// How a game between strong players goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    /// The mean points of a turn.
    pub(crate) points: f32,
    /// The mean number of tiles that a turn lays.
    pub(crate) tiles: f32,
    /// What it is worth to be the one to move.
    pub(crate) tempo: f32,
    /// How far one turn scatters the lead, as the scale of a logistic curve.
    pub(crate) scatter: f32,
    /// What the ending adds to the scatter, in turns.
    pub(crate) last_turns: f32,
}

impl Pace {
    /// The chance of one who has just moved, with `turns` to go before the ending.
    pub(crate) fn chance(&self, lead: f32, turns: f32) -> f32 {
        let scale = self.scatter * (turns + self.last_turns).sqrt();
        logistic((lead - self.tempo) / scale)
    }
}

pub(crate) fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-x))
}

#[derive(Clone, Copy)]
pub(crate) struct Calibration {
    pub(crate) preset: &'static str,
    pub(crate) pace: Pace,
    /// A place among the [habits](crate::habits::HABITS) for each rung, from the lowest.
    skills: [f32; RUNGS],
}

const fn measured(preset: &'static str, pace: [f32; 5], skills: [f32; RUNGS]) -> Calibration {
    let [points, tiles, tempo, scatter, last_turns] = pace;
    Calibration { preset, pace: Pace { points, tiles, tempo, scatter, last_turns }, skills }
}

#[rustfmt::skip]
const MEASURED: [Calibration; 4] = [
    measured("original", [20.6, 3.1, 11.9, 6.4, 1.2], [0.50, 1.01, 1.79, 2.67, 3.55, 4.57, 6.30, 9.01, 10.00]),
    measured("erudit", [50.1, 5.6, 25.0, 12.8, 2.0], [4.36, 4.75, 5.88, 6.74, 7.35, 7.99, 9.13, 9.51, 10.00]),
    measured("scrabble-ru", [23.9, 3.4, 12.3, 7.0, 5.6], [2.47, 3.15, 3.78, 4.62, 5.81, 6.64, 8.65, 9.33, 10.00]),
    measured("scrabble-en", [38.2, 4.3, 19.7, 11.3, 2.0], [4.96, 5.49, 6.05, 6.67, 7.39, 8.75, 9.23, 9.56, 10.00]),
];
/// Those of `original` with no limit. A longer game leaves less to luck, so the rungs lie closer.
const SKILLS_WITH_NO_END: [f32; RUNGS] = [0.82, 1.53, 2.29, 3.12, 4.07, 5.69, 7.93, 9.33, 10.00];

impl Calibration {
    /// That of the preset most like `rules`, with its points scaled to their racks.
    pub(crate) fn nearest(rules: &RuleSet) -> Self {
        let presets = MEASURED.iter().filter_map(|own| Some((own, RuleSet::preset(own.preset)?)));
        let likeness = |(_, preset): &(_, RuleSet)| {
            let (own, other) = (rules.switches(), preset.switches());
            let letters = rules.alphabet().letters().iter();
            let shared = letters.filter(|&&it| preset.alphabet().index_of(it).is_some()).count();
            (shared > 0, own.layout == other.layout, own.endless_bag == other.endless_bag, shared)
        };
        let (&measured, preset) = presets.max_by_key(likeness).expect("there are presets");
        let Pace { points, tiles, tempo, scatter, last_turns } = measured.pace;
        let scale = rack_worth(rules) / rack_worth(&preset);
        let pace = Pace {
            points: points * scale,
            tiles: tiles * rules.rack_size() as f32 / preset.rack_size() as f32,
            tempo: tempo * scale,
            scatter: scatter * scale,
            last_turns,
        };
        Self { pace, ..measured }
    }

    pub(crate) fn skill(&self, rating: BotRating, has_an_end: bool) -> f32 {
        let skills = if has_an_end { &self.skills } else { &SKILLS_WITH_NO_END };
        let above = rating.points() - BotRating::RANGE.start();
        let (rung, part) = (usize::from(above / RUNG), f32::from(above % RUNG) / f32::from(RUNG));
        let [low, high] = [rung, rung + 1].map(|rung| skills[rung.min(RUNGS - 1)]);
        low + part * (high - low)
    }
}

/// What a rack's tiles are worth on average, and never nothing.
fn rack_worth(rules: &RuleSet) -> f32 {
    let tiles = rules.all_tiles();
    let worth: f32 = tiles.iter().map(|&tile| f32::from(rules.tile_value(tile))).sum();
    (rules.rack_size() as f32 * worth / tiles.len() as f32).max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::habits::HABITS;

    #[test]
    fn each_preset_has_a_ladder_that_rises_to_the_strongest_habit() {
        for (name, has_an_end) in RuleSet::preset_names().flat_map(|it| [(it, true), (it, false)]) {
            let own = Calibration::nearest(&RuleSet::preset(name).unwrap());
            assert_eq!(own.preset, name);
            let skills =
                BotRating::RANGE.map(|points| own.skill(BotRating::nearest(points), has_an_end));
            let skills = Vec::from_iter(skills);
            assert!(skills[0] >= 0.0 && skills.is_sorted_by(|a, b| a < b), "{name}");
            assert_eq!(skills.last(), Some(&((HABITS.len() - 1) as f32)));
        }
    }
}
