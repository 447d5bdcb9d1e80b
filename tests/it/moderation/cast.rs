//! Players at addresses of their own. They connect through memory, and only claim the address.

use crate::support::{ADMIN_PASSWORD, Host, Peer};

pub const OFFICE: &str = "192.0.2.1";
pub const SCHOOL: &str = "198.51.100.7";
pub const HOME: &str = "203.0.113.9";

pub fn knock(host: &Host, address: &str) -> Peer {
    host.connect_from(address.parse().unwrap(), 1 << 16)
}

pub async fn guest(host: &Host, address: &str) -> Peer {
    knock(host, address).into_script().await
}

pub async fn named(host: &Host, address: &str, name: &str) -> Peer {
    let mut peer = guest(host, address).await;
    peer.ask(&format!("/name {name}")).await.is("OK name");
    peer
}

pub async fn member(host: &Host, address: &str, name: &str) -> Peer {
    let mut peer = guest(host, address).await;
    peer.ask(&format!("/register {name} correct horse")).await.is("OK register");
    peer
}

pub async fn admin(host: &Host) -> Peer {
    let mut peer = guest(host, OFFICE).await;
    peer.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    peer
}

pub fn stored_in(dir: &tempfile::TempDir) -> Host {
    Host::in_memory(|config| config.data_dir = Some(dir.path().into()))
}
