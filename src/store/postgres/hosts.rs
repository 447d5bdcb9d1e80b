//! The servers that a URL names, and which of them will do.

use std::fmt;
use std::net::IpAddr;
use std::path::Path;

use super::keywords::Keywords;

const DEFAULT_PORT: u16 = 5432;

/// Where Debian and Red Hat keep the server's socket. PostgreSQL's own builds use `/tmp`.
const SOCKETS: &str = "/var/run/postgresql";

pub(super) struct Host {
    /// A name, an address, or the folder of a Unix socket.
    pub name: String,
    /// Where to connect, in place of looking the name up.
    pub address: Option<IpAddr>,
    pub port: u16,
}

impl Host {
    /// There is at least one.
    pub(super) fn take_all(keywords: &mut Keywords) -> Result<Vec<Host>, String> {
        let (names, addresses) = (keywords.take_list("host"), keywords.take_list("hostaddr"));
        let mut ports = keywords.take_list("port");
        let count = names.len().max(addresses.len()).max(1);
        if let [port] = &ports[..] {
            ports = vec![port.clone(); count];
        }
        if [&names, &addresses, &ports].iter().any(|list| ![0, count].contains(&list.len())) {
            return Err("host, hostaddr and port must each have one value for every host".into());
        }
        let host = |index: usize| {
            let [name, address, port] = [&names, &addresses, &ports]
                .map(|list| list.get(index).map(String::as_str).filter(|value| !value.is_empty()));
            let wrong_port = "the port must be a number up to 65535";
            let wrong_address = "hostaddr must be an IP address";
            Ok(Host {
                name: name.or(address).unwrap_or_else(|| this_machine()).to_owned(),
                address: address.map(str::parse).transpose().map_err(|_| wrong_address)?,
                port: port.map_or(Ok(DEFAULT_PORT), str::parse).map_err(|_| wrong_port)?,
            })
        };
        (0..count).map(host).collect()
    }

    pub(super) fn is_socket(&self) -> bool {
        cfg!(unix) && self.name.starts_with('/') && self.address.is_none()
    }
}

fn this_machine() -> &'static str {
    if !cfg!(unix) {
        "localhost"
    } else if Path::new(SOCKETS).is_dir() {
        SOCKETS
    } else {
        "/tmp"
    }
}

/// As it is written in a URL.
impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name.contains(':') {
            true => write!(f, "[{}]:{}", self.name, self.port),
            false => write!(f, "{}:{}", self.name.replace('/', "%2F"), self.port),
        }
    }
}

/// A value of `target_session_attrs`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wanted {
    Any,
    ReadWrite,
    ReadOnly,
    Primary,
    Standby,
}

impl Wanted {
    /// Every host is tried for the first of these, and then for the next.
    pub(super) fn take(keywords: &mut Keywords, hosts: usize) -> Result<&'static [Wanted], String> {
        Ok(match keywords.take("target_session_attrs").as_deref() {
            // A server can store nothing at a standby, so it does not settle for one that is first.
            None if hosts > 1 => &[Wanted::ReadWrite, Wanted::Any],
            None | Some("any") => &[Wanted::Any],
            Some("read-write") => &[Wanted::ReadWrite],
            Some("read-only") => &[Wanted::ReadOnly],
            Some("primary") => &[Wanted::Primary],
            Some("standby") => &[Wanted::Standby],
            Some("prefer-standby") => &[Wanted::Standby, Wanted::Any],
            Some(_) => {
                return Err("target_session_attrs must be any, read-write, read-only, primary, \
                    standby or prefer-standby"
                    .into());
            }
        })
    }

    /// The error says why such a server will not do.
    pub(super) fn check(self, is_standby: bool, is_read_only: bool) -> Result<(), &'static str> {
        match self {
            Wanted::ReadWrite if is_read_only => Err("it is read-only"),
            Wanted::ReadOnly if !is_read_only => Err("it is not read-only"),
            Wanted::Primary if is_standby => Err("it is a standby"),
            Wanted::Standby if !is_standby => Err("it is not a standby"),
            _ => Ok(()),
        }
    }
}
