//! Starting a server, or finding the one that already runs.

use std::fs::File;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::file::FileError;
use slovoteka_lexicon::{Language, WordSource};
use slovoteka_service::{Service, Settings};
use slovoteka_store::{Store, StoreError};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::home::ServerHome;
use crate::http::Site;
use crate::instance::{self, Address, Instance};
use crate::limits::Limits;
use crate::network::{self, Listener, Network, Reach};
use crate::{LimitFactor, PublicUrl, http};

const USUAL_PORT: u16 = 7531;
const PROBE_PATIENCE: Duration = Duration::from_millis(300);
const PROBE_PAUSE: Duration = Duration::from_millis(50);
const PROBE_TRIES: usize = 40;

/// How to run a server.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The folder that holds the games.
    pub data_dir: PathBuf,
    /// The word list for new games.
    pub words: WordSource,
    /// Whether `words` was asked for, so that players are told when another list stands in.
    pub words_named: bool,
    /// The rule set that is offered first, and that a request naming none gets.
    pub rules: Option<RuleSet>,
    /// A word file that takes the place of `words` whenever it exists.
    pub optional_words: Option<PathBuf>,
    /// Where to listen. Without it: on loopback, at the last or usual port, or else a free one.
    pub listen: Option<SocketAddr>,
    /// Whether to listen on the local network. Without it: as `listen` says, or as the owner last
    /// chose. `false` also forgets that choice.
    pub lan: Option<bool>,
    /// The address of a proxy in front of the server.
    pub public_url: Option<PublicUrl>,
    /// Scales the limits on clients.
    pub limit_factor: LimitFactor,
    /// Whether a slovoteka with another data folder on the usual port will do instead.
    pub accept_any_running: bool,
    /// Makes the draws repeat from run to run.
    pub seed: Option<u64>,
}

impl Config {
    /// The defaults.
    pub fn new(data_dir: PathBuf, words: WordSource) -> Self {
        Self {
            data_dir,
            words,
            words_named: false,
            rules: None,
            optional_words: None,
            listen: None,
            lan: None,
            public_url: None,
            limit_factor: LimitFactor::default(),
            accept_any_running: false,
            seed: None,
        }
    }

    /// The database file.
    pub fn database(&self) -> PathBuf {
        Self::database_in(&self.data_dir)
    }

    /// The database file of a data folder.
    pub fn database_in(data_dir: &Path) -> PathBuf {
        data_dir.join("slovoteka.db")
    }

    fn settings(&self, instance: &Instance) -> Settings {
        let mut settings = Settings::new(Language::default());
        // A game stores its file's path, which must hold wherever the program is next run.
        settings.words = match &self.words {
            WordSource::File(path) => {
                WordSource::File(std::path::absolute(path).unwrap_or_else(|_| path.clone()))
            }
            builtin => builtin.clone(),
        };
        settings.words_named = self.words_named;
        settings.optional_words = self.optional_words.clone();
        settings.keeps_word_files = true;
        (settings.rules, settings.seed) = (self.rules.clone(), self.seed);
        settings.owner_secret = Some(instance.owner_secret.clone());
        settings
    }
}

/// Why a server did not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LaunchError {
    /// The data folder cannot be made or written.
    #[error("the data folder cannot be used: {0}")]
    DataDir(io::Error),
    /// Another server holds the data folder.
    #[error("another server uses the data folder")]
    DataDirInUse,
    /// The address cannot be listened on.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// The database cannot be opened.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The word file cannot be used.
    #[error(transparent)]
    Words(#[from] FileError),
}

/// What a launch came to.
pub enum Launch {
    /// A new server is listening.
    Started(Server),
    /// One was running already.
    Found(Address),
}

/// A server that is listening, and answers once it is run.
pub struct Server {
    site: Arc<Site>,
    address: Address,
    _lock: File,
}

/// Starts a server, unless one that will do is running.
pub async fn launch(config: Config) -> Result<Launch, LaunchError> {
    let Some(lock) = instance::lock(&config.data_dir).map_err(LaunchError::DataDir)? else {
        return find_running(&config).await.map(Launch::Found).ok_or(LaunchError::DataDirInUse);
    };
    let mut instance = Instance::read(&config.data_dir);
    let usual = SocketAddr::from((Ipv4Addr::LOCALHOST, instance.last_port().unwrap_or(USUAL_PORT)));
    let named = config.listen.unwrap_or(usual);
    let remembers_lan = instance.remembers_lan() && config.lan != Some(false);
    let lan = config.lan.unwrap_or(remembers_lan || !named.ip().is_loopback());
    let reach = Reach::around(named.ip());
    let wanted = SocketAddr::new(reach.ip(lan), named.port());
    let socket = match network::bind(wanted) {
        Err(_) if config.listen.is_none() => {
            if config.accept_any_running && is_slovoteka(usual).await {
                return Ok(Launch::Found(Address::new(usual, None)));
            }
            network::bind((wanted.ip(), 0).into())
        }
        bound => bound,
    };
    let listener = socket
        .and_then(|socket| Listener::new(socket, reach))
        .map_err(|error| LaunchError::Listen(wanted, error))?;

    let store = Store::open(&config.database())?;
    let address = instance.save(listener.address(), remembers_lan).map_err(LaunchError::DataDir)?;
    let service = Service::new(Arc::new(ServerHome::new(store)), config.settings(&instance));
    if let Some(cause) = service.words().await.err().as_ref().and_then(|error| error.word_file()) {
        return Err(cause.clone().into());
    }
    let network = Network::new(listener, config.public_url.clone());
    let limits = Limits::new(config.limit_factor, config.public_url.is_some());
    let site = Arc::new(Site { service, network, limits, instance: instance.into() });
    Ok(Launch::Started(Server { site, address, _lock: lock }))
}

impl Server {
    /// Where it listens.
    pub fn address(&self) -> &Address {
        &self.address
    }

    /// Its addresses on the local network, the likeliest first, or `None` if it is closed to that.
    pub fn lan_urls(&self) -> Option<Vec<String>> {
        self.site.network.listener.is_open().then(|| self.site.network.lan_urls())
    }

    /// Serves until `stop` resolves or the owner quits, then ends the streams and returns.
    pub async fn run_until(self, stop: impl Future<Output = ()>) {
        let site = &self.site;
        let (address, lan) = (site.network.listener.address(), self.lan_urls());
        let urls = lan.as_ref().map(|urls| urls.join(" "));
        tracing::info!(%address, lan = lan.is_some(), urls, "listening");
        let watch_for_stop = async {
            tokio::select! {
                () = stop => site.service.stop(),
                () = site.service.stopped() => {}
                () = site.service.tend() => {}
                () = site.limits.sweep() => {}
            }
        };
        tokio::join!(http::serve(site), watch_for_stop);
        tracing::info!("stopped");
    }
}

/// The server that holds the data folder. It may have only just started, so it gets a moment.
async fn find_running(config: &Config) -> Option<Address> {
    for _ in 0..PROBE_TRIES {
        if let Some(address) = Address::last_in(&config.data_dir)
            && is_slovoteka(address.socket()).await
        {
            let port = address.socket().port();
            return config.listen.is_none_or(|wanted| wanted.port() == port).then_some(address);
        }
        tokio::time::sleep(PROBE_PAUSE).await;
    }
    None
}

async fn is_slovoteka(socket: SocketAddr) -> bool {
    let ask = async {
        let mut stream = TcpStream::connect(socket).await?;
        let request =
            format!("GET /api/health HTTP/1.1\r\nHost: {socket}\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).await?;
        let mut answer = String::new();
        stream.take(4096).read_to_string(&mut answer).await?;
        io::Result::Ok(answer.contains(r#""program":"slovoteka""#))
    };
    matches!(tokio::time::timeout(PROBE_PATIENCE, ask).await, Ok(Ok(true)))
}
