//! Mistakes in rule files and positions, in words.

use slovoteka_erudit::cgp::CgpError;
use slovoteka_erudit::{Board, RuleFault, RuleFileError};
use slovoteka_lexicon::Language;

use crate::words::harmless;
use crate::{Catalog, Describe, source, t};

pub(crate) static CATALOG: Catalog = Catalog::new(&[source!("lines"), source!("rule-files")]);
const MAX_QUOTED_CHARS: usize = 80;

fn quoted(text: &str) -> String {
    harmless(&text.chars().take(MAX_QUOTED_CHARS).collect::<String>())
}

impl Describe for RuleFileError {
    fn describe(&self, language: Language) -> String {
        t!(
            CATALOG.speak(language),
            "at-line",
            line = self.line,
            cause = self.fault.describe(language)
        )
    }
}

impl Describe for RuleFault {
    fn describe(&self, language: Language) -> String {
        let say = CATALOG.speak(language);
        match self {
            Self::Syntax(detail) => t!(say, "syntax", detail = quoted(detail)),
            Self::UnknownKey { key, known } => {
                t!(say, "unknown-key", key = quoted(key), known = known.join(", "))
            }
            Self::Missing(key) => t!(say, "missing-key", key = *key),
            Self::NotAChoice { key, choices } => {
                t!(say, "not-a-choice", key = key, choices = choices.join(", "))
            }
            Self::OutOfRange { key, least, most } => {
                t!(say, "out-of-range", key = key, least = least, most = most)
            }
            Self::WrongShape { key, example } => {
                t!(say, "wrong-shape", key = key, example = *example)
            }
            Self::UnknownBase(name) => {
                let known: Vec<_> = slovoteka_erudit::RuleSet::preset_names().collect();
                t!(say, "unknown-base", name = quoted(name), known = known.join(", "))
            }
            Self::BadName(most) => t!(say, "bad-name", most = most),
            Self::BoardSize(found) => t!(say, "board-size", found = found, most = Board::MAX_SIZE),
            Self::RaggedBoard { found, expected } => {
                t!(say, "ragged-board", found = found, expected = expected)
            }
            Self::UnknownSquare(symbol) => {
                t!(say, "unknown-square", symbol = quoted(&symbol.to_string()))
            }
            Self::NotALetter(text) => t!(say, "not-a-letter", text = quoted(text)),
            Self::LetterTwice(letter) => t!(say, "letter-twice", letter = letter.to_string()),
            Self::TooManyLetters(most) => t!(say, "too-many-letters", most = most),
            Self::BadStandIn(letter) => t!(say, "bad-stand-in", letter = letter.to_string()),
            Self::TooFewTiles(least) => t!(say, "too-few-tiles", least = least),
            other => other.to_string(),
        }
    }
}

impl Describe for CgpError {
    fn describe(&self, language: Language) -> String {
        let say = CATALOG.speak(language);
        match self {
            Self::RowCount { found, expected } => {
                t!(say, "cgp-row-count", found = found, expected = expected)
            }
            Self::RowLength { row, expected } => {
                t!(say, "cgp-row-length", row = row, expected = expected)
            }
            Self::UnknownTile(symbol) => {
                t!(say, "cgp-unknown-tile", symbol = quoted(&symbol.to_string()))
            }
            Self::NoRack => t!(say, "cgp-no-rack"),
            Self::LongRack(most) => t!(say, "cgp-long-rack", most = most),
            Self::PlayerCount => t!(say, "cgp-player-count"),
            _ => t!(say, "cgp-bad-numbers"),
        }
    }
}
