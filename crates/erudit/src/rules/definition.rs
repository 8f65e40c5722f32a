//! A rule set before it is validated.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::Alphabet;

use super::{Premium, RuleSet, Switches};
use crate::seat::MIN_PLAYERS;
use crate::{Board, Face};

pub(super) const RACK_SIZES: RangeInclusive<u8> = 2..=10;
const MAX_NAME_CHARS: usize = 40;

const STANDARD_TOP_HALF: [&str; 8] = [
    "T..d...T...d..T",
    ".D...t...t...D.",
    "..D...d.d...D..",
    "d..D...d...D..d",
    "....D.....D....",
    ".t...........t.",
    "..d...d.d...d..",
    "T..d.......d..T",
];

/// The tiles of one letter.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TileKind {
    /// The capital letter.
    pub letter: char,
    /// How many there are, or their weight in an endless bag.
    pub count: u8,
    /// What one is worth.
    pub value: u8,
    /// Other letters that the tile may stand for, as Е does for Ё.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stands_for: String,
}

/// What is wrong with a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it")]
pub enum RuleFault {
    #[error("not valid TOML: {0}")]
    Syntax(String),
    #[error("unknown key {key}")]
    UnknownKey { key: String, known: &'static [&'static str] },
    #[error("{0} is missing")]
    Missing(&'static str),
    #[error("{key} must be one of {choices:?}")]
    NotAChoice { key: String, choices: &'static [&'static str] },
    #[error("{key} must be a whole number from {least} to {most}")]
    OutOfRange { key: String, least: u8, most: u8 },
    #[error("{key} must be written like {example}")]
    WrongShape { key: String, example: &'static str },
    #[error("there is no built-in rule set {0}")]
    UnknownBase(String),
    #[error("the name must be one line of 1 to {0} characters")]
    BadName(usize),
    #[error("a board of {0} rows is too small or too large")]
    BoardSize(usize),
    #[error("a row has {found} squares, not {expected}")]
    RaggedBoard { found: usize, expected: usize },
    #[error("{0:?} is no kind of square")]
    UnknownSquare(char),
    #[error("{0:?} is not one letter with a capital and a small form")]
    NotALetter(String),
    #[error("{0} is listed twice")]
    LetterTwice(char),
    #[error("there are more than {0} letters")]
    TooManyLetters(usize),
    #[error("more than one tile stands for {0}, or it stands for another letter itself")]
    BadStandIn(char),
    #[error("there must be at least {0} tiles")]
    TooFewTiles(usize),
}

/// The part of a definition that a fault is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Name,
    Rack,
    BoardRow(usize),
    Tiles,
    Tile(usize),
    ScorelessRounds,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Definition {
    pub(super) name: String,
    pub(super) rack: u8,
    pub(super) board: Vec<String>,
    pub(super) tiles: Vec<TileKind>,
    pub(super) blanks: u8,
    pub(super) switches: Switches,
}

impl Default for Definition {
    fn default() -> Self {
        let rows = STANDARD_TOP_HALF.iter().chain(STANDARD_TOP_HALF.iter().rev().skip(1));
        Self {
            name: "custom".into(),
            rack: 7,
            board: rows.map(|&row| row.into()).collect(),
            tiles: Vec::new(),
            blanks: 0,
            switches: Switches::default(),
        }
    }
}

impl Definition {
    pub(super) fn validate(self) -> Result<RuleSet, (Part, RuleFault)> {
        let name_length = self.name.trim().chars().count();
        if !(1..=MAX_NAME_CHARS).contains(&name_length) || self.name.contains(char::is_control) {
            return Err((Part::Name, RuleFault::BadName(MAX_NAME_CHARS)));
        }
        if !RACK_SIZES.contains(&self.rack) {
            return Err((Part::Rack, RuleFault::out_of("rack", &RACK_SIZES)));
        }
        if self.switches.scoreless_rounds == 0 {
            return Err((
                Part::ScorelessRounds,
                RuleFault::out_of("scoreless_rounds", &(1..=u8::MAX)),
            ));
        }
        let rules =
            RuleSet { premiums: self.premiums()?, alphabet: self.alphabet()?, definition: self };
        let needed = if rules.switches().endless_bag { 1 } else { rules.rack_size() * MIN_PLAYERS };
        if rules.all_tiles().len() < needed {
            return Err((Part::Tiles, RuleFault::TooFewTiles(needed)));
        }
        Ok(rules)
    }

    fn premiums(&self) -> Result<Vec<Premium>, (Part, RuleFault)> {
        let expected = self.board.len();
        if !(2..=usize::from(Board::MAX_SIZE)).contains(&expected) {
            return Err((Part::BoardRow(0), RuleFault::BoardSize(expected)));
        }
        let mut premiums = Vec::new();
        for (index, row) in self.board.iter().enumerate() {
            for symbol in row.chars() {
                let unknown = (Part::BoardRow(index), RuleFault::UnknownSquare(symbol));
                premiums.push(Premium::from_symbol(symbol).ok_or(unknown)?);
            }
            if row.len() != expected {
                return Err((
                    Part::BoardRow(index),
                    RuleFault::RaggedBoard { found: row.len(), expected },
                ));
            }
        }
        Ok(premiums)
    }

    /// Grows the alphabet a tile at a time, so that a fault is pinned on the tile that brings it.
    fn alphabet(&self) -> Result<Alphabet, (Part, RuleFault)> {
        let (mut letters, mut stand_ins) = (Vec::new(), Vec::new());
        let mut alphabet = None;
        for (index, kind) in self.tiles.iter().enumerate() {
            let fault = |fault| (Part::Tile(index), fault);
            let mut own = std::iter::once(kind.letter).chain(kind.stands_for.chars());
            if let Some(bad) = own.find(|&letter| !has_both_cases(letter)) {
                return Err(fault(RuleFault::NotALetter(bad.into())));
            }
            if letters.contains(&kind.letter) {
                return Err(fault(RuleFault::LetterTwice(kind.letter)));
            }
            if letters.len() == Alphabet::MAX_LETTERS {
                return Err(fault(RuleFault::TooManyLetters(Alphabet::MAX_LETTERS)));
            }
            letters.push(kind.letter);
            stand_ins.extend(kind.stands_for.chars().map(|letter| (letter, kind.letter)));
            let culprit = kind.stands_for.chars().next().unwrap_or(kind.letter);
            let grown = Alphabet::new(letters.clone(), stand_ins.clone());
            alphabet = Some(grown.ok_or_else(|| fault(RuleFault::BadStandIn(culprit)))?);
        }
        alphabet.ok_or((Part::Tiles, RuleFault::Missing("tiles")))
    }
}

/// A blank is written in lower case, so that form must lead back to the letter.
fn has_both_cases(letter: char) -> bool {
    let blank = Face { letter, blank: true };
    Face::try_from(char::from(blank)) == Ok(blank)
}

impl RuleFault {
    pub(super) fn out_of(key: &str, range: &RangeInclusive<u8>) -> Self {
        Self::OutOfRange { key: key.into(), least: *range.start(), most: *range.end() }
    }
}

impl TryFrom<Definition> for RuleSet {
    type Error = RuleFault;

    fn try_from(definition: Definition) -> Result<Self, RuleFault> {
        definition.validate().map_err(|(_, fault)| fault)
    }
}

impl From<RuleSet> for Definition {
    fn from(rules: RuleSet) -> Self {
        rules.definition
    }
}
