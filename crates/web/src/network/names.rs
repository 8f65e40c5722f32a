//! The names that the server answers to.
//!
//! Any site can make a browser call this machine, under its own name too if it rebinds that name.
//! So a name is ours only if no stranger's DNS can give it out.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};

use super::PublicUrl;

pub(crate) struct Names {
    /// The machine's name, whole and without its domain.
    machine: Vec<String>,
    public_url: Option<PublicUrl>,
}

impl Names {
    pub(super) fn new(public_url: Option<PublicUrl>) -> Self {
        let name = hostname::get().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let short = name.split('.').next().unwrap_or_default().to_owned();
        let machine = [name, short].into_iter().filter(|name| !name.is_empty()).collect();
        Self { machine, public_url }
    }

    pub(crate) fn public_url(&self) -> Option<&PublicUrl> {
        self.public_url.as_ref()
    }

    /// Whether a request calls the server by a name of its own, and comes from no other site.
    pub(crate) fn admit(&self, headers: &HeaderMap) -> bool {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let Some(host) = text(header::HOST) else { return false };
        let is_our_origin = |origin: &str| {
            // A proxy may have put its own idea of the server's address in `Host`.
            self.public_url.as_ref().is_some_and(|url| url.to_string() == origin)
                || (origin.strip_prefix("http://") == Some(host) && !self.is_over_tls(headers))
        };
        text(header::ORIGIN).is_none_or(is_our_origin)
            && host.parse::<Authority>().is_ok_and(|authority| self.is_ours(authority.host()))
    }

    /// Whether the browser sent a request to the public URL's `https://`.
    pub(crate) fn is_over_tls(&self, headers: &HeaderMap) -> bool {
        let says = |name, text: &str| {
            headers.get(name).is_some_and(|it| it.as_bytes().eq_ignore_ascii_case(text.as_bytes()))
        };
        self.public_url.as_ref().is_some_and(|url| {
            url.is_secure()
                && (says("host", &url.authority()) || says("x-forwarded-proto", "https"))
        })
    }

    fn is_ours(&self, host: &str) -> bool {
        let name = host.strip_suffix('.').unwrap_or(host).to_ascii_lowercase();
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || name == "localhost"
            || [".localhost", ".local"].iter().any(|zone| name.ends_with(zone))
            || self.machine.contains(&name)
            || self.public_url.as_ref().is_some_and(|url| url.host().trim_end_matches('.') == name)
    }
}
