//! Which rules a command uses.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::file;
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Describe, t};

use crate::console::Console;

/// The `--rules` option.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct RulesOption {
    #[arg(long, value_name = "RULES")]
    rules: Option<PathBuf>,
}

impl RulesOption {
    /// The built-in rule set or the file named, if any.
    pub(crate) fn named(&self, console: Console) -> anyhow::Result<Option<RuleSet>> {
        let Some(name) = &self.rules else { return Ok(None) };
        name.to_str().and_then(RuleSet::preset).map_or_else(|| read(name, console), Ok).map(Some)
    }

    pub(crate) fn resolve(&self, console: Console) -> anyhow::Result<RuleSet> {
        Ok(self.named(console)?.unwrap_or_default())
    }
}

fn read(path: &Path, console: Console) -> anyhow::Result<RuleSet> {
    let (messages, name) = (console.messages, harmless(&path.to_string_lossy()));
    let mut bytes = Vec::new();
    let limit = RuleSet::MAX_FILE_BYTES;
    File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)).map_err(
        |error| {
            let presets = RuleSet::preset_names().collect::<Vec<_>>().join(", ");
            anyhow!(t!(
                messages,
                "rules-unreadable",
                path = &name,
                detail = error.to_string(),
                presets = presets
            ))
        },
    )?;
    let text = file::decode(&bytes).ok().filter(|_| bytes.len() <= limit);
    let text = text
        .with_context(|| t!(messages, "rules-not-text", path = &name, kilobytes = limit >> 10))?;
    RuleSet::from_toml(&text)
        .map_err(|error| anyhow!("{name}: {}", error.describe(console.language())))
}
