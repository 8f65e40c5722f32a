//! Format 3 kept the last good copy of each word file in a folder beside the database.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::{StoreError, word_lists};

/// Stores the copies that lie beside `database` in `db`, and gives their paths.
pub(crate) fn import(database: &Path, db: &mut Connection) -> Result<Vec<PathBuf>, StoreError> {
    let Ok(folder) = fs::read_dir(database.with_file_name("word-files")) else {
        return Ok(Vec::new());
    };
    let (transaction, mut imported) = (db.transaction()?, Vec::new());
    for entry in folder {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".txt"));
        let Some(file) = name else { continue };
        if !transaction.prepare("SELECT 1 FROM word_files WHERE file = ?")?.exists([file])? {
            word_lists::keep_file(&transaction, file, "", &fs::read_to_string(&path)?)?;
        }
        imported.push(path);
    }
    transaction.commit()?;
    Ok(imported)
}

/// Moves them into `db`. What cannot be moved now stays, and is tried at the next start.
pub(crate) fn migrate(database: &Path, db: &mut Connection) {
    let Ok(imported) = import(database, db) else { return };
    imported.iter().for_each(|path| drop(fs::remove_file(path)));
    drop(fs::remove_dir(database.with_file_name("word-files")));
}
