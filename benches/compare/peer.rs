//! A blocking connection, for setting up and for timing one line at a time.

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::{Context, ensure};
use socket2::{Domain, Socket, Type};

/// How long a silent server is waited for.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// How a refusal starts: in tableturn, and in Redis and NATS.
const REFUSALS: [&str; 3] = ["ERR ", "BYE ", "-ERR "];

#[derive(Debug, thiserror::Error)]
#[error("refused: {0:?}")]
pub struct Refused(String);

/// Connects from one of the machine's own addresses, by which the server will know the client.
pub fn connect_from(source: Ipv4Addr, address: SocketAddr) -> anyhow::Result<TcpStream> {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
    if !source.is_unspecified() {
        socket.bind(&SocketAddr::from((source, 0)).into())?;
    }
    socket.connect(&address.into()).context("cannot connect")?;
    socket.set_tcp_nodelay(true)?;
    socket.set_read_timeout(Some(PATIENCE))?;
    // Closing with a reset leaves no TIME_WAIT, which would use up the ports.
    socket.set_linger(Some(Duration::ZERO))?;
    Ok(socket.into())
}

pub struct Peer {
    stream: BufReader<TcpStream>,
    partial: Vec<u8>,
}

impl Peer {
    pub fn new(stream: TcpStream) -> Peer {
        Peer { stream: BufReader::with_capacity(4096, stream), partial: Vec::new() }
    }

    pub fn connect(address: SocketAddr) -> anyhow::Result<Peer> {
        connect_from(Ipv4Addr::UNSPECIFIED, address).map(Peer::new)
    }

    /// Connects to tableturn in script mode, and has one command carried out.
    pub fn script(address: SocketAddr, command: &str) -> anyhow::Result<Peer> {
        let mut peer = Peer::connect(address)?;
        peer.ask(&format!("/mode script\r\n{command}"), "OK mode")?;
        peer.until("OK ")?;
        Ok(peer)
    }

    pub fn send(&mut self, line: &str) -> anyhow::Result<()> {
        Ok(self.stream.get_mut().write_all(format!("{line}\r\n").as_bytes())?)
    }

    pub fn ask(&mut self, line: &str, reply: &str) -> anyhow::Result<String> {
        self.send(line)?;
        self.until(reply)
    }

    /// Skips lines up to one that has this start.
    pub fn until(&mut self, start: &str) -> anyhow::Result<String> {
        loop {
            let line = self.line()?.with_context(|| format!("no {start:?} within {PATIENCE:?}"))?;
            if line.starts_with(start) {
                return Ok(line);
            }
        }
    }

    /// The lines that have arrived, without waiting for more.
    pub fn arrived(&mut self) -> anyhow::Result<Vec<String>> {
        self.stream.get_ref().set_nonblocking(true)?;
        let lines = std::iter::from_fn(|| self.line().transpose()).collect();
        self.stream.get_ref().set_nonblocking(false)?;
        lines
    }

    pub fn into_nonblocking(self) -> anyhow::Result<mio::net::TcpStream> {
        let stream = self.stream.into_inner();
        stream.set_nonblocking(true)?;
        Ok(mio::net::TcpStream::from_std(stream))
    }

    fn line(&mut self) -> anyhow::Result<Option<String>> {
        match self.stream.read_until(b'\n', &mut self.partial) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
            read => ensure!(read? > 0, "the server closed a connection"),
        }
        let line = String::from_utf8(std::mem::take(&mut self.partial))?;
        ensure!(!REFUSALS.iter().any(|start| line.starts_with(start)), Refused(line));
        Ok(Some(line))
    }
}
