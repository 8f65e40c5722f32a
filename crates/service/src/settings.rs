//! What a service is started with.

use std::path::PathBuf;

use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::file::Phrases;
use slovoteka_lexicon::{Language, WordSource};

/// What a service is started with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The word list for new games.
    pub words: WordSource,
    /// Whether `words` was asked for. Hangman then uses it too, and players are told when another
    /// list stands in.
    pub words_named: bool,
    /// A word file that takes the place of `words` in Erudit whenever it exists.
    pub optional_words: Option<PathBuf>,
    /// Whether the database gets the last good words of each file, so that a game outlives its file.
    pub keeps_word_files: bool,
    /// Whether word files are read with their phrases, for a look at a list.
    pub phrases: Phrases,
    /// The rule set for a request that names none.
    pub rules: Option<RuleSet>,
    /// Makes the draws repeat from run to run.
    pub seed: Option<u64>,
    /// What the owner is known by. Without it there is no owner.
    pub owner_secret: Option<String>,
}

impl Settings {
    /// The built-in list of `language`, and nothing else.
    pub fn new(language: Language) -> Self {
        Self {
            words: WordSource::Builtin(language),
            words_named: false,
            optional_words: None,
            keeps_word_files: false,
            phrases: Phrases::Skipped,
            rules: None,
            seed: None,
            owner_secret: None,
        }
    }
}
