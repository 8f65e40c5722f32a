//! What is wrong with a GCG file, in words.

use slovoteka_erudit::Direction;
use slovoteka_erudit::gcg::{self, GcgError, GcgFault, Inexpressible};
use slovoteka_lexicon::Language;

use crate::words::harmless;
use crate::{Catalog, Describe, source, t};

pub(crate) static CATALOG: Catalog = Catalog::new(&[source!("gcg")]);

const MAX_QUOTED_CHARS: usize = 40;

impl Describe for GcgError {
    fn describe(&self, language: Language) -> String {
        let (messages, key) = (CATALOG.speak(language), self.fault.to_string());
        let quoting = |text: &str| {
            let start: String = text.chars().take(MAX_QUOTED_CHARS).collect();
            t!(messages, &key, text = harmless(&start))
        };
        let cause = match &self.fault {
            GcgFault::UnknownPlayer(text)
            | GcgFault::BadSquare(text)
            | GcgFault::BadNumber(text) => quoting(text),
            GcgFault::UnknownTile(symbol) => quoting(&symbol.to_string()),
            GcgFault::SquareTaken(square) | GcgFault::SquareEmpty(square) => {
                quoting(&square.notation(Direction::Down))
            }
            GcgFault::BadPlayer => t!(messages, &key, most = gcg::MAX_PLAYERS),
            GcgFault::TooLarge => {
                t!(
                    messages,
                    "game-too-large",
                    megabytes = gcg::MAX_FILE_BYTES >> 20,
                    moves = gcg::MAX_MOVES
                )
            }
            _ => t!(messages, &key),
        };
        if self.line == 0 { cause } else { t!(messages, "line", line = self.line, cause = cause) }
    }
}

impl Describe for Inexpressible {
    fn describe(&self, language: Language) -> String {
        let messages = CATALOG.speak(language);
        match self {
            Self::SeveralWords(turn) => t!(messages, "several-words", turn = turn),
            Self::BlankSwap(turn) => t!(messages, "blank-swap", turn = turn),
            other => other.to_string(),
        }
    }
}
