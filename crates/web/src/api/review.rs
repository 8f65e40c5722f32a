//! Reviewing games, and GCG files.

use super::Routes;

pub(super) fn routes() -> Routes {
    Routes::new()
}
