use super::{Flaw, Unusable};

const MAX_KEPT: usize = 20;
const MAX_SHOWN_CHARS: usize = 40;

/// What was left out of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// The entries that are no words: the first twenty at most.
    pub first: Vec<SkippedEntry>,
    /// How many of those there are in all.
    pub total: usize,
    /// Each title, and the first case of every other kind of omission.
    pub omissions: Vec<Omission>,
}

/// An entry that is no word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkippedEntry {
    /// Its line, from 1.
    pub line: usize,
    /// What it says, cut short if it is long.
    pub text: String,
    /// Why it is no word.
    pub reason: Flaw,
}

/// Text that was not meant as a word, if the guess is right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Omission {
    /// Its line, from 1.
    pub line: usize,
    /// What it says, cut short if it is long.
    pub text: String,
    /// What it was taken for.
    pub kind: Omitted,
}

/// What some text of a file was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omitted {
    /// A line above the list.
    Title,
    /// The number of words, with which a Hunspell dictionary begins.
    WordCount,
    /// The row that names the columns.
    Header,
    /// Rows of sums.
    Totals,
    /// Clues, which are no words to play on.
    Clues,
    /// The end of a clue that is longer than [`MAX_CLUE_CHARS`](super::MAX_CLUE_CHARS).
    EndOfClue,
    /// Counts or marks beside the words.
    Numbers,
    /// Hunspell's flags.
    Flags,
    /// Transcriptions or grammar in brackets.
    Notes,
    /// This column, from 0, which holds neither the words nor their clues.
    Column(usize),
}

impl Skipped {
    /// Whether nothing at all was left out.
    pub fn is_empty(&self) -> bool {
        self.total == 0 && self.omissions.is_empty()
    }

    pub(crate) fn note(&mut self, line: usize, entry: &str, reason: Flaw) {
        self.total += 1;
        if self.first.len() < MAX_KEPT {
            self.first.push(SkippedEntry { line, text: shown(entry), reason });
        }
    }

    pub(super) fn omit(&mut self, line: usize, text: &str, kind: Omitted) {
        if kind == Omitted::Title || self.omissions.iter().all(|known| known.kind != kind) {
            let text = shown(text.trim().trim_end_matches([',', ';']));
            self.omissions.push(Omission { line, text, kind });
        }
    }

    /// Why a file is refused in which all was skipped.
    pub(crate) fn into_refusal(self) -> Unusable {
        Unusable::NoWords(self.first.into_iter().next())
    }
}

fn shown(text: &str) -> String {
    let end = text.char_indices().nth(MAX_SHOWN_CHARS).map(|(end, _)| end);
    let start = text[..end.unwrap_or(text.len())].replace(['\t', '\n', '\r'], " ");
    if end.is_some() { start + "…" } else { start }
}
