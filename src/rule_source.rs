//! Which rules a command uses, and the words to go with them.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::{WordList, WordSource, builtin, file};
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Describe, t};

use crate::console::Console;
use crate::word_source::{self, WordsOption};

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

/// The list that `words` names, or the built-in one of the rules' alphabet if that list is in another.
pub(crate) fn words_for(
    rules: &RuleSet,
    words: WordsOption,
    console: Console,
) -> anyhow::Result<Cow<'static, WordList>> {
    let is_named = words.clone().named().is_some();
    let given = words.for_erudit(console);
    let list = match given {
        WordSource::Builtin(_) => Cow::Owned(WordList::default()),
        WordSource::File(_) => word_source::load(&given, builtin::words, console)?.list,
    };
    match rules.word_source(&given, &list) {
        None => bail!(t!(console.messages, "rules-no-list")),
        Some(WordSource::Builtin(language)) => {
            if given != WordSource::Builtin(language)
                && (is_named || matches!(given, WordSource::File(_)))
            {
                console.warn(&t!(console.messages, "rules-other-list", code = language.code()));
            }
            Ok(Cow::Borrowed(builtin::words(language)))
        }
        Some(WordSource::File(_)) => Ok(list),
    }
}
