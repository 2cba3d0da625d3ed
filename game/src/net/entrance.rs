//! Where a table listens, and to whom.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use super::{Callers, HostingError};

const USUAL_PORT: u16 = 7021;
const LOWEST_OPEN_PORT: u16 = 1024;

#[derive(Clone, Copy)]
pub struct Entrance {
    pub ip: IpAddr,
    pub port: Port,
    pub callers: Callers,
}

/// Unless a port is named, a table listens where its invitation last said, so that guests find it.
#[derive(Clone, Copy)]
pub enum Port {
    Usual,
    Named(u16),
    AnyFree,
}

impl Entrance {
    pub const THIS_MACHINE: Self = Self::local(Ipv4Addr::LOCALHOST);
    pub const LOCAL_NETWORK: Self = Self::local(Ipv4Addr::UNSPECIFIED);

    const fn local(ip: Ipv4Addr) -> Self {
        Self { ip: IpAddr::V4(ip), port: Port::Usual, callers: Callers::LocalNetwork }
    }

    /// For anyone who can reach that address.
    pub fn at(address: SocketAddr) -> Self {
        let port = if address.port() == 0 { Port::AnyFree } else { Port::Named(address.port()) };
        Self { ip: address.ip(), port, callers: Callers::Anyone }
    }

    pub(super) fn listen(self, last_port: Option<u16>) -> Result<TcpListener, HostingError> {
        let bind = |port| {
            let address = SocketAddr::new(self.ip, port);
            TcpListener::bind(address).map_err(|error| why_not(address, error))
        };
        match self.port {
            Port::Usual => bind(last_port.unwrap_or(USUAL_PORT)),
            Port::Named(port) => bind(port),
            Port::AnyFree => bind(last_port.unwrap_or(0)).or_else(|_| bind(0)),
        }
    }
}

/// Windows denies a port that Hyper-V, WSL or Docker has reserved, and Unix a low one.
fn why_not(address: SocketAddr, error: io::Error) -> HostingError {
    let is_reserved =
        error.kind() == ErrorKind::PermissionDenied && address.port() >= LOWEST_OPEN_PORT;
    if is_reserved || error.kind() == ErrorKind::AddrInUse {
        HostingError::PortInUse(address.port())
    } else {
        HostingError::CannotListen(address, error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_that_the_system_has_reserved_is_as_good_as_in_use() {
        let refusal =
            |port| why_not((Ipv4Addr::LOCALHOST, port).into(), ErrorKind::PermissionDenied.into());
        assert!(matches!(refusal(USUAL_PORT), HostingError::PortInUse(USUAL_PORT)));
        assert!(matches!(refusal(80), HostingError::CannotListen(..)));
    }
}
