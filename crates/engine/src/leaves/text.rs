//! Leaves as text, and the built-in ones.
//!
//! A line is a tile, its own worth, and its worth as a pair with each tile up to itself.

use slovoteka_erudit::{RuleSet, Tile};

use super::Leaves;
use crate::Engine;
use crate::bits::Code;

/// Each with the preset that it was learnt for.
const BUILT_IN: [(&str, &str); 4] = [
    ("original", include_str!("../../leaves/original.tsv")),
    ("erudit", include_str!("../../leaves/erudit.tsv")),
    ("scrabble-ru", include_str!("../../leaves/scrabble-ru.tsv")),
    ("scrabble-en", include_str!("../../leaves/scrabble-en.tsv")),
];

impl Leaves {
    /// The built-in ones of `preset`, for those of its tiles that `engine` has.
    pub(crate) fn of_preset(preset: &str, engine: &Engine) -> Self {
        let text = BUILT_IN.iter().find(|(name, _)| *name == preset).map(|(_, text)| text);
        text.and_then(|text| Self::from_text(text, engine)).expect("every preset has its leaves")
    }

    /// The preset whose leaves were learnt for the same tiles, rack and way of laying words.
    pub(crate) fn suitable_preset(rules: &RuleSet) -> Option<&'static str> {
        let suits = |preset: RuleSet| Self::suit_both(&preset, rules);
        BUILT_IN
            .map(|(name, _)| name)
            .into_iter()
            .find(|name| RuleSet::preset(name).is_some_and(suits))
    }

    pub(crate) fn suit_both(one: &RuleSet, other: &RuleSet) -> bool {
        (one.tile_kinds(), one.blanks(), one.rack_size(), one.switches().layout)
            == (other.tile_kinds(), other.blanks(), other.rack_size(), other.switches().layout)
    }

    pub(crate) fn from_text(text: &str, engine: &Engine) -> Option<Self> {
        let (mut leaves, mut codes) = (Self::neutral(), Vec::new());
        for line in text.lines() {
            let mut cells = line.split('\t');
            let tile = Tile::try_from(cells.next()?.chars().next()?).ok()?;
            codes.push(engine.codes(&[tile]).next());
            let Some(&Some(code)) = codes.last() else { continue };
            let mut worth = || cells.next()?.parse().ok().filter(|worth: &f32| worth.is_finite());
            leaves.singles[usize::from(code)] = worth()?;
            for &other in &codes {
                let worth = worth()?;
                other.into_iter().for_each(|other| leaves.set_pair(code, other, worth));
            }
        }
        Some(leaves)
    }

    /// These leaves, which were learnt with `engine`, as tab-separated text.
    pub fn to_text(&self, engine: &Engine) -> String {
        let codes = kinds(engine);
        let line = |(index, &code): (usize, &Code)| {
            let pairs = codes[..=index]
                .iter()
                .map(|&other| self.pairs[usize::from(code)][usize::from(other)]);
            let worths = std::iter::once(self.singles[usize::from(code)]).chain(pairs);
            let cells: String = worths.map(|worth| format!("\t{worth:.1}")).collect();
            format!("{}{cells}\n", engine.tile(code).to_char())
        };
        codes.iter().enumerate().map(line).collect()
    }

    /// The former name of [`to_text`](Self::to_text).
    #[deprecated = "renamed to `to_text`"]
    pub fn to_table(&self, engine: &Engine) -> String {
        self.to_text(engine)
    }
}

fn kinds(engine: &Engine) -> Vec<Code> {
    let mut codes: Vec<_> = engine.codes(&engine.rules.all_tiles()).collect();
    codes.sort_unstable();
    codes.dedup();
    codes
}

#[cfg(test)]
mod tests {
    use slovoteka_lexicon::WordList;

    use super::*;

    #[test]
    fn every_preset_has_its_own_leaves() {
        for name in RuleSet::preset_names() {
            let engine = Engine::new(&RuleSet::preset(name).unwrap(), &WordList::default());
            let (_, text) = BUILT_IN.iter().find(|(own, _)| *own == name).unwrap();
            let written = Leaves::of_preset(name, &engine).to_text(&engine);
            assert!(written.lines().eq(text.lines()), "{name}");
        }
    }
}
