use super::Flaw;

const MAX_KEPT: usize = 20;
const MAX_SHOWN_CHARS: usize = 40;

/// The entries of a file that are no words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// The first twenty at most.
    pub first: Vec<SkippedEntry>,
    /// How many there are in all.
    pub total: usize,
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

impl Skipped {
    pub(crate) fn note(&mut self, line: usize, entry: &str, reason: Flaw) {
        self.total += 1;
        if self.first.len() < MAX_KEPT {
            let text = match entry.char_indices().nth(MAX_SHOWN_CHARS) {
                Some((end, _)) => format!("{}…", &entry[..end]),
                None => entry.to_owned(),
            };
            self.first.push(SkippedEntry { line, text, reason });
        }
    }
}
