//! What every request shares.

use std::io;
use std::sync::Arc;

use axum::http::HeaderMap;
use parking_lot::Mutex;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slovoteka_erudit::RuleSet;
use slovoteka_store::Store;
use tokio::sync::watch;

use crate::http::{bearer, cookie};
use crate::instance::Instance;
use crate::limits::Limits;
use crate::lists::Lists;
use crate::network::{Listener, Network};
use crate::tables::Tables;
use crate::thinkers::Thinkers;
use crate::{Config, token};

pub(crate) type Shared = Arc<App>;

pub(crate) struct App {
    pub(crate) tables: Tables,
    pub(crate) thinkers: Arc<Thinkers>,
    pub(crate) lists: Lists,
    /// The rule set that the server was started with.
    pub(crate) rules: Option<RuleSet>,
    pub(crate) store: Arc<Store>,
    pub(crate) owner: Owner,
    pub(crate) network: Network,
    pub(crate) limits: Limits,
    /// Locked for a whole switch of the network, so that the file tells what the socket does.
    instance: Mutex<Instance>,
    seeds: Option<Mutex<ChaCha8Rng>>,
    stopping: watch::Sender<bool>,
}

impl App {
    pub(crate) fn new(
        config: &Config,
        store: Store,
        listener: Listener,
        instance: Instance,
    ) -> Self {
        let store = Arc::new(store);
        Self {
            tables: Tables::default(),
            thinkers: Arc::new(Thinkers::new()),
            lists: Lists::new(config, store.clone()),
            rules: config.rules.clone(),
            store,
            network: Network::new(listener, config.public_url.clone()),
            limits: Limits::new(config.limit_factor, config.public_url.is_some()),
            owner: Owner::new(&instance.owner_secret),
            instance: Mutex::new(instance),
            seeds: config.seed.map(|seed| Mutex::new(ChaCha8Rng::seed_from_u64(seed))),
            stopping: watch::Sender::new(false),
        }
    }

    /// The seed for a new game.
    pub(crate) fn next_seed(&self) -> u64 {
        self.seeds.as_ref().map_or_else(token::seed, |seeds| seeds.lock().random())
    }

    /// Opens the server to the local network or closes it, now and for later runs. It blocks.
    pub(crate) fn switch_lan(&self, lan: bool) -> io::Result<()> {
        let (mut instance, listener) = (self.instance.lock(), &self.network.listener);
        listener.switch(lan)?;
        tracing::info!(lan, address = %listener.address(), "the network was switched");
        // The switch has happened, and on a full disk it is still worth having.
        if let Err(error) = instance.save(listener.address(), lan) {
            tracing::error!(%error, "the network switch will not outlive a restart");
        }
        Ok(())
    }

    pub(crate) fn stop(&self) {
        self.stopping.send_replace(true);
    }

    pub(crate) fn stopped(&self) -> impl Future<Output = ()> + use<> {
        let mut stopping = self.stopping.subscribe();
        async move {
            // An error means that the app is gone, which is as stopped as it gets.
            let _ = stopping.wait_for(|&stopping| stopping).await;
        }
    }
}

/// Whoever launched the program, known by a secret and not by address: behind a proxy every
/// visitor looks local.
pub(crate) struct Owner {
    hash: token::Hash,
    /// Cookies ignore ports, so two data folders need two names.
    pub(crate) cookie_name: String,
}

impl Owner {
    fn new(secret: &str) -> Self {
        let hash = token::hash(secret);
        Self { hash, cookie_name: format!("slovoteka-owner-{}", token::fingerprint(&hash)) }
    }

    pub(crate) fn has_secret(&self, secret: &str) -> bool {
        token::hash(secret) == self.hash
    }

    /// Bytes that only this data folder can make from `salt`, so that they need not be stored.
    pub(crate) fn derive(&self, salt: u64) -> token::Hash {
        token::hash(&format!("{:?}{salt}", self.hash))
    }

    pub(crate) fn sent(&self, headers: &HeaderMap) -> bool {
        [bearer(headers), cookie(headers, &self.cookie_name)]
            .into_iter()
            .flatten()
            .any(|secret| self.has_secret(secret))
    }
}
