//! Which rules a request asks to play by.

use std::collections::BTreeMap;

use serde::Deserialize;
use slovoteka_erudit::{RuleSet, SwitchValue};
use slovoteka_messages::t;

use crate::Service;
use crate::error::{Code, Error, Result};
use crate::view::schemas;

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
}

impl RulesChoice {
    /// The built-in rule set of this name, or the default.
    pub fn preset(name: Option<String>) -> Self {
        Self { rules: name, ..Self::default() }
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
