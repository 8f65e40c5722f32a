//! What a player can do, and what each viewer sees.

use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::Language;

/// Kept and banned together. A longer list belongs in a word file.
pub const MAX_HOUSE_WORDS: usize = 10_000;

/// What there is to tell of a rule set and the list that it is played with.
pub struct RulesSheet {
    /// The rule set.
    pub rules: RuleSet,
    /// The language of the list, if it is a built-in one.
    pub builtin: Option<Language>,
    /// Whether house words change the list.
    pub has_house_words: bool,
    /// The words of two letters, in alphabetical order.
    pub short_words: Vec<String>,
}
