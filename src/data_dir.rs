//! Where the games are kept.

use std::path::{Path, PathBuf};

use anyhow::Context;
use slovoteka_messages::t;
use slovoteka_messages::words::harmless;
use slovoteka_store::StoreError;

use crate::console::Console;

/// The `--data-dir` option.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct DataDirOption {
    #[arg(long, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
}

impl From<Option<PathBuf>> for DataDirOption {
    fn from(data_dir: Option<PathBuf>) -> Self {
        Self { data_dir }
    }
}

impl DataDirOption {
    pub(crate) fn named(&self) -> Option<&Path> {
        self.data_dir.as_deref()
    }

    /// The folder named, or the system's usual place for a program's data.
    pub(crate) fn resolve(&self, console: Console) -> anyhow::Result<PathBuf> {
        let usual = || Some(directories::BaseDirs::new()?.data_local_dir().join("slovoteka"));
        self.data_dir.clone().or_else(usual).with_context(|| t!(console.messages, "no-home"))
    }
}

/// Says why the database at `path` cannot be used.
pub(crate) fn store_failure(error: &StoreError, path: &Path, console: Console) -> anyhow::Error {
    let (key, detail) = match error {
        StoreError::Newer => ("database-newer", String::new()),
        StoreError::Locked => ("database-locked", String::new()),
        StoreError::Full => ("database-full", String::new()),
        StoreError::Damaged(detail) => ("database-damaged", detail.clone()),
        StoreError::Unavailable(detail) => ("database-unavailable", detail.clone()),
        other => ("database-unavailable", other.to_string()),
    };
    let path = harmless(&path.to_string_lossy());
    anyhow::Error::msg(t!(console.messages, key, path = path, detail = harmless(&detail)))
}
