//! The data folder's private file: the owner's secret, the last address and the network switch.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

const FILE: &str = "instance.json";

/// Where a server can be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    socket: SocketAddr,
    owner_secret: Option<String>,
    /// The owner opened the server to the local network, and a restart is to keep it so.
    #[serde(default)]
    lan: bool,
}

impl Address {
    pub(crate) fn new(mut socket: SocketAddr, owner_secret: Option<String>) -> Self {
        if socket.ip().is_unspecified() {
            socket.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Self { socket, owner_secret, lan: false }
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
}

/// The file of the server that holds the folder.
pub(crate) struct Instance {
    data_dir: PathBuf,
    last: Option<Address>,
    /// That of the last run, so that the owner's browser stays the owner's.
    pub(crate) owner_secret: String,
}

impl Instance {
    pub(crate) fn read(data_dir: &Path) -> Self {
        let last = Address::last_in(data_dir);
        let secret = last.as_ref().and_then(|last| last.owner_secret.clone());
        let owner_secret = secret.unwrap_or_else(new_secret);
        Self { data_dir: data_dir.into(), last, owner_secret }
    }

    pub(crate) fn last_port(&self) -> Option<u16> {
        self.last.as_ref().map(|last| last.socket.port())
    }

    pub(crate) fn remembers_lan(&self) -> bool {
        self.last.as_ref().is_some_and(|last| last.lan)
    }

    /// Writes nothing if nothing has changed, so that a server starts on a full disk too.
    pub(crate) fn save(&mut self, socket: SocketAddr, lan: bool) -> io::Result<Address> {
        let address = Address { lan, ..Address::new(socket, Some(self.owner_secret.clone())) };
        if self.last.as_ref() != Some(&address) {
            replace_file(&self.data_dir.join(FILE), &serde_json::to_vec(&address)?)?;
        }
        Ok(self.last.insert(address).clone())
    }
}

fn new_secret() -> String {
    let mut bytes = [0; 18];
    getrandom::fill(&mut bytes).expect("the system has a random generator");
    URL_SAFE_NO_PAD.encode(bytes)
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
fn replace_file(path: &Path, content: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("new");
    let mut file = private().truncate(true).open(&draft)?;
    file.write_all(content)?;
    file.sync_all()?;
    drop(file);
    fs::rename(draft, path)
}

fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.create(true).write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
