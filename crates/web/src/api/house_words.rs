//! The words that the owner keeps and bans.

use super::Routes;

pub(super) fn routes() -> Routes {
    Routes::new()
}
