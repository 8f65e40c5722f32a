//! `slovoteka backup`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{anyhow, bail};
use slovoteka_messages::t;
use slovoteka_messages::words::harmless;
use slovoteka_store::{Store, StoreError};
use slovoteka_web::Config;

use crate::console::{Console, Outcome};
use crate::data_dir::{DataDirOption, store_failure};

/// What SQLite adds to a database's name for the files that belong to it.
const COMPANIONS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[command(flatten)]
    data_dir: DataDirOption,
}

pub(crate) fn run(Arguments { file, data_dir }: Arguments, console: Console) -> Outcome {
    let data_dir = data_dir.resolve(console)?;
    let database = Config::database_in(&data_dir);
    let about = |key, path: &Path| t!(console.messages, key, path = shown(path));
    let unwritable = |detail: &dyn ToString| {
        let detail = harmless(&detail.to_string());
        anyhow!(t!(console.messages, "backup-unwritable", path = shown(&file), detail = detail))
    };
    if matches!(database.try_exists(), Ok(false)) {
        bail!(about("backup-nothing", &data_dir));
    }
    if file.is_dir() {
        bail!(about("backup-is-folder", &file));
    }
    let folder = folder_of(&file).map_err(|error| unwritable(&error))?;
    let target = folder.join(file.file_name().unwrap_or_default());
    if is_part_of(&database, &target) {
        bail!(about("backup-is-live", &file));
    }
    let is_precious = |found: std::fs::Metadata| {
        let is_spare = found.len() == 0 && data_dir.canonicalize().is_ok_and(|it| it != folder);
        !found.is_file() || !(is_spare || Store::is_backup(&target))
    };
    if target.metadata().is_ok_and(is_precious) {
        bail!(about("backup-in-the-way", &file));
    }

    crate::process::outlive_size_limit()?;
    // The earlier backup gives way only to a whole and checked one.
    let draft = tempfile::NamedTempFile::new_in(&folder).map_err(|error| unwritable(&error))?;
    Store::back_up(&database, draft.path()).map_err(|error| match error {
        StoreError::Full => store_failure(&error, &file, console),
        StoreError::Unavailable(detail) => anyhow!(t!(
            console.messages,
            "backup-failed",
            database = shown(&database),
            path = shown(&file),
            detail = harmless(&detail)
        )),
        _ => store_failure(&error, &database, console),
    })?;
    draft.as_file().sync_all().map_err(|error| unwritable(&error))?;
    draft.persist(&target).map_err(|failure| unwritable(&failure.error))?;
    writeln!(io::stdout(), "{}", about("backup-done", &file))?;
    Ok(ExitCode::SUCCESS)
}

fn shown(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}

fn folder_of(file: &Path) -> io::Result<PathBuf> {
    std::path::absolute(file)?.parent().ok_or(io::ErrorKind::NotFound)?.canonicalize()
}

/// Whether `target`, whose folder is canonical, names one of the database's own files.
fn is_part_of(database: &Path, target: &Path) -> bool {
    let Ok(database) = database.canonicalize() else { return false };
    let target = target.canonicalize().unwrap_or_else(|_| target.into());
    COMPANIONS.iter().any(|ending| {
        let mut companion = database.clone().into_os_string();
        companion.push(ending);
        companion.eq_ignore_ascii_case(&target)
    })
}
