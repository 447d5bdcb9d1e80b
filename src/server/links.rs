//! The server's own addresses, for a person at a terminal to use or to pass on.

use std::net::{IpAddr, SocketAddr, UdpSocket};

use axum::http::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::shared::Shared;
use crate::protocol::party::ResultsId;
use crate::protocol::{Terms, Token};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// The link to the room of these terms, if they have one and the page's address is known.
pub fn to_room(shared: &Shared, terms: &Terms, reader: IpAddr) -> Option<String> {
    let room = utf8_percent_encode(terms.room.as_ref()?.as_str(), ESCAPED);
    let rated = if terms.rated { "&rated=yes" } else { "" };
    Some(format!("{}/#room={room}&game={}{rated}", page(shared, reader)?, terms.rules.game))
}

/// The link by which a quiz, or one player's try at it, is played.
pub fn to_quiz(shared: &Shared, code: Token, reader: IpAddr) -> Option<String> {
    Some(format!("{}/#quiz={code}", page(shared, reader)?))
}

pub fn to_results(shared: &Shared, key: ResultsId, reader: IpAddr) -> Option<String> {
    Some(format!("{}/#results={key}", page(shared, reader)?))
}

pub fn encrypted_page(shared: &Shared) -> Option<&str> {
    shared.config.public_url.as_deref().filter(|url| url.starts_with("https:"))
}

/// The command that reaches this server by SSH, as far as its address is known.
pub fn ssh_command(shared: &Shared, reader: IpAddr) -> String {
    let url = shared.config.public_url.as_deref().and_then(|url| url.parse::<Uri>().ok());
    let named =
        url.as_ref().and_then(Uri::host).map(|host| host.trim_matches(['[', ']']).to_owned());
    let own = || {
        own_address(reader).filter(|&own| reach(own) >= reach(reader)).map(|own| own.to_string())
    };
    let host = named.or_else(own).unwrap_or("HOST".to_owned());
    format!("ssh -p {} {host}", shared.port.get().map_or("PORT".to_owned(), u16::to_string))
}

/// The page's address as this reader reaches it, with no slash at its end.
fn page(shared: &Shared, reader: IpAddr) -> Option<String> {
    if let Some(url) = &shared.config.public_url {
        return Some(url.trim_end_matches('/').to_owned());
    }
    // Only whoever runs the server knows the name of a proxy before it.
    let bound = *shared.page_listener.get().filter(|_| shared.config.proxies.is_empty())?;
    let address = if bound.ip().is_unspecified() { own_address(reader)? } else { bound.ip() };
    let is_of_use = reach(address) >= reach(reader);
    is_of_use.then(|| format!("http://{}", SocketAddr::new(address, bound.port())))
}

/// The address that this machine has towards another. To connect a UDP socket sends nothing.
fn own_address(towards: IpAddr) -> Option<IpAddr> {
    let any = if towards.is_ipv4() { "0.0.0.0:0" } else { "[::]:0" };
    let socket = UdpSocket::bind(any).ok()?;
    socket.connect((towards, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// From how far away an address can be reached.
#[derive(PartialEq, PartialOrd)]
enum Reach {
    Machine,
    Network,
    Internet,
}

fn reach(address: IpAddr) -> Reach {
    match address {
        _ if address.is_loopback() => Reach::Machine,
        IpAddr::V4(v4) if v4.is_private() || v4.is_link_local() => Reach::Network,
        IpAddr::V6(v6) if v6.is_unique_local() || v6.is_unicast_link_local() => Reach::Network,
        _ => Reach::Internet,
    }
}
