//! Plain HTTP connections, bounded in number, size and time.

use std::future::poll_fn;
use std::net::IpAddr;
use std::pin::pin;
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

use super::visitor::identify;
use crate::locale::t;
use crate::net::{Stream, Tls, Visitor, accept, limit_unsent, origin};
use crate::server::Server;

/// The most bytes in a request's line and headers.
const HEAD_SIZE: usize = 16 * 1024;
/// The time for those to arrive, from the opening or from the last response.
const HEAD_TIME: Duration = Duration::from_secs(10);
/// How long a connection takes requests, however busy, unless it becomes a WebSocket.
const LIFETIME: Duration = Duration::from_secs(60);
/// The further time for a response that is under way then, such as a download on a slow link.
const LAST_RESPONSE: Duration = Duration::from_secs(3600);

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
    tls: Option<Tls>,
    routes: Router<Server>,
    capacity: Capacity,
) {
    let routes =
        routes.fallback(async || (StatusCode::NOT_FOUND, format!("{}\n", t!("no-such-page"))));
    let routes = routes.layer(map_response(protect)).with_state(server.clone());
    let mut open: Vec<Open> = Vec::new();
    loop {
        let (stream, peer) = accept(&listener).await;
        let (peer, origin) = (peer.ip(), origin(peer.ip()));
        open.retain(|connection| !connection.task.is_finished());
        // A proxy stands for many addresses.
        let limited = Some(origin).filter(|_| !server.proxies().include(peer));
        if let Some(oldest) = capacity.one_too_many(&open, limited) {
            let task = open.remove(oldest).task;
            task.abort();
            // Its descriptor is free before another is taken.
            let _ = task.await;
        }
        let task =
            tokio::spawn(converse(server.clone(), tls.clone(), stream, peer, routes.clone()));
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

async fn converse(server: Server, tls: Option<Tls>, tcp: TcpStream, peer: IpAddr, routes: Router) {
    limit_unsent(&tcp);
    let socket = Visitor { address: peer, encrypted: tls.is_some() };
    let Some(tls) = tls else {
        return answer(&server, server.metered(tcp, peer), socket, routes).await;
    };
    match timeout(HEAD_TIME, server.clone().shake_hands(tls, tcp, peer)).await {
        Ok(Ok(stream)) => answer(&server, stream, socket, routes).await,
        Ok(Err(error)) => server.fail_handshake(peer, &error),
        Err(late) => server.fail_handshake(peer, &late.into()),
    }
}

/// Answers the requests on one connection. `socket` is its other end.
async fn answer(server: &Server, stream: impl Stream, socket: Visitor, routes: Router) {
    let peer = socket.address;
    // Fifty requests fit in one read, so they are counted too, as lines are.
    let meter = &Mutex::new((peer, server.meter(peer)));
    let routes = &TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<_>| async move {
        let visitor = match identify(server, socket, request.headers()) {
            Ok(visitor) => visitor,
            Err(entry) => {
                let reason = format!("X-Forwarded-For holds {entry:?}, which is no IP address.\n");
                return Ok((StatusCode::BAD_REQUEST, reason).into_response());
            }
        };
        request.extensions_mut().insert(ConnectInfo(visitor.address));
        request.extensions_mut().insert(visitor);
        poll_fn(|cx| {
            let (address, meter) = &mut *meter.lock();
            // A proxy's connection can carry one visitor after another.
            if *address != visitor.address {
                (*address, *meter) = (visitor.address, server.meter(visitor.address));
            }
            match meter {
                Some(meter) => meter.poll_allowed(cx).map(|()| meter.count()),
                None => Poll::Ready(()),
            }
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
    let mut connection = pin!(connection.with_upgrades());
    let mut ended = timeout(LIFETIME, connection.as_mut()).await;
    if ended.is_err() {
        connection.as_mut().graceful_shutdown();
        ended = timeout(LAST_RESPONSE, connection).await;
    }
    if let Ok(Err(error)) = ended {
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

#[cfg(test)]
mod tests {
    use axum::routing::get;
    use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex};
    use tokio::time::sleep;

    use super::*;
    use crate::server::Config;

    #[tokio::test(start_paused = true)]
    async fn a_slow_download_is_finished_and_no_request_is_taken_after_it() {
        let server = Server::new(Config::default()).unwrap();
        let routes = Router::new().route("/", get(async || "§".repeat(100_000)));
        let (mut client, stream) = duplex(1024);
        let socket = Visitor { address: [192, 0, 2, 1].into(), encrypted: false };
        tokio::spawn(async move { answer(&server, stream, socket, routes).await });

        client.write_all(&b"GET / HTTP/1.1\r\n\r\n".repeat(2)).await.unwrap();
        sleep(5 * LIFETIME).await;
        let mut all = String::new();
        client.read_to_string(&mut all).await.unwrap();
        assert_eq!(all.matches('§').count(), 100_000);
    }
}
