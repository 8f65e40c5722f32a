//! The site in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

/// Marks a folder as one that a later build may replace. It also keeps GitHub Pages from running
/// the site through Jekyll.
const MARK: &str = ".nojekyll";

#[derive(Default)]
pub(crate) struct Files(BTreeMap<String, Vec<u8>>);

pub(crate) fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Files {
    pub(crate) fn add(&mut self, path: impl Into<String>, content: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), content.into());
    }

    pub(crate) fn remove(&mut self, path: &str) {
        self.0.remove(path);
    }

    pub(crate) fn add_folder(&mut self, folder: &Path) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            self.add(entry.file_name().to_string_lossy(), fs::read(entry.path())?);
        }
        Ok(())
    }

    pub(crate) fn add_under(&mut self, folder: &str, files: Self) {
        self.0.extend(
            files.0.into_iter().map(|(path, content)| (format!("{folder}/{path}"), content)),
        );
    }

    pub(crate) fn fingerprint(&self) -> String {
        let parts =
            self.0.iter().map(|(path, content)| format!("{path} {}\n", fingerprint(content)));
        fingerprint(parts.collect::<String>().as_bytes())
    }

    /// Each file's hash, in the form that `fetch` checks.
    pub(crate) fn integrities(&self) -> BTreeMap<&str, String> {
        let integrity = |content| format!("sha256-{}", STANDARD.encode(Sha256::digest(content)));
        self.0.iter().map(|(path, content)| (path.as_str(), integrity(content))).collect()
    }

    /// Writes them into `target`, which must be empty or an earlier build.
    pub(crate) fn write(&self, target: &Path) -> Result<()> {
        if fs::read_dir(target).is_ok_and(|mut entries| entries.next().is_some()) {
            let is_ours = target.join(MARK).exists() && target.join("workers").is_dir();
            ensure!(is_ours, "{} holds other files: name an empty folder", target.display());
            // Only what is named after its content goes. Whatever else was put there stays.
            for folder in ["assets", "data", "workers"] {
                fs::remove_dir_all(target.join(folder))?;
            }
        }
        for (path, content) in self.0.iter().chain([(&MARK.into(), &Vec::new())]) {
            let path = target.join(path);
            fs::create_dir_all(path.parent().unwrap_or(target))
                .and_then(|()| fs::write(&path, content))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}
