//! A checksum after a backup's last page, where SQLite does not look.
//!
//! SQLite's own check finds a broken structure, but not one changed letter or digit.

use sha2::{Digest, Sha256};

const MARK: &[u8] = b"slovoteka sha256";
const LENGTH: usize = MARK.len() + 32;

/// What to append to a backup's `pages`.
pub(crate) fn of(pages: &[u8]) -> Vec<u8> {
    [MARK, &Sha256::digest(pages)].concat()
}

/// A file's pages, and whether its seal is broken. Backups of format 3 have none, and that of a
/// backup which a server has since used as its database no longer counts.
pub(crate) fn open(file: &[u8]) -> (&[u8], bool) {
    let (pages, seal) = file.split_at(file.len().saturating_sub(LENGTH));
    if !seal.starts_with(MARK) {
        return (file, false);
    }
    let has_log = pages.get(crate::image::LOG_FLAGS) == Some(&[2, 2]);
    (pages, !has_log && seal != of(pages))
}
