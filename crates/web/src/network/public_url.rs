//! The address of a proxy in front of the server.

use std::fmt;
use std::str::FromStr;

use axum::http::Uri;

/// An origin such as `https://games.example.org`, written as browsers write it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    is_secure: bool,
    host: String,
    /// `None` for the scheme's usual port.
    port: Option<u16>,
}

/// The text is not `http://` or `https://`, a host and an optional port.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected http(s)://HOST[:PORT], with no path")]
pub struct BadPublicUrl;

impl PublicUrl {
    pub(super) fn is_secure(&self) -> bool {
        self.is_secure
    }

    pub(super) fn host(&self) -> &str {
        &self.host
    }

    /// What a browser puts in `Host`.
    pub(super) fn authority(&self) -> String {
        self.port.map_or_else(|| self.host.clone(), |port| format!("{}:{port}", self.host))
    }
}

impl FromStr for PublicUrl {
    type Err = BadPublicUrl;

    fn from_str(text: &str) -> Result<Self, BadPublicUrl> {
        let text = text.to_ascii_lowercase();
        let uri: Uri = text.parse().map_err(|_| BadPublicUrl)?;
        let (scheme, host) = uri.scheme_str().zip(uri.host()).ok_or(BadPublicUrl)?;
        let (is_secure, usual_port) = match scheme {
            "http" => (false, 80),
            "https" => (true, 443),
            _ => return Err(BadPublicUrl),
        };
        let written_port = uri.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
        let is_bare = text.trim_end_matches('/') == format!("{scheme}://{host}{written_port}");
        let port = uri.port_u16().filter(|&port| port != usual_port);
        let url = Self { is_secure, host: host.into(), port };
        (is_bare && !host.is_empty()).then_some(url).ok_or(BadPublicUrl)
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", if self.is_secure { "https" } else { "http" }, self.authority())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_origin_will_do() {
        let read = |text: &str| text.parse::<PublicUrl>().map(|url| url.to_string()).ok();
        assert_eq!(read("HTTPS://Games.test:443/").unwrap(), "https://games.test");
        assert_eq!(read("http://[::1]:443").unwrap(), "http://[::1]:443");
        for tail in ["/erudit", "?a", "#a", ":99999", "@b.test"] {
            assert_eq!(read(&format!("https://a.test{tail}")), None, "{tail}");
        }
        for text in ["", "a.test", "ftp://a.test", "https://", "https://:80", "https://игра.рф"]
        {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
