//! The local network, proxies and logs.
