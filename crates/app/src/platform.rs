//! What the workers' scripts do for Rust.

use std::time::Duration;

use js_sys::{Array, Promise, Uint8Array};
use slovoteka_lexicon::builtin::Data;
use slovoteka_service::{Code, Error};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Loader {
  /** A file of the lexicon's data. */
  load(name: string): Promise<Uint8Array>;
}
export interface Platform extends Loader {
  sleep(milliseconds: number): Promise<void>;
  /** What `Searches.search` makes of the job. */
  search(job: string): Promise<string>;
  /** Nobody waits any more for a search that was not finished. */
  abandon(search: Promise<string>): void;
  /** Durably writes each block at its offset and cuts the database to `length`, all or nothing. */
  keep(blocks: [offset: number, bytes: Uint8Array][], length: number): Promise<void>;
}
"#;

#[wasm_bindgen]
extern "C" {
    /// Fetches built-in data.
    #[wasm_bindgen(typescript_type = "Loader")]
    #[derive(Clone)]
    pub type Loader;
    #[wasm_bindgen(method)]
    fn load(this: &Loader, name: &str) -> Promise;

    /// All that the service's worker needs.
    #[wasm_bindgen(typescript_type = "Platform", extends = Loader)]
    #[derive(Clone)]
    pub type Platform;
    #[wasm_bindgen(method)]
    pub(crate) fn sleep(this: &Platform, milliseconds: f64) -> Promise;
    #[wasm_bindgen(method)]
    pub(crate) fn search(this: &Platform, job: &str) -> Promise;
    #[wasm_bindgen(method)]
    pub(crate) fn abandon(this: &Platform, search: &Promise);
    #[wasm_bindgen(method)]
    pub(crate) fn keep(this: &Platform, blocks: Array, length: usize) -> Promise;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    pub(crate) fn fill_random(bytes: &mut [u8]);
}

pub(crate) fn uptime() -> Duration {
    Duration::from_secs_f64(performance_now() / 1e3)
}

pub(crate) fn calendar_time() -> Duration {
    Duration::from_millis(js_sys::Date::now() as u64)
}

impl Loader {
    pub(crate) async fn supply(&self, data: Data) -> Result<(), Error> {
        let bytes = JsFuture::from(self.load(data.file_name())).await;
        let bytes = Uint8Array::from(bytes.map_err(|_| Code::NotDownloaded)?).to_vec();
        Ok(data.supply(bytes).map_err(|_| Code::NotDownloaded)?)
    }
}
