//! Following a game as it is played.

use super::Viewer;
use crate::tables::Watcher;
use crate::view::GameView;

/// The states of a game. For as long as this lives, its viewer is there and its time played runs.
pub struct Following {
    viewer: Viewer,
    watcher: Watcher,
}

impl Viewer {
    /// Starts with the current state.
    pub fn follow(self) -> Following {
        Following { watcher: self.table.watch(self.token), viewer: self }
    }
}

impl Following {
    /// The latest state, once there is one not yet seen. None once the token no longer holds.
    /// Nothing is lost if the wait is given up.
    pub async fn next(&mut self) -> Option<GameView> {
        self.viewer.view(&*self.watcher.next().await?).ok()
    }
}
