//! The options that choose a command's words, and asking the service for those.

use std::path::PathBuf;
use std::sync::Arc;

use slovoteka_erudit::RuleSet;
use slovoteka_hangman::{Level, Mode};
use slovoteka_lexicon::WordSource;
use slovoteka_lexicon::file::Phrases;
use slovoteka_lexicon::themes::Theme;
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Describe, t};
use slovoteka_service::hangman::Secrets;
use slovoteka_service::{Code, Error, Service, Settings, Words};
use slovoteka_store::Store;
use slovoteka_web::Config;

use crate::console::Console;
use crate::data_dir::{DataDirOption, store_failure};
use crate::home::{self, wait_for};

/// The `--words` option.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct WordsOption {
    #[arg(long, value_name = "LIST")]
    pub(crate) words: Option<WordSource>,
}

/// `--words`, and a `--data-dir` whose house words then count.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct ListOptions {
    #[command(flatten)]
    pub(crate) source: WordsOption,
    #[arg(long = "data-dir", value_name = "FOLDER")]
    house_words: Option<PathBuf>,
}

/// Where Erudit looks for a word file when none is named.
pub(crate) fn beside_executable() -> Option<PathBuf> {
    std::env::current_exe().ok().map(|path| path.with_file_name("words.txt"))
}

/// The database of a folder that was named, if it has one.
pub(crate) fn house(data_dir: &DataDirOption, console: Console) -> anyhow::Result<Option<Store>> {
    let Some(database) = data_dir.named().map(Config::database_in) else { return Ok(None) };
    if matches!(database.try_exists(), Ok(false)) {
        return Ok(None);
    }
    Store::open_read_only(&database).map(Some).map_err(|it| store_failure(&it, &database, console))
}

impl ListOptions {
    pub(crate) fn open(self, console: Console) -> anyhow::Result<Lists> {
        self.open_with(Phrases::Skipped, console)
    }

    pub(crate) fn open_with(self, phrases: Phrases, console: Console) -> anyhow::Result<Lists> {
        let data_dir = DataDirOption::from(self.house_words);
        let store = house(&data_dir, console)?;
        if let (Some(folder), None) = (data_dir.named(), &store) {
            let path = harmless(&folder.to_string_lossy());
            console.warn(&t!(console.messages, "no-house-words", path = path));
        }
        Ok(Lists::with(phrases, self.source.words, store, console))
    }
}

/// The service, with its refusals and warnings told the terminal's way.
pub(crate) struct Lists {
    pub(crate) service: Service,
    console: Console,
}

impl Lists {
    pub(crate) fn new(named: Option<WordSource>, house: Option<Store>, console: Console) -> Self {
        Self::with(Phrases::Skipped, named, house, console)
    }

    fn with(
        phrases: Phrases,
        named: Option<WordSource>,
        house: Option<Store>,
        console: Console,
    ) -> Self {
        let mut settings = Settings::new(console.language());
        settings.phrases = phrases;
        match named {
            Some(source) => (settings.words, settings.words_named) = (source, true),
            None => settings.optional_words = beside_executable(),
        }
        Self { service: Service::new(home::new(house), settings), console }
    }

    pub(crate) fn ask<T>(
        &self,
        asked: impl Future<Output = Result<T, Error>>,
    ) -> anyhow::Result<T> {
        wait_for(asked).map_err(|error| match error.word_file() {
            Some(cause) => self.console.failure(cause),
            None if error.code() == Code::NoWordList => {
                anyhow::Error::msg(t!(self.console.messages, "rules-no-list"))
            }
            None => self.console.failure(&error),
        })
    }

    /// The list named, or `words.txt` beside the executable, or the built-in list.
    pub(crate) fn given(&self) -> anyhow::Result<Arc<Words>> {
        self.ask(self.service.words()).inspect(|words| self.warn_of_skipped(words))
    }

    /// The same, or the built-in list of the rules' alphabet if that one is in another.
    pub(crate) fn for_rules(&self, rules: &RuleSet) -> anyhow::Result<Arc<Words>> {
        let (words, stands_in) = self.ask(self.service.words_for(rules))?;
        self.warn_of_skipped(&words);
        if let (true, WordSource::Builtin(language)) = (stands_in, words.source()) {
            let messages = self.console.messages;
            self.console.warn(&t!(messages, "rules-other-list", code = language.code()));
        }
        Ok(words)
    }

    /// The list named, or `./data/words.txt`, or the built-in list.
    pub(crate) fn for_hangman(&self) -> anyhow::Result<Arc<Words>> {
        let words = self.ask(self.service.hangman_words(self.console.language()));
        words.inspect(|words| self.warn_of_skipped(words))
    }

    pub(crate) fn secrets(&self, mode: Mode) -> anyhow::Result<Arc<Secrets>> {
        let secrets = self.ask(self.service.secrets(self.console.language(), mode));
        secrets.inspect(|secrets| self.warn_of_skipped(secrets.words()))
    }

    pub(crate) fn themed_secrets(
        &self,
        level: Option<Level>,
        theme: Theme,
    ) -> anyhow::Result<Arc<Secrets>> {
        self.ask(self.service.themed_secrets(self.console.language(), level, theme))
    }

    fn warn_of_skipped(&self, words: &Words) {
        let (WordSource::File(path), Some(skipped)) = (words.source(), words.skipped()) else {
            return;
        };
        let name = harmless(&path.to_string_lossy());
        for warning in skipped.describe(self.console.language()).lines() {
            self.console.warn(&format!("{name}: {warning}"));
        }
    }
}
