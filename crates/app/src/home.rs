//! A browser's worker as the service's home.

use std::time::Duration;

use futures_util::future::BoxFuture;
use js_sys::{Array, Promise, Reflect, Uint8Array};
use send_wrapper::SendWrapper;
use slovoteka_lexicon::builtin::Data;
use slovoteka_service::search::{Finding, Job};
use slovoteka_service::{Code, Error, Home};
use slovoteka_store::{Patch, Store, StoreError};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::platform::{self, Platform};

/// The service wants `Send`, and JavaScript's values are not. A worker has one thread, so the
/// wrappers' checks never fail.
pub(crate) struct WorkerHome {
    platform: SendWrapper<Platform>,
    store: Store,
}

impl WorkerHome {
    pub(crate) fn open(platform: Platform, database: Vec<u8>) -> Result<Self, StoreError> {
        let keeper = SendWrapper::new(platform.clone());
        let store =
            Store::mirrored(database, platform::calendar_time, move |patch| keep(&keeper, patch))?;
        Ok(Self { platform: SendWrapper::new(platform), store })
    }
}

fn keep(platform: &Platform, patch: Patch) {
    let block =
        |(offset, bytes): (usize, &[u8])| Array::of2(&offset.into(), &Uint8Array::from(bytes));
    let kept = JsFuture::from(platform.keep(patch.blocks().map(block).collect(), patch.length()));
    spawn_local(async move { patch.settle(kept.await.map(drop).map_err(|it| store_error(&it))) });
}

fn store_error(error: &JsValue) -> StoreError {
    match Reflect::get(error, &"name".into()).ok().and_then(|name| name.as_string()) {
        Some(name) if name == "QuotaExceededError" => StoreError::Full,
        name => StoreError::Unavailable(name.unwrap_or_default()),
    }
}

/// A search that is abandoned if this is dropped before it ends.
struct Searching<'a> {
    platform: &'a Platform,
    unfinished: Option<Promise>,
}

impl Drop for Searching<'_> {
    fn drop(&mut self) {
        self.unfinished.iter().for_each(|search| self.platform.abandon(search));
    }
}

impl Home for WorkerHome {
    fn now(&self) -> Duration {
        platform::uptime()
    }

    fn calendar_time(&self) -> Duration {
        platform::calendar_time()
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        let woken = JsFuture::from(self.platform.sleep((time.as_secs_f64() * 1e3).ceil()));
        Box::pin(SendWrapper::new(async { drop(woken.await) }))
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        spawn_local(task);
    }

    fn search(&self, job: Job) -> BoxFuture<'_, Result<Finding, Error>> {
        Box::pin(SendWrapper::new(async move {
            let search =
                self.platform.search(&serde_json::to_string(&job).or(Err(Code::Internal))?);
            let mut searching =
                Searching { platform: &self.platform, unfinished: Some(search.clone()) };
            let found = JsFuture::from(search).await.ok().and_then(|found| found.as_string());
            searching.unfinished = None;
            let found: Option<Result<_, Code>> =
                found.and_then(|it| serde_json::from_str(&it).ok());
            Ok(found.ok_or(Code::Internal)??)
        }))
    }

    fn store(&self) -> Option<&Store> {
        Some(&self.store)
    }

    fn load(&self, data: Data) -> BoxFuture<'_, Result<(), Error>> {
        Box::pin(SendWrapper::new(self.platform.supply(data)))
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        platform::fill_random(bytes);
    }
}
