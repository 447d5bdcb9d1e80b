//! Whom a request is from, going by its forwarding headers and by who sent them.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Once;

use axum::http::header::HOST;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use tracing::warn;

use crate::net::Visitor;
use crate::server::Server;

/// Stands for all whom a proxy passes on without a name that can be believed. It is neither
/// loopback nor, by default, trusted, so they share the limits of one stranger.
const UNKNOWN: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

/// `socket` is the other end of the connection. The error is a proxy's entry that is no address.
pub fn identify(server: &Server, socket: Visitor, headers: &HeaderMap) -> Result<Visitor, String> {
    let peer = socket.address;
    if !headers.keys().any(is_forwarding) && !is_for_another_host(socket, headers) {
        return Ok(socket);
    }
    if !server.proxies().include(peer) {
        static WARNED: Once = Once::new();
        WARNED.call_once(|| {
            warn!(%peer, "a request was forwarded by an address that --proxy does not name, so such \
                visitors count as one untrusted address, and as not encrypted");
        });
        return Ok(Visitor { address: without_privilege(server, peer), encrypted: false });
    }
    let mut entries =
        headers.get_all("x-forwarded-for").iter().map(HeaderValue::as_bytes).peekable();
    let address = match entries.peek() {
        Some(_) => server.proxies().trace_back(peer, entries)?,
        None => without_privilege(server, peer),
    };
    Ok(Visitor { address, encrypted: says_encrypted(headers).unwrap_or(socket.encrypted) })
}

fn is_forwarding(name: &HeaderName) -> bool {
    let name = name.as_str();
    name.starts_with("x-forwarded-") || matches!(name, "forwarded" | "via" | "x-real-ip")
}

/// A proxy on this machine may add no header at all, but it passes on the public name that was asked for.
fn is_for_another_host(socket: Visitor, headers: &HeaderMap) -> bool {
    let authority = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_elsewhere = |authority: Authority| {
        let host = authority.host().trim_matches(['[', ']']).to_ascii_lowercase();
        match host.parse::<IpAddr>() {
            Ok(address) => !address.to_canonical().is_loopback() && !address.is_unspecified(),
            // A name without a dot is a machine's own, such as `localhost`.
            Err(_) => host.contains('.') && !host.ends_with(".localhost"),
        }
    };
    socket.address.to_canonical().is_loopback()
        && !socket.encrypted
        && authority.is_some_and(is_elsewhere)
}

/// A stranger and a banned address stay who they are, or a header would be a way round their limits.
fn without_privilege(server: &Server, peer: IpAddr) -> IpAddr {
    let is_privileged = server.trusts(peer) || peer.to_canonical().is_loopback();
    if is_privileged && !server.bans(peer) { UNKNOWN } else { peer }
}

/// Each proxy in a chain may add the scheme by which it was reached, and all of them must be TLS.
fn says_encrypted(headers: &HeaderMap) -> Option<bool> {
    let lists = headers.get_all("x-forwarded-proto").iter().map(HeaderValue::as_bytes);
    let schemes = lists.flat_map(|list| list.split(|&byte| byte == b',')).map(<[u8]>::trim_ascii);
    schemes
        .map(|scheme| scheme.eq_ignore_ascii_case(b"https") || scheme.eq_ignore_ascii_case(b"wss"))
        .reduce(|all, this| all && this)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::Config;

    /// `headers` has a header on each line. 192.0.2.1 and 127.0.0.2 are proxies.
    fn visitor(peer: &str, headers: &'static str) -> (String, bool) {
        let proxies = vec!["192.0.2.1".parse().unwrap(), "127.0.0.2".parse().unwrap()];
        let server = Server::new(Config { proxies, ..Config::default() }).unwrap();
        let headers = headers.lines().map(|line| line.split_once(": ").unwrap());
        let headers = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        let socket = Visitor { address: peer.parse().unwrap(), encrypted: false };
        let found = identify(&server, socket, &headers.collect()).unwrap();
        (found.address.to_string(), found.encrypted)
    }

    #[tokio::test]
    async fn a_visitor_is_encrypted_if_a_proxy_says_so_of_every_step() {
        for (headers, encrypted) in [
            ("x-forwarded-proto: https", true),
            ("x-forwarded-proto: wss", true),
            ("x-forwarded-proto: HTTPS, https", true),
            ("x-forwarded-proto: https, http", false),
            ("x-forwarded-proto: https\nx-forwarded-proto: ws", false),
            ("x-forwarded-proto: ", false),
        ] {
            assert_eq!(visitor("192.0.2.1", headers).1, encrypted, "{headers}");
            assert!(!visitor("192.0.2.2", headers).1, "{headers}");
        }
    }

    #[tokio::test]
    async fn no_one_who_was_forwarded_passes_for_this_machine() {
        for (peer, headers, address) in [
            ("127.0.0.1", "", "127.0.0.1"),
            ("127.0.0.1", "host: LocalHost:8080", "127.0.0.1"),
            ("::1", "host: [::1]:8080", "::1"),
            ("127.0.0.1", "host: 0.0.0.0:8080", "127.0.0.1"),
            ("127.0.0.1", "host: games.example.org", "0.0.0.0"),
            ("127.0.0.1", "host: 198.51.100.1:8080", "0.0.0.0"),
            ("192.0.2.2", "host: games.example.org", "192.0.2.2"),
            ("127.0.0.1", "x-forwarded-for: 127.0.0.1", "0.0.0.0"),
            ("::ffff:127.0.0.1", "forwarded: for=198.51.100.1", "0.0.0.0"),
            ("::1", "x-real-ip: 198.51.100.1", "0.0.0.0"),
            ("127.0.0.1", "via: 1.1 cache", "0.0.0.0"),
            ("127.0.0.2", "x-forwarded-host: example.org", "0.0.0.0"),
            ("127.0.0.2", "x-forwarded-for: 198.51.100.1", "198.51.100.1"),
            ("192.0.2.2", "x-forwarded-for: 198.51.100.1", "192.0.2.2"),
        ] {
            assert_eq!(visitor(peer, headers).0, address, "{peer} {headers}");
        }
    }
}
