//! This machine's addresses, and which of them a phone at home can likeliest reach.

use std::net::IpAddr;

use if_addrs::IfOperStatus;

/// How the names of bridges and tunnels begin on Linux and macOS.
const VIRTUAL_PREFIXES: &[&str] = &[
    "br-", "bridge", "cni", "docker", "flannel", "ipsec", "lxc", "lxd", "podman", "ppp", "tap",
    "tun", "utun", "vbox", "veth", "virbr", "vnic", "wg", "zt",
];
/// What they hold anywhere, as Windows names them after their products.
const VIRTUAL_WORDS: &[&str] =
    &["hamachi", "tailscale", "virtual", "vmnet", "vpn", "wireguard", "wsl", "zerotier"];

struct Candidate {
    interface: String,
    ip: IpAddr,
    is_tunnel: bool,
}

/// The addresses of the interfaces that are up, the likeliest first.
pub(super) fn addresses(with_ipv6: bool) -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs()
        .inspect_err(|error| tracing::warn!(%error, "the network interfaces cannot be listed"))
        .unwrap_or_default();
    let usable = interfaces.into_iter().filter(|interface| {
        let is_down = interface.oper_status == IfOperStatus::Down;
        !is_down && (with_ipv6 || interface.ip().is_ipv4())
    });
    ranked(usable.map(|it| Candidate { ip: it.ip(), is_tunnel: it.is_p2p(), interface: it.name }))
}

fn ranked(candidates: impl Iterator<Item = Candidate>) -> Vec<IpAddr> {
    let mut ranks: Vec<_> = candidates.filter_map(|it| Some((it.rank()?, it.ip))).collect();
    ranks.sort_by_key(|&(rank, _)| rank);
    let mut addresses = Vec::new();
    for (_, ip) in ranks {
        if !addresses.contains(&ip) {
            addresses.push(ip);
        }
    }
    addresses
}

impl Candidate {
    /// Less is likelier. `None` is an address that no link can carry to another device.
    fn rank(&self) -> Option<(bool, u8)> {
        let range = match self.ip {
            ip if ip.is_loopback() => return None,
            IpAddr::V6(ip) if ip.is_unicast_link_local() => return None,
            IpAddr::V4(ip) if ip.is_link_local() => 5,
            IpAddr::V4(ip) => match ip.octets() {
                // VirtualBox's own network, which Windows calls plain "Ethernet 2".
                [192, 168, 56, _] => 3,
                [192, 168, ..] => 0,
                [10, ..] => 1,
                _ if ip.is_private() => 2,
                _ => 3,
            },
            IpAddr::V6(_) => 4,
        };
        Some((self.is_virtual(), range))
    }

    fn is_virtual(&self) -> bool {
        let name = self.interface.to_lowercase();
        self.is_tunnel
            || VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
            || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(interfaces: &[(&str, &str)]) -> Vec<String> {
        let candidates = interfaces.iter().map(|&(name, ip)| Candidate {
            interface: name.into(),
            ip: ip.parse().unwrap(),
            is_tunnel: name == "office",
        });
        ranked(candidates).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_home_network_comes_before_bridges_and_tunnels() {
        let linux = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("virbr0", "192.168.122.1"),
            ("office", "10.8.0.2"),
            ("wlp3s0", "fe80::1"),
            ("wlp3s0", "10.0.0.7"),
        ];
        assert_eq!(order(&linux), ["10.0.0.7", "192.168.122.1", "10.8.0.2", "172.17.0.1"]);
        let windows = [
            ("vEthernet (WSL)", "192.168.80.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("Ethernet", "169.254.3.4"),
            ("Беспроводная сеть", "192.168.1.5"),
        ];
        assert_eq!(order(&windows), ["192.168.1.5", "192.168.56.1", "169.254.3.4", "192.168.80.1"]);
    }
}
