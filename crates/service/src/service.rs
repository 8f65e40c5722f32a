//! What every use case shares.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slovoteka_erudit::RuleSet;
use slovoteka_store::Store;
use tokio::sync::watch;

use crate::error::Result;
use crate::lists::Lists;
use crate::notes::Notes;
use crate::tables::Tables;
use crate::words::Words;
use crate::{Home, Settings, token};

/// Both games, in one home. A clone is the same service.
#[derive(Clone)]
pub struct Service(Arc<Parts>);

struct Parts {
    home: Arc<dyn Home>,
    lists: Arc<Lists>,
    tables: Tables,
    notes: Notes,
    rules: Option<RuleSet>,
    owner: Option<token::Hash>,
    seeds: Option<Mutex<ChaCha8Rng>>,
    stopping: watch::Sender<bool>,
}

impl Service {
    /// It reads nothing until it is asked to.
    pub fn new(home: Arc<dyn Home>, settings: Settings) -> Self {
        let lists = Arc::new(Lists::new(home.clone(), &settings));
        Self(Arc::new(Parts {
            tables: Tables::new(home.clone(), lists.clone()),
            notes: Notes::default(),
            home,
            lists,
            rules: settings.rules,
            owner: settings.owner_secret.as_deref().map(token::hash),
            seeds: settings.seed.map(|seed| Mutex::new(ChaCha8Rng::seed_from_u64(seed))),
            stopping: watch::Sender::new(false),
        }))
    }

    /// The rule set that it was started with.
    pub fn rules(&self) -> Option<&RuleSet> {
        self.0.rules.as_ref()
    }

    /// Whether a list was named, or the optional file is there.
    pub fn has_own_words(&self) -> bool {
        !self.lists().is_default()
    }

    /// The list that it was given for Erudit, with the house words applied.
    pub async fn words(&self) -> Result<Arc<Words>> {
        self.lists().given().await
    }

    /// The list that a new game under `rules` gets, and whether it stands in for the given one.
    pub async fn words_for(&self, rules: &RuleSet) -> Result<(Arc<Words>, bool)> {
        self.lists().for_rules(rules).await
    }

    /// Saves the times played and drops the idle games, for as long as it is polled.
    pub async fn tend(&self) {
        self.tables().tend().await;
    }

    /// Resolves once `time` has passed in its home.
    pub fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        self.home().sleep(time)
    }

    /// Ends every stream of states.
    pub fn stop(&self) {
        self.0.stopping.send_replace(true);
    }

    /// Resolves once it has been stopped.
    pub fn stopped(&self) -> impl Future<Output = ()> + use<> {
        let mut stopping = self.0.stopping.subscribe();
        async move {
            // An error means that the service is gone, which is as stopped as it gets.
            let _ = stopping.wait_for(|&stopping| stopping).await;
        }
    }

    /// A name for the owner that gives no secret away, and differs between data folders.
    pub fn owner_tag(&self) -> String {
        token::fingerprint(&self.0.owner.unwrap_or_default())
    }

    pub(crate) fn is_owner_secret(&self, secret: &str) -> bool {
        Some(token::hash(secret)) == self.0.owner
    }

    /// Bytes that only this owner's service can make from `salt`, so that they need not be stored.
    pub(crate) fn derive(&self, salt: u64) -> token::Hash {
        token::hash(&format!("{:?}{salt}", self.0.owner.unwrap_or_default()))
    }

    /// The seed for a new game or round.
    pub(crate) fn next_seed(&self) -> u64 {
        self.0.seeds.as_ref().map_or_else(|| token::seed(self.home()), |it| it.lock().random())
    }

    pub(crate) fn home(&self) -> &dyn Home {
        &*self.0.home
    }

    pub(crate) fn store(&self) -> Result<&Store> {
        self.home().stored()
    }

    pub(crate) fn lists(&self) -> &Lists {
        &self.0.lists
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.0.notes
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.0.tables
    }
}
