//! Where others can reach a listener of this machine.

use std::cmp::Reverse;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

/// Words in the names of adapters for containers and virtual machines, on which no neighbour is.
const VIRTUAL_ADAPTERS: [&str; 7] =
    ["docker", "br-", "virbr", "vmnet", "vethernet", "virtualbox", "bridge"];

/// Addresses set aside for examples, so that the way to them is the default route.
const FAR_V4: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);
const FAR_V6: Ipv6Addr = Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1);

/// The likeliest address, and any others.
pub fn of(listening: SocketAddr) -> (SocketAddr, Vec<IpAddr>) {
    if !listening.ip().is_unspecified() {
        return (listening, Vec::new());
    }
    // Elsewhere, a listener on `[::]` serves IPv4 too.
    let is_v6_only = cfg!(windows) && listening.is_ipv6();
    let routed = routed_from(if is_v6_only { FAR_V6.into() } else { FAR_V4.into() });
    let mut adapters = if_addrs::get_if_addrs().unwrap_or_default();
    adapters.retain(|it| !it.is_loopback() && it.ip().is_ipv6() == is_v6_only);
    adapters.sort_by_key(|adapter| {
        let (ip, name) = (adapter.ip(), adapter.name.to_lowercase());
        let is_virtual = VIRTUAL_ADAPTERS.iter().any(|word| name.contains(word));
        // Of the private ranges, 192.168 is the commonest at home.
        let is_private = matches!(ip, IpAddr::V4(ip) if ip.is_private());
        let doubts =
            [Some(ip) != routed, !adapter.is_oper_up(), is_virtual, adapter.is_link_local()];
        (doubts, !is_private, Reverse(ip))
    });

    let mut ips = adapters.iter().map(if_addrs::Interface::ip);
    let best = ips.next().map_or(on_this_machine(listening), |ip| (ip, listening.port()).into());
    (best, ips.collect())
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
