//! `HOST:PORT/CODE`: where a table is, and the secret that opens it.

use std::fmt::{self, Display, Formatter};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Without 0, 1, B, I, L, O, S and Z, each of which looks like another.
const ALPHABET: &[u8] = b"23456789ACDEFGHJKMNPQRTUVWXY";

/// That is 48 bits.
const CODE_LENGTH: usize = 10;

/// A code of any such length is for the host to judge.
const PLAUSIBLE_LENGTHS: RangeInclusive<usize> = 8..=16;

/// Networks of containers and virtual machines, on which no neighbour is.
const VIRTUAL_INTERFACES: [&str; 5] = ["docker", "br-", "virbr", "vmnet", "vEthernet"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// `HOST:PORT`.
    pub address: String,
    pub code: Code,
}

/// In capitals, with no hyphen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Code(String);

#[derive(Debug, PartialEq, Eq)]
pub enum InvitationError {
    Address,
    Code,
}

impl Invitation {
    /// For the neighbours of a server that listens at `listening`.
    pub fn to(listening: SocketAddr, code: Code) -> Self {
        let ip = if listening.ip().is_unspecified() { address_for_neighbours() } else { None };
        let address = ip.map_or(own_way_to(listening), |ip| SocketAddr::new(ip, listening.port()));
        Self { address: address.to_string(), code }
    }

    /// For the host's own seat.
    pub fn from_this_machine(listening: SocketAddr, code: Code) -> Self {
        Self { address: own_way_to(listening).to_string(), code }
    }

    pub fn is_for_this_machine_only(&self) -> bool {
        self.address.parse().is_ok_and(|address: SocketAddr| address.ip().is_loopback())
    }
}

impl Code {
    pub fn random() -> Self {
        let symbol = |_| char::from(ALPHABET[rand::random_range(..ALPHABET.len())]);
        Self((0..CODE_LENGTH).map(symbol).collect())
    }
}

fn own_way_to(listening: SocketAddr) -> SocketAddr {
    let ip = match listening.ip() {
        ip if !ip.is_unspecified() => ip,
        IpAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
    };
    SocketAddr::new(ip, listening.port())
}

/// The likeliest of this machine's addresses: a home or office network's comes first.
fn address_for_neighbours() -> Option<IpAddr> {
    let rank = |interface: &if_addrs::Interface| {
        let IpAddr::V4(ip) = interface.ip() else { return None };
        let is_virtual = VIRTUAL_INTERFACES.iter().any(|start| interface.name.starts_with(start));
        let rank = (!interface.is_oper_up(), is_virtual, ip.is_link_local(), !ip.is_private());
        // Of the private ranges, 192.168 is the commonest at home.
        (!ip.is_loopback()).then_some((rank, std::cmp::Reverse(ip)))
    };
    let (_, best) = if_addrs::get_if_addrs().ok()?.iter().filter_map(rank).min()?;
    Some(best.0.into())
}

impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(typed: &str) -> Result<Self, InvitationError> {
        let typed = typed.trim().trim_start_matches("game join").trim_start();
        let (address, code) = typed.split_once('/').ok_or(InvitationError::Code)?;
        let (host, port) = address.rsplit_once(':').ok_or(InvitationError::Address)?;
        let is_name =
            |host: &str| host.chars().all(|it| it.is_ascii_alphanumeric() || "-._".contains(it));
        let has_host = address.parse::<SocketAddr>().is_ok() || (!host.is_empty() && is_name(host));
        if !has_host || !port.parse::<u16>().is_ok_and(|port| port > 0) {
            return Err(InvitationError::Address);
        }
        Ok(Self { address: address.to_owned(), code: code.to_owned().try_into()? })
    }
}

impl TryFrom<String> for Code {
    type Error = InvitationError;

    fn try_from(typed: String) -> Result<Self, InvitationError> {
        // A chat program may have made a dash of the hyphen.
        let code = typed.replace(['-', '–'], "").to_ascii_uppercase();
        let is_valid = PLAUSIBLE_LENGTHS.contains(&code.len())
            && code.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_valid.then_some(Self(code)).ok_or(InvitationError::Code)
    }
}

impl Display for Invitation {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let (first, second) = self.code.0.split_at(self.code.0.len() / 2);
        write!(formatter, "{}/{first}-{second}", self.address)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_reads_back_in_any_case_and_without_its_hyphen() {
        for address in ["127.0.0.1:7021", "[::1]:80"] {
            let invitation = Invitation::to(address.parse().unwrap(), Code::random());
            let text = invitation.to_string();
            for typed in
                [text.clone(), text.to_lowercase(), format!(" game join {}", text.replace('-', ""))]
            {
                assert_eq!(typed.parse().as_ref(), Ok(&invitation));
            }
        }
    }

    #[test]
    fn a_code_has_over_forty_bits() {
        assert!((ALPHABET.len() as f64).log2() * CODE_LENGTH as f64 > 40.0);
        assert_ne!(Code::random(), Code::random());
    }

    #[test]
    fn a_malformed_invitation_names_the_part_at_fault() {
        for typed in ["host/K7QM-2XWP", ":7021/K7QM-2XWP", "host:0/K7QM-2XWP", "a b:1/K7QM-2XWP"] {
            assert_eq!(typed.parse::<Invitation>(), Err(InvitationError::Address));
        }
        for typed in ["host:7021", "host:7021/", "host:7021/K7", "host:7021/K7QM-2XW!"] {
            assert_eq!(typed.parse::<Invitation>(), Err(InvitationError::Code));
        }
    }
}
