//! Turns a request for `/ws` into a connection like any other.

use std::io;
use std::net::IpAddr;

use axum::body::Body;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tungstenite::handshake::server::create_response_with_body;

use super::socket::Socket;
use crate::server::{Metered, Server};

pub async fn accept(
    State(server): State<Server>,
    ConnectInfo(peer): ConnectInfo<IpAddr>,
    request: Request,
) -> Response {
    let response = match create_response_with_body(&request, Body::empty) {
        Ok(response) => response,
        Err(error) => return (StatusCode::BAD_REQUEST, format!("{error}\n")).into_response(),
    };
    if is_from_another_site(request.headers()) {
        let reason = "Origin does not match Host: only this server's own page may connect.\n";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    server.attach_after(socket(hyper::upgrade::on(request)), peer, false);
    response
}

/// Takes the stream back from hyper, and leaves its buffers behind.
async fn socket(upgrade: OnUpgrade) -> io::Result<Socket<Metered<TcpStream>>> {
    let upgraded = upgrade.await.map_err(io::Error::other)?;
    let parts = upgraded.downcast::<TokioIo<Metered<TcpStream>>>();
    let parts = parts.or(Err(io::ErrorKind::Unsupported))?;
    let metered = parts.io.into_inner();
    // TCP sends no keepalive while a ping is unacknowledged, so this finds a vanished peer instead.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&metered.stream)
        .set_tcp_user_timeout(Some(std::time::Duration::from_secs(120)))?;
    Ok(Socket::new(metered, &parts.read_buf))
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
