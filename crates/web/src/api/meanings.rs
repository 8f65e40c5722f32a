//! What words mean.

use super::Routes;

pub(super) fn routes() -> Routes {
    Routes::new()
}
