//! Plain HTTP connections, bounded in number, size and time.

use std::future::poll_fn;
use std::net::IpAddr;
use std::task::Poll;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::{Request, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;
use tracing::debug;

use super::transport::Transport;
use crate::server::{Server, accept, origin};

/// The most bytes in a request's line and headers.
const HEAD_SIZE: usize = 16 * 1024;
/// The time for those to arrive, from the opening or from the last response.
const HEAD_TIME: Duration = Duration::from_secs(10);
/// How long a connection lasts, however busy, unless it becomes a WebSocket.
const LIFETIME: Duration = Duration::from_secs(60);

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

/// How many connections a listener keeps open.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub in_all: usize,
    pub per_address: usize,
}

struct Open {
    origin: IpAddr,
    task: AbortOnDropHandle<()>,
}

/// Past its capacity it closes the oldest connection, not the newest. A real request is over in
/// moments, so idle connections cannot keep anyone out.
pub async fn serve(
    server: Server,
    listener: TcpListener,
    transport: impl Transport,
    routes: Router<Server>,
    capacity: Capacity,
) {
    let routes = routes.fallback((StatusCode::NOT_FOUND, "There is no such page.\n"));
    let routes = routes.layer(map_response(protect)).with_state(server.clone());
    let mut open: Vec<Open> = Vec::new();
    loop {
        let (stream, peer) = accept(&listener).await;
        let origin = origin(peer.ip());
        open.retain(|connection| !connection.task.is_finished());
        // A proxy stands for many addresses.
        let limited = Some(origin).filter(|_| !server.proxies().include(peer.ip()));
        if let Some(oldest) = capacity.one_too_many(&open, limited) {
            let task = open.remove(oldest).task;
            task.abort();
            // Its descriptor is free before another is taken.
            let _ = task.await;
        }
        let task = tokio::spawn(converse(
            server.clone(),
            transport.clone(),
            stream,
            peer.ip(),
            routes.clone(),
        ));
        open.push(Open { origin, task: AbortOnDropHandle::new(task) });
    }
}

impl Capacity {
    /// Which connection has to make way for one more from `origin`.
    fn one_too_many(self, open: &[Open], origin: Option<IpAddr>) -> Option<usize> {
        let is_theirs = |connection: &Open| Some(connection.origin) == origin;
        if open.iter().filter(|connection| is_theirs(connection)).count() >= self.per_address {
            return open.iter().position(is_theirs);
        }
        (open.len() >= self.in_all).then_some(0)
    }
}

async fn converse(
    server: Server,
    transport: impl Transport,
    stream: TcpStream,
    peer: IpAddr,
    routes: Router,
) {
    let stream = match timeout(HEAD_TIME, transport.open(server.clone(), stream, peer)).await {
        Ok(Ok(stream)) => stream,
        Ok(Err(error)) => return server.fail_handshake(peer, &error),
        Err(late) => return server.fail_handshake(peer, &late.into()),
    };
    // Fifty requests fit in one read, so they are counted too, as lines are.
    let meter = &Mutex::new(server.meter(peer));
    let routes = &TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<_>| async move {
        request.extensions_mut().insert(ConnectInfo(peer));
        poll_fn(|cx| match &mut *meter.lock() {
            Some(meter) => meter.poll_allowed(cx).map(|()| meter.count()),
            None => Poll::Ready(()),
        })
        .await;
        routes.call(request).await
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_header_size(HEAD_SIZE)
        .max_buf_size(2 * HEAD_SIZE)
        .half_close(true)
        .serve_connection(TokioIo::new(stream), service);
    if let Ok(Err(error)) = timeout(LIFETIME, connection.with_upgrades()).await {
        debug!(%peer, %error, "an HTTP connection failed");
    }
}

async fn protect(response: Response) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        // The page must change when the binary does.
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, response)
}
