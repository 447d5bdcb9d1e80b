//! The ways in over HTTP: the game page with its WebSocket, and the figures for monitoring.
//!
//! ```
//! use tableturn::server::{Config, Server};
//! use tokio::net::TcpListener;
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let server = Server::new(Config::default())?;
//! tableturn::web::serve_page(&server, TcpListener::bind("127.0.0.1:0").await?);
//! # server.shutdown().await;
//! # Ok(()) }
//! ```

mod files;
mod http;
mod language;
mod results;
mod upgrade;
mod visitor;

use axum::Router;
use axum::extract::State;
use axum::http::header::{ACCEPT, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::{prometheus_text, text};
use tokio::net::TcpListener;

use self::http::Capacity;
use crate::server::{Server, Tls};

// Together these fit the file descriptors that the server keeps spare. A browser asks for up to
// four files at once, and a proxy opens a connection for each.
const PAGE_CAPACITY: Capacity = Capacity { in_all: 320, per_address: 160 };
const METRICS_CAPACITY: Capacity = Capacity { in_all: 16, per_address: 8 };

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Serves the game page at `/` and the line protocol at `/ws`, until the server drains or shuts
/// down.
///
/// It must be called within a tokio runtime.
pub fn serve_page(server: &Server, listener: TcpListener) {
    if let Ok(address) = listener.local_addr() {
        server.shared.page_listener.get_or_init(|| address);
    }
    serve_page_over(server, listener, None);
}

/// The same as [`serve_page`], over TLS.
pub fn serve_page_tls(server: &Server, listener: TcpListener, tls: Tls) {
    tls.report_to(server.metrics());
    serve_page_over(server, listener, Some(tls));
}

fn serve_page_over(server: &Server, listener: TcpListener, tls: Option<Tls>) {
    let routes =
        files::routes(server.shared.config.language).route("/ws", upgrade::route(tls.is_some()));
    let routes = routes.route("/results/{file}", get(results::download));
    server.spawn_listener(http::serve(server.clone(), listener, tls, routes, PAGE_CAPACITY));
}

/// Serves Prometheus figures at `/metrics`, and `/healthz`, until the server shuts down.
///
/// It must be called within a tokio runtime.
pub fn serve_metrics(server: &Server, listener: TcpListener) {
    let routes = Router::new().route("/metrics", get(metrics)).route("/healthz", get(health));
    server.spawn(http::serve(server.clone(), listener, None, routes, METRICS_CAPACITY));
}

async fn health(State(server): State<Server>) -> (StatusCode, &'static str) {
    match server.is_draining() {
        true => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
        false => (StatusCode::OK, "ok\n"),
    }
}

/// Prometheus asks for OpenMetrics. curl takes anything, and gets the format that promtool checks.
async fn metrics(
    State(server): State<Server>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, StatusCode> {
    let (registry, mut body) = (server.figures(), String::new());
    let accepted = headers.get(ACCEPT).and_then(|types| types.to_str().ok());
    let encoded = match accepted.is_none_or(|types| types.contains("openmetrics")) {
        true => text::encode(&mut body, &registry).map(|()| OPEN_METRICS),
        false => {
            prometheus_text::encode(&mut body, &registry).map(|()| prometheus_text::CONTENT_TYPE)
        }
    };
    Ok(([(CONTENT_TYPE, encoded.or(Err(StatusCode::INTERNAL_SERVER_ERROR))?)], body))
}
