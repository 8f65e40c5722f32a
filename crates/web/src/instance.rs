//! The data folder's private file: the owner's secret and the last address.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::token;

const FILE: &str = "instance.json";

/// Where a server can be opened.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Address {
    socket: SocketAddr,
    owner_secret: Option<String>,
}

impl Address {
    pub(crate) fn new(mut socket: SocketAddr, owner_secret: Option<String>) -> Self {
        if socket.ip().is_unspecified() {
            socket.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Self { socket, owner_secret }
    }

    /// The address of the server that last used `data_dir`.
    pub fn last_in(data_dir: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(data_dir.join(FILE)).ok()?).ok()
    }

    /// The main menu, as `http://HOST:PORT`.
    pub fn url(&self) -> String {
        format!("http://{}", self.socket)
    }

    /// The link that makes a browser the owner's. It is the plain address for a server whose
    /// secret is not ours.
    pub fn owner_url(&self) -> String {
        let launch = self.owner_secret.iter().map(|secret| format!("/launch?key={secret}"));
        self.url() + &launch.collect::<String>()
    }

    pub(crate) fn socket(&self) -> SocketAddr {
        self.socket
    }

    /// The secret of the `last` run, so that the owner's browser stays the owner's.
    pub(crate) fn secret_after(last: Option<Self>) -> String {
        last.and_then(|last| last.owner_secret).unwrap_or_else(token::secret)
    }

    pub(crate) fn save_in(&self, data_dir: &Path) -> io::Result<()> {
        replace_file(&data_dir.join(FILE), &serde_json::to_vec(self)?)
    }
}

/// Takes the folder for this process while the file lives. Gives `None` if another has it.
pub(crate) fn lock(data_dir: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(data_dir)?;
    let file = private().open(data_dir.join("server.lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Writes a private file so that a reader sees the old content or the new, never a part.
pub(crate) fn replace_file(path: &Path, content: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("new");
    private().truncate(true).open(&draft)?.write_all(content)?;
    fs::rename(draft, path)
}

fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.create(true).write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
