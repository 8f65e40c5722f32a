//! Rule sets: everything in which one kind of Erudit differs from another.

mod definition;
mod file;
mod premium;
mod switches;
mod words;

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::{Alphabet, Language};

use self::definition::Definition;
pub use self::definition::{RuleFault, TileKind};
pub use self::file::RuleFileError;
pub use self::premium::Premium;
pub use self::switches::{Layout, ScorelessEnding, SwitchValue, Switches, WordPremiums};
use crate::{Face, Square, Tile, Tiles};

const PRESETS: &[(&str, &str)] = &[
    ("original", include_str!("../../rules/original.toml")),
    ("erudit", include_str!("../../rules/erudit.toml")),
    ("scrabble-ru", include_str!("../../rules/scrabble-ru.toml")),
    ("scrabble-en", include_str!("../../rules/scrabble-en.toml")),
];

/// A valid rule set. It serialises whole, so a saved game does not depend on any file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Definition", try_from = "Definition")]
pub struct RuleSet {
    definition: Definition,
    alphabet: Alphabet,
    premiums: Vec<Premium>,
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::preset_names().find_map(Self::preset).expect("there is a built-in rule set")
    }
}

impl RuleSet {
    /// The names of the built-in rule sets, the default first.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|&(name, _)| name)
    }

    /// The built-in rule set called `name`.
    pub fn preset(name: &str) -> Option<Self> {
        let (_, text) = PRESETS.iter().find(|(own, _)| *own == name)?;
        Some(Self::from_toml(text).expect("a built-in rule file is valid"))
    }

    /// The first built-in rule set with tiles in `language`.
    pub fn for_language(language: Language) -> Self {
        let mut presets = Self::preset_names().filter_map(Self::preset);
        presets.find(|rules| rules.language() == Some(language)).unwrap_or_default()
    }

    /// These rules with one switch changed.
    ///
    /// ```
    /// use slovoteka_erudit::{RuleSet, SwitchValue};
    ///
    /// let rules = RuleSet::preset("scrabble-ru").unwrap();
    /// assert!(rules.with_switch("strict", &SwitchValue::Flag(true))?.switches().strict);
    /// assert!(rules.with_switch("strict", &SwitchValue::Number(3)).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_switch(&self, name: &str, value: &SwitchValue) -> Result<Self, RuleFault> {
        let mut definition = self.definition.clone();
        definition.switches.set(name, value)?;
        definition.try_into()
    }

    /// What the rule set is called. No rule depends on it.
    pub fn name(&self) -> &str {
        &self.definition.name
    }

    /// The length of the board's side.
    pub fn board_size(&self) -> u8 {
        self.definition.board.len() as u8
    }

    /// The premium of `square`, which is plain off the board.
    pub fn premium(&self, square: Square) -> Premium {
        let size = self.definition.board.len();
        let (row, col) = (usize::from(square.row), usize::from(square.col));
        if row < size && col < size { self.premiums[row * size + col] } else { Premium::Plain }
    }

    /// The most tiles that a rack may hold.
    pub const MAX_RACK: usize = *definition::RACK_SIZES.end() as usize;

    /// How many tiles a full rack holds.
    pub fn rack_size(&self) -> usize {
        self.definition.rack.into()
    }

    /// The rules that can be changed one at a time, by [`with_switch`](Self::with_switch).
    pub fn switches(&self) -> &Switches {
        &self.definition.switches
    }

    /// The letters on the tiles.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The language whose letters these tiles spell, if slovoteka has a list for it.
    pub fn language(&self) -> Option<Language> {
        let written_in = |language: &Language| {
            self.alphabet.letters().iter().all(|&letter| language.letters().contains(letter))
        };
        Language::ALL.iter().copied().find(written_in)
    }

    /// The lettered tiles, in the alphabet's order.
    pub fn tile_kinds(&self) -> &[TileKind] {
        &self.definition.tiles
    }

    /// How many blanks there are.
    pub fn blanks(&self) -> usize {
        self.definition.blanks.into()
    }

    /// The letters that a blank may be laid as: those that no other tile stands for.
    pub fn blank_letters(&self) -> impl Iterator<Item = char> {
        self.alphabet
            .letters()
            .iter()
            .copied()
            .filter(|&letter| self.alphabet.fold(letter) == letter)
    }

    /// The whole set of tiles. An endless bag draws from it without using it up.
    pub fn all_tiles(&self) -> Tiles {
        let kinds =
            self.tile_kinds().iter().map(|kind| (Tile::Letter(kind.letter), kind.count.into()));
        let kinds = kinds.chain([(Tile::Blank, self.blanks())]);
        kinds.flat_map(|(tile, count)| std::iter::repeat_n(tile, count)).collect()
    }

    /// What `tile` is worth on a rack.
    pub fn tile_value(&self, tile: Tile) -> u8 {
        let kind = self.tile_kinds().iter().find(|kind| Tile::Letter(kind.letter) == tile);
        kind.map_or(0, |kind| kind.value)
    }

    /// What `face` is worth on the board.
    pub fn face_value(&self, face: Face) -> u8 {
        let as_letter = self.switches().blank_scores_letter;
        self.tile_value(if as_letter { Tile::Letter(face.letter) } else { face.tile() })
    }
}
