//! Turns a request for `/ws` into a connection like any other.

use std::io;
use std::net::IpAddr;

use axum::body::Body;
use axum::extract::{Extension, Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio_rustls::server::TlsStream;
use tungstenite::handshake::server::create_response_with_body;

use crate::net::{Metered, Stream, Visitor, WebSocket};
use crate::server::Server;

type Tcp = Metered<TcpStream>;

/// What HTTP runs over: TCP itself, or TLS.
trait OverTcp: Stream {
    fn tcp(&mut self) -> &mut Tcp;
}

impl OverTcp for Tcp {
    fn tcp(&mut self) -> &mut Tcp {
        self
    }
}

impl OverTcp for TlsStream<Tcp> {
    fn tcp(&mut self) -> &mut Tcp {
        self.get_mut().0
    }
}

pub fn route(is_tls: bool) -> MethodRouter<Server> {
    if is_tls { get(accept::<TlsStream<Tcp>>) } else { get(accept::<Tcp>) }
}

async fn accept<S: OverTcp>(
    State(server): State<Server>,
    Extension(Visitor { address, encrypted }): Extension<Visitor>,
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
    let socket = socket::<S>(server.clone(), hyper::upgrade::on(request), address);
    server.metrics().connection_accepted("websocket");
    server.attach_after(socket, address, encrypted);
    response
}

/// Takes the stream back from hyper, and leaves its buffers behind.
async fn socket<S: OverTcp>(
    server: Server,
    upgrade: OnUpgrade,
    client: IpAddr,
) -> io::Result<WebSocket<S>> {
    let upgraded = upgrade.await.map_err(io::Error::other)?;
    let parts = upgraded.downcast::<TokioIo<S>>();
    let parts = parts.or(Err(io::ErrorKind::Unsupported))?;
    let mut stream = parts.io.into_inner();
    let tcp = stream.tcp();
    // From here on the rate is the client's, not that of a proxy in between.
    tcp.meter = server.meter(client);
    // TCP sends no keepalive while a ping is unacknowledged, so this finds a vanished peer instead.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&tcp.stream)
        .set_tcp_user_timeout(Some(std::time::Duration::from_secs(120)))?;
    Ok(WebSocket::new(stream, &parts.read_buf))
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
