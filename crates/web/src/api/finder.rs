//! Finding words and moves.

mod doubts;
mod moves;
mod words;

use super::Routes;

pub(super) fn routes() -> Routes {
    words::routes().merge(moves::routes())
}
