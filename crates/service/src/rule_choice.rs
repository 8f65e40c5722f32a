//! Which rules and words a request asks to play by.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use slovoteka_erudit::{RuleSet, SwitchValue};
use slovoteka_lexicon::WordSource;
use slovoteka_messages::t;

use crate::Service;
use crate::error::{Code, Error, Result};
use crate::view::schemas;
use crate::words::Words;

/// A preset or a rule file, and changes to it. With neither, it is the program's default.
#[derive(Default, Deserialize, utoipa::ToSchema)]
pub struct RulesChoice {
    /// The name of a built-in rule set.
    rules: Option<String>,
    /// The text of a rule file.
    rules_file: Option<String>,
    /// A value for each switch to change.
    #[schema(value_type = Option<BTreeMap<String, schemas::SwitchValue>>)]
    house_rules: Option<BTreeMap<String, SwitchValue>>,
    /// The id of an uploaded word list, in place of the usual one.
    words: Option<String>,
}

impl RulesChoice {
    /// The built-in rule set of this name, or the default.
    pub fn preset(name: Option<String>) -> Self {
        Self { rules: name, ..Self::default() }
    }

    /// The list that goes with the resolved `rules`, and whether it stands in for the one asked for.
    pub(crate) async fn words(
        &self,
        service: &Service,
        rules: &RuleSet,
    ) -> Result<(Arc<Words>, bool)> {
        let Some(id) = &self.words else { return service.words_for(rules).await };
        let words = service.lists().uploaded(id).await?;
        match rules.word_source(words.source(), words.plain_list()).ok_or(Code::NoWordList)? {
            WordSource::Builtin(language) => Ok((service.lists().built_in(language).await?, true)),
            WordSource::File(_) => Ok((words, false)),
        }
    }

    pub(crate) fn resolve(&self, service: &Service) -> Result<RuleSet> {
        let base = match (&self.rules, &self.rules_file) {
            (None, None) => service.rules().cloned().unwrap_or_default(),
            (Some(name), None) => RuleSet::preset(name).ok_or(Code::UnknownRules)?,
            (None, Some(text)) if text.len() > RuleSet::MAX_FILE_BYTES => {
                return Err(Error::worded(Code::TooLarge, |messages| {
                    t!(messages, "rule-file-too-large", kilobytes = RuleSet::MAX_FILE_BYTES >> 10)
                }));
            }
            (None, Some(text)) => RuleSet::from_toml(text)?,
            (Some(_), Some(_)) => {
                return Err(Error::malformed("expected either `rules` or `rules_file`"));
            }
        };
        let mut changes = self.house_rules.iter().flatten();
        Ok(changes.try_fold(base, |rules, (name, value)| rules.with_switch(name, value))?)
    }
}
