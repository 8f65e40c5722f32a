//! The largest files that may be sent. The routes enforce them, and the pages check them first.

/// A word file for Erudit.
pub const MAX_LIST_BYTES: usize = 16 << 20;
/// A teacher's word file.
pub const MAX_CLASS_BYTES: usize = 256 << 10;
/// Room for a class's list at its longest, as JSON or inside a link.
pub const MAX_CLASS_JSON_BYTES: usize = 1 << 20;
/// Room for the most house words at their longest, in any encoding.
pub const MAX_HOUSE_BYTES: usize = 4 << 20;
/// A saved game, with its word list.
pub const MAX_GAME_BYTES: usize = 2 * MAX_LIST_BYTES;
/// The longest game. Only the owner may bring a long word list with one.
pub const MAX_GUEST_GAME_BYTES: usize = 2 << 20;
/// A backup.
pub const MAX_BACKUP_BYTES: usize = 256 << 20;
