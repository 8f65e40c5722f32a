//! House words as a file. It is a word file of the kept words, whose comments hold the bans.

use super::{HouseWord, HouseWords, Ruling};
use crate::file::{self, Skipped, Unusable};

const BAN: &str = "# ban:";

/// What a file of house words holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HouseFile {
    /// Its words: at least one. A ban wins over the same word elsewhere in the file.
    pub words: HouseWords,
    /// Its entries that are no words.
    pub skipped: Skipped,
}

impl HouseFile {
    /// Reads any word file, whose words get the `usual` ruling unless a line bans them.
    /// Single letters are left out.
    pub fn parse(bytes: &[u8], usual: Ruling) -> Result<Self, Unusable> {
        let text = file::decode_words(bytes)?;
        let mut read = Self { words: HouseWords::default(), skipped: Skipped::default() };
        file::for_each_entry(&text, |line, entry| read.add(line, entry, usual));
        for (row, line) in file::lines(&text).zip(1..) {
            if let Some(entry) = row.trim_start().strip_prefix(BAN) {
                file::cells(entry)
                    .filter(|cell| !cell.is_empty())
                    .for_each(|cell| read.add(line, cell, Ruling::Banned));
            }
        }
        read.skipped.first.sort_by_key(|entry| entry.line);
        if read.words.is_empty() {
            return Err(Unusable::NoWords(read.skipped.first.into_iter().next()));
        }
        Ok(read)
    }

    fn add(&mut self, line: usize, entry: &str, ruling: Ruling) {
        match HouseWord::read(entry) {
            Ok(word) => self.words.extend(word.map(|word| (word, ruling))),
            Err(flaw) => self.skipped.note(line, entry, flaw),
        }
    }
}

impl HouseWords {
    /// The text that [`HouseFile::parse`] reads back whole.
    pub fn to_text(&self) -> String {
        let kept = self.with(Ruling::Kept).map(|word| format!("{}\n", word.as_str()));
        let banned = self.with(Ruling::Banned).map(|word| format!("{BAN} {}\n", word.as_str()));
        kept.chain(banned).collect()
    }
}
