//! The addresses by which other devices reach this server.

use axum::http::{HeaderMap, header};

/// Where to send people.
pub(crate) struct Origins {
    /// Whether another device can connect at all.
    pub(crate) reachable: bool,
    /// Each as `http://HOST:PORT`, the likeliest first. There is at least one.
    pub(crate) urls: Vec<String>,
}

pub(crate) struct Network;

impl Network {
    /// The origins to offer to whoever sent `headers`.
    pub(crate) fn origins(&self, headers: &HeaderMap) -> Origins {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        Origins { reachable: false, urls: vec![format!("http://{}", host.unwrap_or_default())] }
    }
}
