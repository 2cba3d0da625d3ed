//! Who may call a table at all, before any code is asked for.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::mpsc::Receiver;

use if_addrs::IfAddr;

use crate::mailbox;
use crate::player::client::Outsider;

/// 100.64/10, which providers and mesh networks such as Tailscale give out.
const SHARED: Subnet = Subnet {
    member: IpAddr::V4(Ipv4Addr::new(100, 64, 0, 0)),
    mask: IpAddr::V4(Ipv4Addr::new(255, 192, 0, 0)),
};

/// On a public address, strangers call before friends do.
const MOST_NAMED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callers {
    Anyone,
    LocalNetwork,
}

/// Turns away whoever may not call, and tells the host of the first few.
pub struct Doorkeeper {
    callers: Callers,
    listening: SocketAddr,
    host: mailbox::Sender<Outsider>,
    named: Vec<IpAddr>,
}

#[derive(Clone, Copy)]
struct Subnet {
    member: IpAddr,
    mask: IpAddr,
}

impl Doorkeeper {
    /// With the host's mailbox for those who are turned away.
    pub fn new(callers: Callers, listening: SocketAddr) -> (Self, Receiver<Outsider>) {
        let (host, outsiders) = mailbox::new(MOST_NAMED);
        (Self { callers, listening, host, named: Vec::new() }, outsiders)
    }

    pub fn lets_in(&mut self, caller: IpAddr) -> bool {
        if self.callers == Callers::Anyone || is_local(caller, own_subnets) {
            return true;
        }
        if self.named.len() < MOST_NAMED && !self.named.contains(&caller) {
            self.named.push(caller);
            let _ = self.host.try_send(Outsider { address: caller, called: self.listening });
        }
        false
    }
}

fn is_local(caller: IpAddr, own_subnets: impl FnOnce() -> Vec<Subnet>) -> bool {
    let caller = caller.to_canonical();
    let is_private = match caller {
        IpAddr::V4(ip) => ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
    };
    caller.is_loopback()
        || is_private
        || SHARED.holds(caller)
        || own_subnets().iter().any(|subnet| subnet.holds(caller))
}

/// Asked afresh each time, since a laptop may change networks while its table is open.
fn own_subnets() -> Vec<Subnet> {
    let adapters = if_addrs::get_if_addrs().unwrap_or_default();
    let subnet = |adapter: if_addrs::Interface| match adapter.addr {
        IfAddr::V4(own) => Subnet { member: own.ip.into(), mask: own.netmask.into() },
        IfAddr::V6(own) => Subnet { member: own.ip.into(), mask: own.netmask.into() },
    };
    adapters.into_iter().map(subnet).collect()
}

impl Subnet {
    fn holds(self, address: IpAddr) -> bool {
        use IpAddr::{V4, V6};
        match (address, self.member, self.mask) {
            // An adapter whose mask is unknown reports none, and that would take in everyone.
            _ if self.mask.is_unspecified() => address == self.member,
            (V4(address), V4(member), V4(mask)) => address & mask == member & mask,
            (V6(address), V6(member), V6(mask)) => address & mask == member & mask,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    fn is_local_beside(caller: &str, member: &str, mask: &str) -> bool {
        is_local(ip(caller), || vec![Subnet { member: ip(member), mask: ip(mask) }])
    }

    #[test]
    fn this_machine_and_private_link_local_and_shared_addresses_are_local() {
        let local = "127.0.0.1 ::1 10.9.8.7 172.31.0.1 192.168.1.2 169.254.3.4 100.64.0.1 \
                     100.127.255.254 fd00::5 fe80::1 ::ffff:192.168.1.2";
        for caller in local.split(' ') {
            assert!(is_local(ip(caller), Vec::new), "{caller}");
        }
        for caller in "172.32.0.1 100.63.255.255 100.128.0.1 203.0.113.9 2001:db8::1".split(' ') {
            assert!(!is_local(ip(caller), Vec::new), "{caller}");
        }
    }

    #[test]
    fn a_public_address_is_local_only_in_the_subnet_of_an_adapter() {
        assert!(is_local_beside("203.0.113.9", "203.0.113.1", "255.255.255.128"));
        assert!(!is_local_beside("203.0.113.200", "203.0.113.1", "255.255.255.128"));
        assert!(is_local_beside("2001:db8::9", "2001:db8::1", "ffff:ffff::"));
        assert!(!is_local_beside("198.51.100.7", "203.0.113.1", "0.0.0.0"));
    }

    #[test]
    fn the_host_hears_of_each_new_outsider_up_to_a_few_and_listen_lets_anyone_in() {
        let called = "0.0.0.0:7021".parse().unwrap();
        assert!(Doorkeeper::new(Callers::Anyone, called).0.lets_in(ip("3fff::1")));

        let (mut local, told) = Doorkeeper::new(Callers::LocalNetwork, called);
        assert!(local.lets_in(ip("127.0.0.1")));
        let mut named = Vec::new();
        for number in [1, 1, 2, 1, 3, 4, 5, 6, 7] {
            assert!(!local.lets_in(ip(&format!("3fff::{number}"))));
            named.extend(told.try_iter().map(|outsider| outsider.address.to_string()));
        }
        assert_eq!(named, ["3fff::1", "3fff::2", "3fff::3", "3fff::4", "3fff::5"]);
    }
}
