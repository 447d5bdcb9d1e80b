//! `tableturn serve`: a server that runs until it is told to stop.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use rand::distr::{Alphanumeric, SampleString};
use tableturn::server::{Server, Tls};
use tokio::runtime::{Builder, Runtime};
use tracing::info;

use super::bind::{bind_all, bind_for};
use super::flags::Flags;
use super::log::Log;

const PASSWORD_VARIABLE: &str = "TABLETURN_ADMIN_PASSWORD";

pub fn run(flags: &Flags) -> anyhow::Result<ExitCode> {
    let log = Log::start(flags.log).context("cannot start the log")?;
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the open-file limit could not be raised");
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let runtime = runtime(flags.threads.map_or(cores, usize::from))?;
    let served = runtime.block_on(serve(flags, &log));
    // A search that is still running is for someone who has gone.
    runtime.shutdown_background();
    log.finish();
    served.map(|()| ExitCode::SUCCESS)
}

fn runtime(threads: usize) -> anyhow::Result<Runtime> {
    let mut builder =
        if threads == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    // Under full load, tasks that overflow to the shared queue would otherwise wait many turns.
    builder.worker_threads(threads).global_queue_interval(1);
    builder.enable_all().build().context("cannot start the runtime")
}

async fn serve(flags: &Flags, log: &Log) -> anyhow::Result<()> {
    let stop = stop_signal().context("cannot listen for signals")?;
    let chosen_password =
        std::env::var(PASSWORD_VARIABLE).ok().filter(|text| !text.trim().is_empty());
    let password =
        chosen_password.clone().unwrap_or_else(|| Alphanumeric.sample_string(&mut rand::rng(), 20));

    // Whatever can fail comes before anything is served or announced.
    let listeners = bind_all(&flags.listen)?;
    let optional =
        |address: Option<SocketAddr>, flag| address.map(|at| bind_for(at, flag)).transpose();
    let metrics = optional(flags.metrics, "--metrics")?;
    let web = optional(flags.web, "--web")?;
    let identity = flags.tls_cert.as_ref().zip(flags.tls_key.as_ref());
    let identity = identity.map(|(cert, key)| Tls::from_pem_files(cert, key)).transpose();
    let tls =
        optional(flags.tls, "--tls")?.zip(identity.context("check --tls-cert and --tls-key")?);
    let server = Server::new(flags.config(password.clone())?)?;
    server.report_dropped_log_lines(Arc::clone(&log.dropped));

    let mut lines = Vec::new();
    let mut port = None;
    for listener in listeners {
        lines.push(format!("listening on {}", listener.local_addr()?));
        port.get_or_insert(listener.local_addr()?.port());
        server.listen(listener);
    }
    if let Some(listener) = metrics {
        lines.push(format!("metrics on {}", listener.local_addr()?));
        tableturn::web::serve_metrics(&server, listener);
    }
    if let Some((listener, tls)) = tls {
        lines.push(format!("tls on {}", listener.local_addr()?));
        server.listen_tls(listener, tls);
    }
    if let Some(listener) = web {
        lines.push(format!("web on {}", listener.local_addr()?));
        tableturn::web::serve_page(&server, listener);
    }
    lines.extend(chosen_password.is_none().then(|| format!("admin password: {password}")));
    // A closed standard output is no reason to stop serving.
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
    info!("ready: play with `nc localhost {}`, and stop with Ctrl-C", port.unwrap_or_default());

    stop.await;
    info!("shutting down");
    server.shutdown().await;
    Ok(())
}

/// The handlers are set at once, so that a signal just after the start is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let mut hangup = signal(SignalKind::hangup())?;
    // With a handler, which stays for good, a write past `ulimit -f` only fails.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    Ok(async move {
        loop {
            tokio::select! {
                biased;
                Some(()) = hangup.recv() => info!("serving on after SIGHUP; SIGTERM stops the server"),
                _ = interrupt.recv() => break,
                _ = terminate.recv() => break,
            }
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut ctrl_c = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = ctrl_c.recv().await })
}
