//! Finding words and moves.

use super::Routes;

pub(super) fn routes() -> Routes {
    Routes::new()
}
