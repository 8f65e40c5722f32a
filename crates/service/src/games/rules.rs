//! Telling what a game would be played with.

use std::sync::Arc;

use serde::Serialize;
use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::Language;
use slovoteka_messages::{Describe, Messages, t};
use utoipa::ToSchema;

use crate::error::Result;
use crate::view::{RulesView, WordsView};
use crate::words::Words;
use crate::{Caller, Lane, RulesChoice};

/// What a game would be played with.
#[derive(Serialize, ToSchema)]
pub struct Prospect {
    rules: RulesView,
    words: WordsView,
    /// How many of the list's words can be played.
    word_count: usize,
    /// What else the players should know about the list.
    notes: Vec<String>,
}

/// What there is to tell of a rule set and the list that it is played with.
#[non_exhaustive]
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

pub(super) fn notes(words: &Words, stands_in: bool, messages: Messages) -> Vec<String> {
    let mut notes = Vec::from_iter(stands_in.then(|| t!(messages, "words-other-alphabet")));
    notes.extend(words.skipped().map(|skipped| skipped.describe(messages.language())));
    notes
}

/// Tells of the words of a file that are too long or short, or have a sign with no tile.
fn not_layable(words: &Words, rules: &RuleSet, messages: Messages) -> Option<String> {
    let mut left_out = words.reading()?.list.iter().filter(|entry| !rules.can_lay(entry.word));
    let word = left_out.next()?.word;
    Some(t!(messages, "words-not-layable", count = 1 + left_out.count(), word = word))
}

impl Caller {
    /// Says which rules and words a game would get, without creating it.
    pub async fn prospect(&self, choice: RulesChoice) -> Result<Prospect> {
        let (rules, messages) = (choice.resolve(&self.service)?, self.messages());
        let (words, stands_in) = choice.words(&self.service, &rules).await?;
        let describe = move || Prospect {
            word_count: words.playable(&rules).count(),
            notes: (notes(&words, stands_in, messages).into_iter())
                .chain(not_layable(&words, &rules, messages))
                .collect(),
            words: WordsView::new(&words, messages),
            rules: RulesView(rules),
        };
        self.service.home().compute(Lane::Lists, describe).await
    }

    /// The rules that a new game would get.
    pub async fn chosen_rules(&self, choice: RulesChoice) -> Result<RulesSheet> {
        let rules = choice.resolve(&self.service)?;
        let (words, _) = choice.words(&self.service, &rules).await?;
        self.rules_sheet(rules, words).await
    }

    /// The rules of the game `id`, which are no secret.
    pub async fn rules_of_game(&self, id: &str) -> Result<RulesSheet> {
        let now = self.service.tables().get(id).await?.snapshot();
        self.rules_sheet(now.game.rules().clone(), now.words.clone()).await
    }

    async fn rules_sheet(&self, rules: RuleSet, words: Arc<Words>) -> Result<RulesSheet> {
        let describe = move || {
            let short = words.playable(&rules).filter(|word| word.chars().count() == 2);
            let mut short_words: Vec<_> = short.map(String::from).collect();
            short_words.sort_by_key(|word| {
                word.chars().map(|letter| rules.alphabet().fold(letter)).collect::<String>()
            });
            let has_house_words = words.overlay.is_some();
            RulesSheet { rules, builtin: words.builtin(), has_house_words, short_words }
        };
        self.service.home().compute(Lane::Lists, describe).await
    }
}
