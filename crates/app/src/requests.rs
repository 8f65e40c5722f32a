//! The worker that answers a page's requests.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderMap, Request, header};
use futures_util::StreamExt;
use futures_util::future::{AbortHandle, abortable};
use js_sys::{Array, Uint8Array};
use slovoteka_api::{Client, Limit, Permit, Refused, Routes};
use slovoteka_lexicon::Language;
use slovoteka_service::view::Origins;
use slovoteka_service::{Code, Service, Settings};
use slovoteka_store::StoreError;
use tower_service::Service as _;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::home::WorkerHome;
use crate::platform::Platform;

/// Whoever holds the device is the owner, so there is nobody to keep this from.
const OWNER_SECRET: &str = "device";

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Sink {
  head(status: number, headers: [string, string][]): void;
  chunk(bytes: Uint8Array): void;
  end(): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    /// Takes an answer piece by piece.
    #[wasm_bindgen(typescript_type = "Sink")]
    pub type Sink;
    #[wasm_bindgen(method)]
    fn head(this: &Sink, status: u16, headers: Array);
    #[wasm_bindgen(method)]
    fn chunk(this: &Sink, bytes: Uint8Array);
    #[wasm_bindgen(method)]
    fn end(this: &Sink);
}

/// The one person at the device. No limit holds them, and their links lead to the site.
struct Holder {
    hangman_page: String,
}

impl Client for Holder {
    fn take(&self, _: Limit) -> Result<Permit, Duration> {
        Ok(Box::new(()))
    }

    fn origins(&self, _: &HeaderMap) -> Origins {
        Origins::of_site(self.hangman_page.clone())
    }
}

/// The routes of the API, on a database in memory.
#[wasm_bindgen]
pub struct App {
    router: Router,
    owner_cookie: String,
    holder: Arc<dyn Client>,
}

/// A request in progress. Freeing it hangs up.
#[wasm_bindgen]
pub struct Call(AbortHandle);

impl Drop for Call {
    fn drop(&mut self) {
        self.0.abort();
    }
}

#[wasm_bindgen]
impl App {
    /// Opens `database`, which is empty on a first visit. `hangman_page` is the whole address of
    /// that page, and a `seed` makes the draws repeat.
    ///
    /// It throws `"newer"` or `"damaged"` for a database that it cannot use, and leaves that alone.
    #[wasm_bindgen(constructor)]
    pub fn new(
        platform: Platform,
        database: Vec<u8>,
        hangman_page: String,
        seed: Option<u64>,
    ) -> Result<Self, JsValue> {
        let cause = |error| if error == StoreError::Newer { "newer" } else { "damaged" };
        let home = WorkerHome::open(platform, database).map_err(cause)?;
        let mut settings = Settings::new(Language::default());
        (settings.owner_secret, settings.seed) = (Some(OWNER_SECRET.into()), seed);
        let service = Service::new(Arc::new(home), settings);
        let tended = service.clone();
        spawn_local(async move { tended.tend().await });
        Ok(Self {
            owner_cookie: format!("{}={OWNER_SECRET}", slovoteka_api::owner_cookie(&service)),
            holder: Arc::new(Holder { hangman_page }),
            router: slovoteka_api::router(Routes::default(), slovoteka_pages::rules_text)
                .fallback(async || Refused::from(Code::NotFound))
                .with_state(service),
        })
    }

    /// Answers into `sink` as the server would answer its owner, in `language`.
    pub fn request(
        &self,
        method: &str,
        path: &str,
        language: &str,
        token: Option<String>,
        body: Vec<u8>,
        sink: Sink,
    ) -> Result<Call, JsError> {
        let mut request =
            Request::builder().method(method).uri(path).extension(self.holder.clone());
        request = request.header(header::COOKIE, &self.owner_cookie);
        request = request.header(header::ACCEPT_LANGUAGE, language);
        if let Some(token) = token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let (answering, handle) =
            abortable(answer(self.router.clone(), request.body(body.into())?, sink));
        spawn_local(async { answering.await.unwrap_or_default() });
        Ok(Call(handle))
    }
}

async fn answer(mut router: Router, request: Request<Body>, sink: Sink) {
    let language = slovoteka_api::language(request.headers());
    let Ok(response) = router.call(request).await;
    let (head, body) = slovoteka_api::explained(response, language).into_parts();
    let headers = head.headers.iter().filter_map(|(name, value)| {
        Some(Array::of2(&name.as_str().into(), &value.to_str().ok()?.into()))
    });
    sink.head(head.status.as_u16(), headers.collect());
    let mut chunks = body.into_data_stream();
    while let Some(Ok(bytes)) = chunks.next().await {
        sink.chunk(bytes.as_ref().into());
    }
    sink.end();
}
