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
    /// Those that were learnt for the same tiles, rack and way of laying words, if there are any.
    pub(crate) fn built_in(engine: &Engine) -> Option<Self> {
        let suits = |preset: RuleSet| Self::suit_both(&preset, &engine.rules);
        let (_, text) =
            BUILT_IN.iter().find(|(name, _)| RuleSet::preset(name).is_some_and(suits))?;
        Self::from_text(text, engine)
    }

    pub(crate) fn suit_both(one: &RuleSet, other: &RuleSet) -> bool {
        (one.tile_kinds(), one.blanks(), one.rack_size(), one.switches().layout)
            == (other.tile_kinds(), other.blanks(), other.rack_size(), other.switches().layout)
    }

    fn from_text(text: &str, engine: &Engine) -> Option<Self> {
        let (mut leaves, mut codes) = (Self::neutral(), Vec::new());
        for line in text.lines() {
            let mut cells = line.split('\t');
            let tile = Tile::try_from(cells.next()?.chars().next()?).ok()?;
            let code = engine.codes(&[tile]).next()?;
            codes.push(code);
            leaves.singles[usize::from(code)] = cells.next()?.parse().ok()?;
            for &other in &codes {
                leaves.set_pair(code, other, cells.next()?.parse().ok()?);
            }
        }
        (codes == kinds(engine)).then_some(leaves)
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
            let written = Leaves::built_in(&engine).unwrap().to_text(&engine);
            assert!(written.lines().eq(text.lines()), "{name}");
        }
    }
}
