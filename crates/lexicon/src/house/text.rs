//! House words as a file. It is a word file of the kept words, whose comments hold the bans.

use super::{HouseWord, HouseWords, Ruling};
use crate::file::{self, Flaw, Part, Phrases, Skipped, Unusable};

const BAN: &str = "# ban:";

/// What a file of house words holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HouseFile {
    /// Its words: at least one. A ban wins over the same word elsewhere in the file.
    pub words: HouseWords,
    /// What was left out.
    pub skipped: Skipped,
}

impl HouseFile {
    /// Reads any word file, whose words get the `usual` ruling unless a line bans them.
    /// Single letters are left out.
    pub fn parse(bytes: &[u8], usual: Ruling) -> Result<Self, Unusable> {
        let text = file::decode_words(bytes)?;
        let mut words = HouseWords::default();
        let mut keep = |entry: &str, _: Option<&str>| add(&mut words, entry, usual);
        let mut skipped = file::for_each_entry(&text, Part::default(), Phrases::Skipped, &mut keep);
        for (row, line) in file::lines(&text).zip(1..) {
            if let Some(entry) = row.trim_start().strip_prefix(BAN) {
                for cell in file::cells(entry).filter(|cell| !cell.is_empty()) {
                    if let Err(flaw) = add(&mut words, cell, Ruling::Banned) {
                        skipped.note(line, cell, flaw);
                    }
                }
            }
        }
        skipped.first.sort_by_key(|entry| entry.line);
        if words.is_empty() { Err(skipped.into_refusal()) } else { Ok(Self { words, skipped }) }
    }
}

fn add(words: &mut HouseWords, entry: &str, ruling: Ruling) -> Result<(), Flaw> {
    words.extend(HouseWord::read(entry)?.map(|word| (word, ruling)));
    Ok(())
}

impl HouseWords {
    /// The text that [`HouseFile::parse`] reads back whole.
    pub fn to_text(&self) -> String {
        let kept = self.with(Ruling::Kept).map(|word| format!("{}\n", word.as_str()));
        let banned = self.with(Ruling::Banned).map(|word| format!("{BAN} {}\n", word.as_str()));
        kept.chain(banned).collect()
    }
}
