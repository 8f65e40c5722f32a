//! Where the server listens, and the addresses by which other devices reach it.

mod interfaces;
mod listener;
mod names;
mod public_url;

use std::net::SocketAddr;

use axum::http::{HeaderMap, header};
use slovoteka_service::view::Origins;

pub(crate) use self::listener::{Listener, Reach, bind};
pub(crate) use self::names::Names;
pub use self::public_url::{BadPublicUrl, PublicUrl};

pub(crate) struct Network {
    pub(crate) listener: Listener,
    pub(crate) names: Names,
}

impl Network {
    pub(crate) fn new(listener: Listener, public_url: Option<PublicUrl>) -> Self {
        Self { listener, names: Names::new(public_url) }
    }

    /// The origins to offer to whoever sent `headers`.
    pub(crate) fn origins(&self, headers: &HeaderMap) -> Origins {
        let public = self.names.public_url().map(PublicUrl::to_string);
        let mut urls: Vec<_> = public.into_iter().chain(self.lan_urls()).collect();
        let reachable = !urls.is_empty() || self.listener.is_open();
        if urls.is_empty() {
            let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
            let host = host.map_or_else(|| self.listener.address().to_string(), str::to_owned);
            urls.push(format!("http://{host}"));
        }
        Origins::new(urls, reachable)
    }

    /// The server's origins on the local network, the likeliest first. None while it is closed.
    pub(crate) fn lan_urls(&self) -> Vec<String> {
        let bound = self.listener.address();
        let addresses = match bound.ip() {
            ip if ip.is_loopback() => Vec::new(),
            ip if ip.is_unspecified() => interfaces::addresses(ip.is_ipv6()),
            ip => vec![ip],
        };
        let url = |ip| format!("http://{}", SocketAddr::new(ip, bound.port()));
        addresses.into_iter().map(url).collect()
    }
}
