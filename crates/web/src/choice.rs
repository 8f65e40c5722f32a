//! Which rules a request asks to play by.

use std::collections::BTreeMap;

use serde::Deserialize;
use slovoteka_erudit::{RuleSet, SwitchValue};

use crate::app::App;
use crate::error::{Error, Result};

/// A preset or a rule file, and changes to it. With neither, it is the server's default.
#[derive(Default, Deserialize, utoipa::ToSchema)]
pub(crate) struct RulesChoice {
    /// The name of a built-in rule set.
    rules: Option<String>,
    /// The text of a rule file.
    rules_file: Option<String>,
    /// A value for each switch to change.
    #[schema(value_type = Option<Object>)]
    house_rules: Option<BTreeMap<String, SwitchValue>>,
}

impl RulesChoice {
    pub(crate) fn preset(name: Option<String>) -> Self {
        Self { rules: name, ..Self::default() }
    }

    pub(crate) fn resolve(&self, app: &App) -> Result<RuleSet> {
        let base = match (&self.rules, &self.rules_file) {
            (None, None) => app.rules.clone().unwrap_or_default(),
            (Some(name), None) => RuleSet::preset(name).ok_or(Error::UnknownRules)?,
            (None, Some(text)) if text.len() > RuleSet::MAX_FILE_BYTES => {
                return Err(Error::RuleFileTooLarge);
            }
            (None, Some(text)) => RuleSet::from_toml(text)?,
            (Some(_), Some(_)) => {
                return Err(Error::Malformed("expected either `rules` or `rules_file`".into()));
            }
        };
        let mut changes = self.house_rules.iter().flatten();
        Ok(changes.try_fold(base, |rules, (name, value)| rules.with_switch(name, value))?)
    }
}
