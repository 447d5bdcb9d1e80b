//! Listening sockets, with errors that name the flag to change.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::anyhow;
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

const DEFAULT_PORT: u16 = 4000;
/// Connections that may wait to be accepted. The system may allow fewer.
const BACKLOG: i32 = 65_535;

/// The addresses of `--listen`, or else loopback in both families.
pub fn bind_all(addresses: &[SocketAddr]) -> anyhow::Result<Vec<TcpListener>> {
    if !addresses.is_empty() {
        return addresses.iter().map(|&address| bind_for(address, "--listen")).collect();
    }
    let mut listeners = vec![bind_for((Ipv4Addr::LOCALHOST, DEFAULT_PORT).into(), "--listen")?];
    let ipv6 = (Ipv6Addr::LOCALHOST, DEFAULT_PORT).into();
    match bind(ipv6) {
        Ok(listener) => listeners.push(listener),
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            return Err(cannot_bind(ipv6, "--listen", &error));
        }
        Err(error) => tracing::debug!(%error, "this machine has no IPv6 loopback"),
    }
    Ok(listeners)
}

pub fn bind_for(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    bind(address).map_err(|error| cannot_bind(address, flag, &error))
}

fn cannot_bind(address: SocketAddr, flag: &str, error: &io::Error) -> anyhow::Error {
    anyhow!("cannot listen on {address}: {error}; choose another address with {flag}")
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        // So that `0.0.0.0` and `[::]` can be given together, and mean the same everywhere.
        socket.set_only_v6(true)?;
    }
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}
