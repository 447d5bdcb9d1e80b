//! Proxies, which may say whom they connect for.

use std::io;
use std::net::{IpAddr, SocketAddr};

use proxy_header::ParseConfig;
use proxy_header::io::ProxiedStream;
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::limits::HANDSHAKE;
use super::network::Network;

/// Whom a connection is really from.
#[derive(Clone, Copy, Debug)]
pub struct Visitor {
    pub address: IpAddr,
    /// What they send crosses the network under TLS, ours or a proxy's.
    pub encrypted: bool,
}

#[derive(Clone, Copy)]
pub struct Proxies<'a>(pub &'a [Network]);

impl Proxies<'_> {
    pub fn include(self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(address))
    }

    /// Follows the entries of `X-Forwarded-For` back from `peer` for as long as a proxy wrote them.
    /// The error is an entry of theirs that is no address.
    pub fn trace_back<'h>(
        self,
        peer: IpAddr,
        headers: impl DoubleEndedIterator<Item = &'h [u8]>,
    ) -> Result<IpAddr, String> {
        let mut entries = headers.rev().flat_map(|header| header.rsplit(|&byte| byte == b','));
        let mut client = peer;
        while self.include(client)
            && let Some(entry) = entries.find(|entry| !entry.trim_ascii().is_empty())
        {
            let entry = String::from_utf8_lossy(entry.trim_ascii());
            client = address_in(&entry).ok_or_else(|| entry.to_string())?;
        }
        Ok(client)
    }
}

/// Some proxies add the port, and some put an IPv6 address in brackets even without one.
fn address_in(entry: &str) -> Option<IpAddr> {
    if let Ok(with_port) = entry.parse::<SocketAddr>() {
        return Some(with_port.ip());
    }
    let in_brackets = entry.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    in_brackets.unwrap_or(entry).parse().ok()
}

/// Reads the PROXY header, of version 1 or 2. One that names no client is the proxy's own visit.
pub async fn read_header(
    stream: TcpStream,
    proxy: IpAddr,
) -> io::Result<(ProxiedStream<TcpStream>, Visitor)> {
    let reading = ProxiedStream::create_from_tokio(stream, ParseConfig::default());
    let stream = timeout(HANDSHAKE, reading).await??;
    let header = stream.proxy_header();
    let address = header.proxied_address().map_or(proxy, |proxied| proxied.source.ip());
    let encrypted = header.ssl().is_some_and(|ssl| ssl.client_ssl());
    Ok((stream, Visitor { address, encrypted }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_client_is_the_last_address_that_is_no_proxy() {
        let networks = ["10.0.0.0/8".parse().unwrap()];
        let cases: [(&str, &[&str], Result<&str, &str>); 10] = [
            ("10.0.0.1", &[], Ok("10.0.0.1")),
            ("10.0.0.1", &["192.0.2.1"], Ok("192.0.2.1")),
            ("::ffff:10.0.0.1", &["forged, 127.0.0.1, 192.0.2.1 ,10.0.0.2,"], Ok("192.0.2.1")),
            ("10.0.0.1", &["127.0.0.1", "192.0.2.1", "10.0.0.2"], Ok("192.0.2.1")),
            ("10.0.0.1", &["10.0.0.3, 10.0.0.2"], Ok("10.0.0.3")),
            ("10.0.0.1", &["192.0.2.1:5000"], Ok("192.0.2.1")),
            ("10.0.0.1", &["[2001:db8::1]:5000"], Ok("2001:db8::1")),
            ("10.0.0.1", &["[2001:db8::1]"], Ok("2001:db8::1")),
            ("10.0.0.1", &["192.0.2.1, unknown"], Err("unknown")),
            ("192.0.2.9", &["127.0.0.1, nonsense"], Ok("192.0.2.9")),
        ];
        for (peer, headers, client) in cases {
            let bytes = headers.iter().map(|header| header.as_bytes());
            let found = Proxies(&networks).trace_back(peer.parse().unwrap(), bytes);
            assert_eq!(
                found,
                client.map(|ip| ip.parse().unwrap()).map_err(String::from),
                "{headers:?}"
            );
        }
    }
}
