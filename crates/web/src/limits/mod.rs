//! How much one client may ask. The figures are stated in `docs/hosting.md`.

mod client;
mod slots;

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use slovoteka_api::{Limit, Permit};

pub(crate) use self::client::Client;
use self::slots::Slots;

const REQUESTS_A_SECOND: f64 = 500.0;
const REQUEST_BURST: f64 = 5_000.0;
const GAMES_A_SECOND: f64 = 0.2;
const GAME_BURST: f64 = 300.0;
const ROUNDS_A_SECOND: f64 = 2.0;
const ROUND_BURST: f64 = 3_000.0;
const STREAMS: f64 = 500.0;
const CONNECTIONS: f64 = 2_000.0;
const CONNECTIONS_IN_ALL: f64 = 10_000.0;
/// Nobody knows when a stream will close, so this is only a sensible pause.
const STREAM_RETRY: Duration = Duration::from_secs(5);
const SWEEPING_PERIOD: Duration = Duration::from_secs(60);

/// What every limit on rates and counts is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LimitFactor(f64);

/// The text is no number from 0.01 to 10,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a number from 0.01 to 10000")]
pub struct BadLimitFactor;

impl Default for LimitFactor {
    fn default() -> Self {
        Self(1.0)
    }
}

impl FromStr for LimitFactor {
    type Err = BadLimitFactor;

    fn from_str(text: &str) -> Result<Self, BadLimitFactor> {
        let factor = text.parse().ok().filter(|factor| (0.01..=10_000.0).contains(factor));
        factor.map(Self).ok_or(BadLimitFactor)
    }
}

pub(crate) struct Limits {
    pub(crate) requests: Rate,
    games: Rate,
    rounds: Rate,
    streams: Slots<Client>,
    connections: Slots<Client>,
    all_connections: Slots<()>,
    behind_proxy: bool,
}

impl Limits {
    pub(crate) fn new(LimitFactor(factor): LimitFactor, behind_proxy: bool) -> Self {
        let count = |usual: f64| (usual * factor).round() as u32;
        Self {
            requests: Rate::new(REQUESTS_A_SECOND * factor, count(REQUEST_BURST)),
            games: Rate::new(GAMES_A_SECOND * factor, count(GAME_BURST)),
            rounds: Rate::new(ROUNDS_A_SECOND * factor, count(ROUND_BURST)),
            streams: Slots::new(count(STREAMS)),
            connections: Slots::new(count(CONNECTIONS)),
            all_connections: Slots::new(count(CONNECTIONS_IN_ALL)),
            behind_proxy,
        }
    }

    /// Whether `peer` may say whom it forwards for.
    pub(crate) fn is_proxy(&self, peer: IpAddr) -> bool {
        self.behind_proxy && client::is_nearby(peer)
    }

    /// Counts one more against `limit`, or says how long to wait.
    pub(crate) fn take(&self, client: Client, limit: Limit) -> Result<Permit, Duration> {
        match limit {
            Limit::Streams => Ok(Box::new(self.streams.take(client).ok_or(STREAM_RETRY)?)),
            Limit::Rounds => Ok(Box::new(self.rounds.spend(client)?)),
            _ => Ok(Box::new(self.games.spend(client)?)),
        }
    }

    /// What to hold for as long as a connection from `peer` is open.
    pub(crate) fn connect(&self, peer: IpAddr) -> Option<impl Send + use<>> {
        // A proxy's connections are those of all its visitors.
        let own = match self.is_proxy(peer) {
            true => None,
            false => Some(self.connections.take(Client::at(peer))?),
        };
        Some((own, self.all_connections.take(())?))
    }

    /// Forgets the clients that have been quiet, for as long as it is polled.
    pub(crate) async fn sweep(&self) {
        loop {
            tokio::time::sleep(SWEEPING_PERIOD).await;
            for Rate(buckets) in [&self.requests, &self.games, &self.rounds] {
                buckets.retain_recent();
                buckets.shrink_to_fit();
            }
        }
    }
}

/// For each client, a burst that refills steadily.
pub(crate) struct Rate(DefaultKeyedRateLimiter<Client>);

impl Rate {
    fn new(a_second: f64, burst: u32) -> Self {
        let quota = Quota::with_period(Duration::from_secs_f64(1.0 / a_second))
            .expect("the largest factor leaves a period above zero")
            .allow_burst(NonZeroU32::new(burst).unwrap_or(NonZeroU32::MIN));
        Self(RateLimiter::keyed(quota))
    }

    /// Counts one more, or says how long to wait.
    pub(crate) fn spend(&self, client: Client) -> Result<(), Duration> {
        self.0.check_key(&client).map_err(|until| until.wait_time_from(self.0.clock().now()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn connections_are_capped_for_each_address_and_in_all() {
        let limits = Limits::new("0.01".parse().unwrap(), false);
        let fill = |last: u8| -> Vec<_> {
            std::iter::from_fn(|| limits.connect([192, 0, 2, last].into())).take(999).collect()
        };
        let mut held: Vec<_> = (1..=6).map(fill).collect();
        assert_eq!(held.iter().map(Vec::len).collect::<Vec<_>>(), [20, 20, 20, 20, 20, 0]);
        held[0].truncate(17);
        assert_eq!(fill(6).len(), 3);
    }

    #[test]
    fn only_a_nearby_peer_can_be_the_proxy() {
        let (direct, proxied) = [false, true].map(|it| Limits::new(LimitFactor(1e4), it)).into();
        for peer in ["127.0.0.1", "::1", "10.1.2.3", "::ffff:172.17.0.1", "fd00::1"] {
            let peer = peer.parse().unwrap();
            assert!(proxied.is_proxy(peer) && !direct.is_proxy(peer), "{peer}");
        }
        for peer in ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1"] {
            assert!(!proxied.is_proxy(peer.parse().unwrap()), "{peer}");
        }
    }
}
