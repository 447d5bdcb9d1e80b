//! Turns a request for `/ws` into a connection like any other.

use std::io;
use std::net::IpAddr;

use axum::body::Body;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tungstenite::handshake::server::create_response_with_body;

use super::socket::Socket;
use super::transport::Transport;
use crate::server::{Server, Visitor};

pub async fn accept<T: Transport>(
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
    let Visitor { address, encrypted } = match visitor::<T>(&server, peer, request.headers()) {
        Ok(visitor) => visitor,
        Err(entry) => {
            let reason = format!("X-Forwarded-For holds {entry:?}, which is no IP address.\n");
            return (StatusCode::BAD_REQUEST, reason).into_response();
        }
    };
    let socket = socket::<T>(server.clone(), hyper::upgrade::on(request), address);
    server.attach_after(socket, address, encrypted);
    response
}

fn visitor<T: Transport>(
    server: &Server,
    peer: IpAddr,
    headers: &HeaderMap,
) -> Result<Visitor, String> {
    let forwarded = headers.get_all("x-forwarded-for").into_iter().map(HeaderValue::as_bytes);
    let address = server.proxies().trace_back(peer, forwarded)?;
    let scheme = headers.get("x-forwarded-proto").filter(|_| server.proxies().include(peer));
    Ok(Visitor { address, encrypted: scheme.map_or(T::IS_ENCRYPTED, |scheme| scheme == "https") })
}

/// Takes the stream back from hyper, and leaves its buffers behind.
async fn socket<T: Transport>(
    server: Server,
    upgrade: OnUpgrade,
    client: IpAddr,
) -> io::Result<Socket<T::Stream>> {
    let upgraded = upgrade.await.map_err(io::Error::other)?;
    let parts = upgraded.downcast::<TokioIo<T::Stream>>();
    let parts = parts.or(Err(io::ErrorKind::Unsupported))?;
    let mut stream = parts.io.into_inner();
    let tcp = T::tcp(&mut stream);
    // From here on the rate is the client's, not that of a proxy in between.
    tcp.meter = server.meter(client);
    // TCP sends no keepalive while a ping is unacknowledged, so this finds a vanished peer instead.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&tcp.stream)
        .set_tcp_user_timeout(Some(std::time::Duration::from_secs(120)))?;
    Ok(Socket::new(stream, &parts.read_buf))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::Config;
    use crate::web::transport::Plain;

    #[tokio::test]
    async fn only_a_proxy_can_say_that_a_visitor_is_encrypted() {
        let proxies = vec!["192.0.2.1".parse().unwrap()];
        let server = Server::new(Config { proxies, ..Config::default() }).unwrap();
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-proto", HeaderValue::from_static("https"));
        let is_encrypted =
            |peer: [u8; 4]| visitor::<Plain>(&server, peer.into(), &headers).unwrap().encrypted;
        assert!(is_encrypted([192, 0, 2, 1]) && !is_encrypted([192, 0, 2, 2]));
    }
}
