//! The worker that searches.

use std::rc::Rc;

use js_sys::Promise;
use slovoteka_service::search::{Finding, Job, Searcher};
use slovoteka_service::{Code, Error};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use crate::platform::{self, Loader};

/// Runs the jobs that an [`App`](crate::App) sends, and keeps their word graphs.
#[wasm_bindgen]
pub struct Searches(Rc<(Searcher, Loader)>);

#[wasm_bindgen]
impl Searches {
    /// It loads and builds nothing until a job needs it.
    #[wasm_bindgen(constructor)]
    pub fn new(loader: Loader) -> Self {
        Self(Rc::new((Searcher::new(platform::uptime, |_, work| work()), loader)))
    }

    /// The answer to `job`, for the app that sent it.
    #[wasm_bindgen(unchecked_return_type = "Promise<string>")]
    pub fn search(&self, job: String) -> Promise {
        let parts = self.0.clone();
        future_to_promise(async move {
            let found = search(&parts.0, &parts.1, &job).await.map_err(|error| error.code());
            Ok(serde_json::to_string(&found).map_err(JsError::from)?.into())
        })
    }
}

async fn search(searcher: &Searcher, loader: &Loader, job: &str) -> Result<Finding, Error> {
    let job: Job = serde_json::from_str(job).or(Err(Code::Internal))?;
    for data in job.data().into_iter().filter(|data| !data.is_present()) {
        loader.supply(data).await?;
    }
    searcher.search(job).await
}
