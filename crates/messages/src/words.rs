//! What is wrong with a word file, in words.

use slovoteka_lexicon::Language;
use slovoteka_lexicon::file::{
    self, FileError, Flaw, Omission, Omitted, Skipped, SkippedEntry, Unusable,
};

use crate::{Catalog, Describe, source, t};

pub(crate) static CATALOG: Catalog = Catalog::new(&[source!("word-files")]);

/// A user's `text` with � for each character that could steer a terminal or reorder a line.
pub fn harmless(text: &str) -> String {
    let steers = |symbol: char| {
        symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, "\u{FFFD}")
}

impl Describe for FileError {
    fn describe(&self, language: Language) -> String {
        let path = harmless(&self.path.to_string_lossy());
        t!(CATALOG.speak(language), "file", path = path, cause = cause(&self.cause, language))
    }
}

impl Describe for Unusable {
    fn describe(&self, language: Language) -> String {
        t!(CATALOG.speak(language), "unnamed-file", cause = cause(self, language))
    }
}

impl Describe for SkippedEntry {
    fn describe(&self, language: Language) -> String {
        let (text, flaw) = (harmless(&self.text), flaw(self.reason, language));
        t!(CATALOG.speak(language), "skipped-entry", line = self.line, text = text, flaw = flaw)
    }
}

impl Describe for Omission {
    fn describe(&self, language: Language) -> String {
        let (messages, line, text) = (CATALOG.speak(language), self.line, harmless(&self.text));
        match self.kind {
            Omitted::Title => t!(messages, "omitted-title", line = line, text = text),
            Omitted::WordCount => t!(messages, "omitted-count", line = line, text = text),
            Omitted::Header => t!(messages, "omitted-header", line = line, text = text),
            Omitted::Totals => t!(messages, "omitted-totals", line = line, text = text),
            Omitted::Clues => t!(messages, "omitted-clues", line = line, text = text),
            Omitted::Numbers => t!(messages, "omitted-numbers", line = line, text = text),
            Omitted::Flags => t!(messages, "omitted-flags", line = line, text = text),
            Omitted::EndOfClue => {
                let limit = file::MAX_CLUE_CHARS;
                t!(messages, "omitted-end-of-clue", line = line, text = text, limit = limit)
            }
            Omitted::Column(index) => {
                t!(messages, "omitted-column", line = line, text = text, column = index + 1)
            }
            _ => t!(messages, "omitted-notes", line = line, text = text),
        }
    }
}

/// A line for each omission and for each entry that was kept, then one for the rest.
impl Describe for Skipped {
    fn describe(&self, language: Language) -> String {
        let mut lines: Vec<_> = self.omissions.iter().map(|it| it.describe(language)).collect();
        lines.extend(self.first.iter().map(|entry| entry.describe(language)));
        let more = self.total.saturating_sub(self.first.len());
        if more > 0 {
            lines.push(t!(CATALOG.speak(language), "skipped-more", count = more));
        }
        lines.join("\n")
    }
}

fn cause(cause: &Unusable, language: Language) -> String {
    let messages = CATALOG.speak(language);
    match cause {
        Unusable::Missing => t!(messages, "missing"),
        Unusable::Folder => t!(messages, "folder"),
        Unusable::Forbidden => t!(messages, "forbidden"),
        Unusable::Unreadable(detail) => t!(messages, "unreadable", detail = harmless(detail)),
        Unusable::TooLarge => t!(messages, "too-large", megabytes = file::MAX_BYTES >> 20),
        Unusable::Document => t!(messages, "document"),
        Unusable::NoWords(None) => t!(messages, "empty"),
        Unusable::NoWords(Some(entry)) => {
            let (text, flaw) = (harmless(&entry.text), flaw(entry.reason, language));
            t!(messages, "no-words", line = entry.line, text = text, flaw = flaw)
        }
        _ => t!(messages, "not-text"),
    }
}

fn flaw(flaw: Flaw, language: Language) -> String {
    let messages = CATALOG.speak(language);
    match flaw {
        Flaw::Digit => t!(messages, "flaw-digit"),
        Flaw::Space => t!(messages, "flaw-space"),
        Flaw::MixedAlphabets => t!(messages, "flaw-mixed"),
        Flaw::Sign(sign) => t!(messages, "flaw-sign", sign = harmless(&sign.to_string())),
        Flaw::TooLong => t!(messages, "flaw-long", limit = file::MAX_LETTERS),
        Flaw::Missing => t!(messages, "flaw-missing"),
        other => format!("{other:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn warnings_are_bounded_and_cannot_steer_a_terminal() {
        let text = format!("кот\nд\x1b[2Jом\n{}", "з1ма\n".repeat(41));
        let warnings = file::parse(text.as_bytes()).unwrap().skipped.describe(Language::Russian);
        assert!(warnings.starts_with("Строка 2: запись «д\u{FFFD}[2Jом» пропущена"), "{warnings}");
        assert!(warnings.ends_with("Пропущены ещё 22 записи."), "{warnings}");
    }
}
