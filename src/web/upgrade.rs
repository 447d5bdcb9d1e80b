//! Turns a request for `/ws` into a connection like any other.

use std::io;
use std::net::IpAddr;

use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use tokio::sync::oneshot;

use super::socket::Socket;
use crate::server::Server;

pub async fn accept(
    State(server): State<Server>,
    ConnectInfo(peer): ConnectInfo<IpAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if is_from_another_site(&headers) {
        let reason = "Origin does not match Host: only this server's own page may connect.\n";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let (sender, upgraded) = oneshot::channel();
    server.attach_after(async { upgraded.await.map_err(io::Error::other) }, peer, false);
    // If the server has stopped waiting, dropping the socket closes it.
    Socket::bound(upgrade).on_upgrade(async |socket| drop(sender.send(Socket::new(socket))))
}

/// A browser always says which page is asking. A program need not.
fn is_from_another_site(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return false };
    let site = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
    let is_ours = site.zip(headers.get(HOST)).is_some_and(|((_scheme, site), host)| {
        site.as_bytes().eq_ignore_ascii_case(host.as_bytes())
    });
    !is_ours
}
