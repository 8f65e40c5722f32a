//! Whom a request counts against.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

/// An IPv4 address, or the /64 of an IPv6 address, since one home gets the whole of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl Client {
    pub(crate) fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }

    /// The address that the proxy added. Those before it are the visitor's own claims.
    pub(crate) fn forwarded(headers: &HeaderMap) -> Option<Self> {
        let line = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
        let last = str::from_utf8(line.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
        let address = last.parse().or_else(|_| last.parse().map(|it: SocketAddr| it.ip()));
        address.ok().map(Self::at)
    }
}

impl fmt::Display for Client {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.0, if self.0.is_ipv6() { "/64" } else { "" })
    }
}

/// Whether `address` is on this machine or on a private network.
pub(super) fn is_nearby(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    }
}
