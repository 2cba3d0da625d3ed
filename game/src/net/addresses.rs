//! Where others can reach a listener of this machine.

use std::cmp::Reverse;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use if_addrs::Interface;

/// Words in the names of adapters for containers and virtual machines, on which no neighbour is.
const VIRTUAL_ADAPTERS: [&str; 8] =
    ["docker", "br-", "virbr", "vmnet", "vethernet", "virtualbox", "vboxnet", "bridge"];

/// The same for the tunnels of VPNs, not all of which the system marks as such.
const TUNNELS: [&str; 10] =
    ["tun", "tap", "wg", "wireguard", "tailscale", "zt", "vpn", "nordlynx", "mullvad", "warp"];

/// Addresses set aside for examples, so that the way to them is the default route.
const FAR_V4: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);
const FAR_V6: Ipv6Addr = Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1);

/// What an adapter leads to, from the likeliest to have friends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Network {
    /// The real one that the system sends by.
    Main,
    OtherPrivate,
    OtherPublic,
    /// A VPN, even one that takes all traffic. Neighbours cannot reach its address.
    Tunnel,
    LinkLocal,
    Virtual,
    Down,
}

/// The likeliest address, and any others.
pub fn of(listening: SocketAddr) -> (SocketAddr, Vec<IpAddr>) {
    if !listening.ip().is_unspecified() {
        return (listening, Vec::new());
    }
    // Elsewhere, a listener on `[::]` serves IPv4 too.
    let is_v6_only = cfg!(windows) && listening.is_ipv6();
    let routed = routed_from(if is_v6_only { FAR_V6.into() } else { FAR_V4.into() });
    let mut adapters = if_addrs::get_if_addrs().unwrap_or_default();
    adapters.retain(|adapter| is_usable(adapter) && adapter.ip().is_ipv6() == is_v6_only);
    // Of the private ranges, 192.168 is the commonest at home.
    adapters.sort_by_key(|adapter| (network_of(adapter, routed), Reverse(adapter.ip())));

    let mut ips = adapters.iter().map(Interface::ip);
    let best = ips.next().map_or(on_this_machine(listening), |ip| (ip, listening.port()).into());
    (best, ips.collect())
}

/// An invitation cannot say on which link an fe80:: address is, and Windows gives a 169.254 one to every
/// adapter that is unplugged.
fn is_usable(adapter: &Interface) -> bool {
    let is_on_a_cable = adapter.ip().is_ipv4() && adapter.is_oper_up();
    !is_loopback(adapter) && (is_on_a_cable || !adapter.is_link_local())
}

/// The loopback adapter may hold any address, as it does under WSL 2.
fn is_loopback(adapter: &Interface) -> bool {
    let name = adapter.name.to_lowercase();
    adapter.is_loopback()
        || matches!(name.split(':').next(), Some("lo" | "lo0"))
        || name.starts_with("loopback")
}

fn network_of(adapter: &Interface, routed: Option<IpAddr>) -> Network {
    let name = adapter.name.to_lowercase();
    let is_one_of = |words: &[&str]| words.iter().any(|word| name.contains(word));
    // No hardware address is found for an alias, such as `eth0:1`.
    let has_hardware = adapter.mac_addr().is_some() || name.contains(':');
    let is_tunnel = adapter.is_p2p() || !has_hardware || is_one_of(&TUNNELS);
    match adapter.ip() {
        _ if is_tunnel => Network::Tunnel,
        ip if Some(ip) == routed => Network::Main,
        _ if !adapter.is_oper_up() => Network::Down,
        _ if is_one_of(&VIRTUAL_ADAPTERS) => Network::Virtual,
        _ if adapter.is_link_local() => Network::LinkLocal,
        IpAddr::V4(ip) if ip.is_private() => Network::OtherPrivate,
        _ => Network::OtherPublic,
    }
}

pub fn on_this_machine(listening: SocketAddr) -> SocketAddr {
    let ip = match listening.ip() {
        ip if !ip.is_unspecified() => ip,
        IpAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
    };
    SocketAddr::new(ip, listening.port())
}

/// The address that the system would send from. Connecting a UDP socket sends nothing.
fn routed_from(far: IpAddr) -> Option<IpAddr> {
    let any: IpAddr =
        if far.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect((far, 1)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

#[cfg(all(test, unix))]
mod tests {
    use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr, Ifv6Addr, MacAddr};

    use super::*;

    fn adapter(name: &str, ip: &str) -> Interface {
        let ip = ip.parse().unwrap();
        let netmask = Ipv4Addr::new(255, 255, 255, 0);
        Interface {
            name: name.to_owned(),
            addr: IfAddr::V4(Ifv4Addr { ip, netmask, prefixlen: 24, broadcast: None }),
            index: None,
            oper_status: IfOperStatus::Up,
            is_p2p: false,
            mac_addr: Some(MacAddr::from([2, 0, 0, 0, 0, 1])),
        }
    }

    /// With the system routing from the first.
    fn likeliest(adapters: &[Interface]) -> &str {
        let routed = Some(adapters[0].ip());
        &adapters.iter().min_by_key(|adapter| network_of(adapter, routed)).unwrap().name
    }

    #[test]
    fn a_real_network_comes_before_a_vpn_that_takes_all_traffic() {
        let unnamed = Interface { is_p2p: true, ..adapter("office", "10.8.0.2") };
        let no_hardware = Interface { mac_addr: None, ..adapter("Office", "10.8.0.2") };
        let names = ["utun4", "tun0", "wg0", "Tailscale", "NordLynx", "Mullvad", "CloudflareWARP"];
        let named = names.map(|name| adapter(name, "10.8.0.2"));
        for tunnel in named.into_iter().chain([unnamed, no_hardware]) {
            let docker = adapter("docker0", "172.17.0.1");
            assert_eq!(likeliest(&[tunnel.clone(), docker.clone()]), tunnel.name);
            assert_eq!(likeliest(&[tunnel, docker, adapter("en0", "192.168.1.20")]), "en0");
        }
    }

    #[test]
    fn an_alias_of_a_real_adapter_is_no_vpn() {
        let alias = Interface { mac_addr: None, ..adapter("eth0:1", "192.168.1.20") };
        assert_eq!(likeliest(&[alias, adapter("cni0", "10.88.0.1")]), "eth0:1");
    }

    #[test]
    fn a_virtual_machines_network_comes_after_a_real_one() {
        let tunnel = adapter("tun0", "10.8.0.2");
        let adapters = [tunnel, adapter("vboxnet0", "192.168.56.1"), adapter("en0", "10.0.0.2")];
        assert_eq!(likeliest(&adapters), "en0");
    }

    #[test]
    fn no_address_of_the_loopback_adapter_is_offered() {
        for name in ["lo", "lo:1", "lo0", "Loopback Pseudo-Interface 1"] {
            assert!(is_loopback(&adapter(name, "10.255.255.254")), "{name}");
        }
        for name in ["wlo1", "Local Area Connection"] {
            assert!(!is_loopback(&adapter(name, "10.0.0.2")), "{name}");
        }
    }

    #[test]
    fn of_link_local_addresses_only_that_of_a_live_cable_is_offered() {
        let cable = adapter("Ethernet", "169.254.3.4");
        let unplugged = Interface { oper_status: IfOperStatus::Down, ..cable.clone() };
        let ip = "fe80::1".parse().unwrap();
        let addr = IfAddr::V6(Ifv6Addr { ip, netmask: ip, prefixlen: 64, broadcast: None });
        let version_6 = Interface { addr, ..cable.clone() };
        assert_eq!([&cable, &unplugged, &version_6].map(is_usable), [true, false, false]);
    }

    #[test]
    fn otherwise_the_network_that_the_system_routes_by_comes_first() {
        let adapters = [adapter("br-lan", "10.0.0.2"), adapter("eth1", "192.168.1.20")];
        assert_eq!(likeliest(&adapters), "br-lan");
    }
}
