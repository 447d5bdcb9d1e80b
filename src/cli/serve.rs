//! `tableturn serve`: a server that runs until it is told to stop.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use rand::distr::{Alphanumeric, SampleString};
use tableturn::server::{Config, Motd, Server, Tls};
use tableturn::store::Location;
use tracing::{error, info, warn};

use super::bind::{bind_all, bind_for};
use super::flags::Flags;
use super::log::{Format, Log};
use super::runtime;
use super::signals::{Request, Signals};
use super::variables::{DATABASE_VARIABLE, PASSWORD_VARIABLE, variable};

pub fn run(flags: &Flags, warnings: &[String]) -> anyhow::Result<ExitCode> {
    let log = Log::start(flags.log, flags.log_format).context("cannot start the log")?;
    // A mistyped variable may be why the server then fails to start.
    warnings.iter().for_each(|warning| warn!("{warning}"));
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        warn!(%error, "the open-file limit could not be raised");
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let runtime = runtime(flags.threads.map_or(cores, usize::from))?;
    let served = runtime.block_on(serve(flags, &log));
    // A search that is still running is for someone who has gone.
    runtime.shutdown_background();
    let status = match served {
        Err(error) if flags.log_format == Format::Json => {
            error!("{error:#}");
            Ok(ExitCode::FAILURE)
        }
        served => served.map(|()| ExitCode::SUCCESS),
    };
    log.finish();
    status
}

async fn serve(flags: &Flags, log: &Log) -> anyhow::Result<()> {
    let mut signals = Signals::catch().context("cannot listen for signals")?;
    let chosen_password =
        std::env::var(PASSWORD_VARIABLE).ok().filter(|text| !text.trim().is_empty());
    let password =
        chosen_password.clone().unwrap_or_else(|| Alphanumeric.sample_string(&mut rand::rng(), 20));

    // Whatever can fail comes before anything is served or announced.
    let config = flags.config(password.clone())?;
    let listeners = bind_all(&flags.listen)?;
    let optional =
        |address: Option<SocketAddr>, flag| address.map(|at| bind_for(at, flag)).transpose();
    let metrics = optional(flags.metrics, "--metrics")?;
    let web = optional(flags.web, "--web")?;
    let proxied = optional(flags.proxy_listen, "--proxy-listen")?;
    let (identity, motd) = (read_identity(flags)?, read_motd(flags)?);
    let tls = optional(flags.tls, "--tls")?.zip(identity.as_ref());
    let https = optional(flags.https, "--https")?.zip(identity.as_ref());
    #[cfg(feature = "cluster")]
    let peer = bind_peer(flags)?;
    let server = Server::new(config.clone())?;
    server.set_motd(motd);
    server.report_dropped_log_lines(Arc::clone(&log.dropped));

    let mut lines = Vec::new();
    #[cfg(feature = "cluster")]
    let peer = match peer {
        Some((listener, advertised)) => {
            let line = format!("peer on {}", listener.local_addr()?);
            server.join(listener, advertised).await.context("cannot join the other nodes")?;
            Some(line)
        }
        None => None,
    };
    info!("tableturn {}", env!("CARGO_PKG_VERSION"));
    log_database(&config);
    // If this fails, the server logs that and keeps trying.
    let _ = server.restore_rounds().await;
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
        server.listen_tls(listener, tls.clone());
    }
    if let Some(listener) = web {
        lines.push(format!("web on {}", listener.local_addr()?));
        tableturn::web::serve_page(&server, listener);
    }
    if let Some((listener, tls)) = https {
        lines.push(format!("https on {}", listener.local_addr()?));
        tableturn::web::serve_page_tls(&server, listener, tls.clone());
    }
    if let Some(listener) = proxied {
        lines.push(format!("proxy on {}", listener.local_addr()?));
        server.listen_proxied(listener);
    }
    #[cfg(feature = "cluster")]
    lines.extend(peer);
    if chosen_password.is_none() {
        lines.push(format!("admin password: {password}"));
    }
    // A closed standard output is no reason to stop serving.
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
    // A new key has to be stored first, which no other player need wait for.
    match server.ssh_fingerprint().await {
        Ok(fingerprint) => _ = writeln!(io::stdout(), "ssh host key: {fingerprint}"),
        Err(error) => warn!(%error, "SSH will not work until its host key can be stored"),
    }
    let port = port.unwrap_or_default();
    info!(
        "ready: play with `nc localhost {port}` or `ssh -p {port} localhost`, and stop with Ctrl-C"
    );

    let mut stop = async || {
        while signals.next().await == Request::Reload {
            reload(flags, &server, identity.as_ref());
        }
    };
    stop().await;
    if flags.drain_seconds > 0 {
        info!(seconds = flags.drain_seconds, "draining; a second signal ends the wait");
        tokio::select! {
            () = server.drain(Duration::from_secs(flags.drain_seconds)) => {}
            () = stop() => {}
        }
    }
    info!("shutting down");
    server.shutdown().await;
    Ok(())
}

fn log_database(config: &Config) {
    if let Some(database) = &config.database {
        info!("the database is {database}");
    } else if let Some(dir) = &config.data_dir {
        info!("the database is {}", Location::Folder(dir.clone()));
        if variable(DATABASE_VARIABLE).is_some() {
            warn!("{DATABASE_VARIABLE} is not used, since --data-dir is given");
        }
    }
}

fn read_identity(flags: &Flags) -> anyhow::Result<Option<Tls>> {
    let files = flags.tls_cert.as_ref().zip(flags.tls_key.as_ref());
    let identity = files.map(|(certificate, key)| Tls::from_pem_files(certificate, key));
    identity.transpose().context("check --tls-cert and --tls-key")
}

fn read_motd(flags: &Flags) -> anyhow::Result<Motd> {
    flags.motd.as_deref().map_or(Ok(Motd::default()), Motd::from_file).context("check --motd")
}

/// A file that is bad leaves the old one in use, and does not hold the other back.
fn reload(flags: &Flags, server: &Server, identity: Option<&Tls>) {
    let renew = |renewed: Option<Tls>| {
        if let (Some(tls), Some(renewed)) = (identity, renewed) {
            tls.replace(&renewed);
        }
    };
    let outcomes =
        [read_identity(flags).map(renew), read_motd(flags).map(|motd| server.set_motd(motd))];
    if outcomes.iter().all(Result::is_ok) {
        info!("reloaded after SIGHUP");
    }
    for error in outcomes.into_iter().filter_map(Result::err) {
        error!("after SIGHUP the old one stays in use; {error:#}");
    }
}

/// The listener for the other nodes, and the address that they are to use.
#[cfg(feature = "cluster")]
fn bind_peer(flags: &Flags) -> anyhow::Result<Option<(tokio::net::TcpListener, String)>> {
    let Some(address) = flags.peer else { return Ok(None) };
    anyhow::ensure!(
        flags.advertise.is_some() || !address.ip().is_unspecified(),
        "the other nodes cannot connect to {address}; give --advertise with this machine's address"
    );
    let listener = bind_for(address, "--peer")?;
    let advertised = flags.advertise.clone().unwrap_or(listener.local_addr()?.to_string());
    Ok(Some((listener, advertised)))
}
